"""`wordhall backup`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from wordhall.cli.options import DEFAULT_DATA, DataOption
from wordhall.problems import Problem
from wordhall.store.sqlite import file as sqlite_file


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where to put the copy.")],
    data: DataOption = DEFAULT_DATA,
) -> None:
    """Copy the SQLite database as it is at one moment, even while a server is using it."""
    if os.environ.get("WORDHALL_DATABASE"):
        raise Problem("WORDHALL_DATABASE is set, so the data is in PostgreSQL; back it up with pg_dump.")
    sqlite_file.back_up(data, file)
    typer.echo(f"Saved. To restore it, copy it into an empty data folder as {sqlite_file.FILE_NAME}.")
