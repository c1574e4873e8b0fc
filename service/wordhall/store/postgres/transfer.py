"""Copying an SQLite installation into PostgreSQL: all of it in one transaction, or nothing."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from wordhall.problems import Problem
from wordhall.store.postgres import setup
from wordhall.store.sqlite import file as sqlite_file


async def transfer(folder: Path, url: str, admin_token: str) -> dict[str, int]:
    """Returns the number of rows in each table."""
    with (
        closing(sqlite_file.lock_folder(folder)),
        closing(sqlite_file.open_for_writing(folder, survive_power_loss=True)) as source,
    ):
        async with setup.connected(url) as target:
            await setup.migrate(target)
            async with target.transaction():
                counts = await _copy(source, target)
                await target.execute(
                    "INSERT INTO settings (name, value) VALUES ('admin_token', $1)", admin_token
                )
            await target.execute("ANALYZE")
            return counts


async def _copy(source: sqlite3.Connection, target: Any) -> dict[str, int]:
    # In the order of their making, which puts each table after those that it refers to.
    listing = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid"
    tables = [name for (name,) in source.execute(listing)]
    await target.execute(f"LOCK TABLE {', '.join(tables)}")
    if await target.fetchval("SELECT EXISTS (SELECT 1 FROM players)"):
        raise Problem("That PostgreSQL database already has players, so name an empty one.")
    await target.execute(f"TRUNCATE {', '.join(tables)}")
    counts = {}
    for table in tables:
        rows = source.execute(f"SELECT * FROM {table}")
        await target.copy_records_to_table(
            table, records=rows, columns=[each[0] for each in rows.description]
        )
        counts[table] = await target.fetchval(f"SELECT COUNT(*) FROM {table}")
    for table, last_id in source.execute("SELECT name, seq FROM sqlite_sequence"):
        await target.execute("SELECT setval(pg_get_serial_sequence($1, 'id'), $2)", table, max(last_id, 1))
    return counts
