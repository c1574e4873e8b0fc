"""The database: choosing its back end, `wordhall backup` and `wordhall transfer`."""

import os
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from wordhall.cli import process
from wordhall.cli.admin_token import kept_token
from wordhall.cli.options import DEFAULT_DATA, DataOption, option
from wordhall.problems import Problem
from wordhall.store.database import Database
from wordhall.store.sqlite import backups
from wordhall.store.sqlite import file as sqlite_file
from wordhall.store.sqlite.database import SqliteDatabase


async def open_database(url: str, data: Path, *, survive_power_loss: bool) -> Database:
    if not url:
        return SqliteDatabase.open(data, survive_power_loss=survive_power_loss)
    _require_postgres(url)
    from wordhall.store.postgres.database import PostgresDatabase

    return await PostgresDatabase.open(url, survive_power_loss=survive_power_loss)


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where to put the copy.")],
    data: DataOption = DEFAULT_DATA,
) -> None:
    """Copy the SQLite database to a file.

    The copy shows one moment, even while a server is using the database.
    """
    if os.environ.get("WORDHALL_DATABASE"):
        raise Problem("WORDHALL_DATABASE is set, so the data is in PostgreSQL; back it up with pg_dump.")
    backups.back_up(data, file)
    typer.echo(f"Saved. To restore it, copy it into an empty data folder as {sqlite_file.FILE_NAME}.")


def transfer(
    database: Annotated[str, option("database", "URL", "An empty PostgreSQL database.")],
    data: DataOption = DEFAULT_DATA,
) -> None:
    """Move from SQLite to PostgreSQL.

    It copies all of a stopped server's data, or none. The SQLite file stays.
    """
    _require_postgres(database)
    sqlite_file.require_database(data)
    from wordhall.store.postgres import transfer as copying

    counts = process.run(copying.transfer(data, database, kept_token(data)))
    copied = ", ".join(
        f"{table} {counts[table]:,}" for table in ("players", "accounts", "results", "lists", "rooms")
    )
    typer.echo(f"Copied: {copied}. Now start the server with the same --database.")


def _require_postgres(url: str) -> None:
    if not url.startswith(("postgresql://", "postgres://")):
        raise Problem("--database needs an address that starts with postgresql://; leave it out for SQLite.")
    if find_spec("asyncpg") is None:
        raise Problem(
            "PostgreSQL needs the cluster extra; in Wordhall's folder, run: pip install '.[cluster]'"
        )
