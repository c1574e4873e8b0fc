"""Choosing the back end."""

from importlib.util import find_spec
from pathlib import Path

from wordhall.problems import Problem
from wordhall.store.database import Database
from wordhall.store.sqlite.database import SqliteDatabase


async def open_database(url: str, data: Path, *, survive_power_loss: bool) -> Database:
    if not url:
        return SqliteDatabase.open(data, survive_power_loss=survive_power_loss)
    require_postgres(url)
    from wordhall.store.postgres.database import PostgresDatabase

    return await PostgresDatabase.open(url)


def require_postgres(url: str) -> None:
    if not url.startswith(("postgresql://", "postgres://")):
        raise Problem("--database needs an address that starts with postgresql://; leave it out for SQLite.")
    if find_spec("asyncpg") is None:
        raise Problem(
            "PostgreSQL needs the cluster extra; in Wordhall's folder, run: pip install '.[cluster]'"
        )
