"""The entry point. A user's mistake ends in one plain sentence, never a traceback."""

import sys
from typing import Annotated, NoReturn

import typer

from wordhall.cli import voice
from wordhall.cli.database import backup, transfer
from wordhall.cli.loadtest import loadtest
from wordhall.cli.play import play
from wordhall.cli.serve import serve
from wordhall.cli.words import words
from wordhall.problems import Problem

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve)
app.command()(play)
app.command()(words)
app.command()(loadtest)
app.command()(backup)
app.command()(transfer)
app.add_typer(voice.app, name="voice")


@app.callback(invoke_without_command=True)
def wordhall(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """Word games for a browser or a terminal, on a server that never loses a move."""
    if version:
        from importlib import metadata  # slow to load

        typer.echo(f"wordhall {metadata.version('wordhall')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        typer.echo(context.get_help())


def main() -> NoReturn:
    try:
        sys.exit(app(prog_name="wordhall", standalone_mode=False))
    except Problem as problem:
        _fail(str(problem), 1)
    except typer.TyperException as mistake:
        _fail(" ".join(mistake.format_message().split()), 2)


def _fail(sentence: str, status: int) -> NoReturn:
    print(sentence, file=sys.stderr)
    sys.exit(status)
