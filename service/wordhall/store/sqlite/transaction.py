"""The shared queries, run on an SQLite connection."""

import re
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Collection, Iterable, Sequence
from contextlib import asynccontextmanager
from functools import cache
from typing import Any, cast

from wordhall.store.database import Row, SeatKey, SeatRow, T, Unavailable, Versioned

# Result codes that blame the machine or the file, and not the statement.
_OUTAGES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}

# Without an adapter, sqlite3 searches for one at every blob.
sqlite3.register_adapter(bytes, bytes)


class SqliteTransaction:
    def __init__(self, connection: sqlite3.Connection, now: float) -> None:
        self._connection, self.now = connection, now

    async def run(self, sql: str, *parameters: object) -> Sequence[Row]:
        try:
            return self._connection.execute(_dialect(sql), parameters).fetchall()
        except sqlite3.Error as error:
            raise translated(error) from None

    async def run_many(self, sql: str, rows: Sequence[Row]) -> None:
        if rows:
            self._many(sql, rows)

    async def lock(
        self, table: Versioned, ids: Collection[int], changing: Collection[int] = ()
    ) -> dict[int, int]:
        sql = f"SELECT version FROM {table} WHERE id = $1"
        return {each: version for each in ids for (version,) in await self.run(sql, each)}

    async def lock_seats(self, seats: Iterable[SeatKey]) -> None:
        """The one writer holds the whole database."""

    async def save_seats(self, rows: Sequence[SeatRow]) -> Collection[tuple[int, int]]:
        written = self._many("UPDATE seats SET seq = $3, game = $4 WHERE player = $1 AND epoch = $2", rows)
        if written == len(rows):
            return ()
        standing = "SELECT 1 FROM seats WHERE player = $1 AND epoch = $2"
        return {(player, epoch) for player, epoch, *_ in rows if not await self.run(standing, player, epoch)}

    @asynccontextmanager
    async def savepoint(self) -> AsyncIterator[None]:
        await self.run("SAVEPOINT item")
        try:
            yield
        except Unavailable:
            raise  # SQLite may have rolled the whole transaction back already
        except Exception:
            await self.run("ROLLBACK TO item")
            await self.run("RELEASE item")
            raise
        await self.run("RELEASE item")

    def _many(self, sql: str, rows: Sequence[Row]) -> int:
        try:
            return self._connection.executemany(_dialect(sql), rows).rowcount
        except sqlite3.Error as error:
            raise translated(error) from None


def finish(work: Awaitable[T]) -> T:
    """Work is async for the sake of back ends on a network. Here nothing waits, so one step ends it."""
    try:
        cast(Any, work).send(None)
    except StopIteration as done:
        return cast(T, done.value)
    raise RuntimeError("Work on the store awaited something other than its transaction.")


@cache
def _dialect(sql: str) -> str:
    sql = sql.replace("$", "?").removesuffix(" FOR UPDATE")
    return re.sub(r"~ (\?\d+)", r"GLOB '*' || \1 || '*'", sql)


def translated(error: sqlite3.Error) -> Exception:
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return Unavailable(str(error)) if primary_code in _OUTAGES else error
