"""`wordhall transfer`."""

from typing import Annotated

import typer

from wordhall.cli import loop
from wordhall.cli.admin_token import kept_token
from wordhall.cli.backends import require_postgres
from wordhall.cli.options import DEFAULT_DATA, DataOption, option
from wordhall.store.sqlite.file import require_database


def transfer(
    database: Annotated[str, option("database", "URL", "An empty PostgreSQL database.")],
    data: DataOption = DEFAULT_DATA,
) -> None:
    """Copy a stopped server's SQLite data into PostgreSQL, whole. The SQLite file stays."""
    require_postgres(database)
    require_database(data)
    from wordhall.store.postgres import transfer as copying

    counts = loop.run(copying.transfer(data, database, kept_token(data)))
    copied = ", ".join(
        f"{table} {counts[table]:,}" for table in ("players", "accounts", "results", "lists", "rooms")
    )
    typer.echo(f"Copied: {copied}. Now start the server with the same --database.")
