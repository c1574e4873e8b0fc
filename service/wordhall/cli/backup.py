"""`wordhall backup`."""

from pathlib import Path
from typing import Annotated

import typer

from wordhall.cli.options import DEFAULT_DATA, DataOption
from wordhall.store import sqlite_file


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where to put the copy.")],
    data: DataOption = DEFAULT_DATA,
) -> None:
    """Copy the SQLite database as it is at one moment, even while a server is using it."""
    sqlite_file.back_up(data, file)
    typer.echo(f"Saved. To restore it, copy it into an empty data folder as {sqlite_file.FILE_NAME}.")
