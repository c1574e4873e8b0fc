"""The SQLite back end: one thread that writes and one that reads, so the disk never stalls the loop."""

import asyncio
import re
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Collection, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path
from typing import Any, Self, cast

from wordhall.store.database import OutcomeUnknown, Row, SeatKey, SeatRow, T, Unavailable, Work
from wordhall.store.sqlite import file as sqlite_file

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


class SqliteDatabase:
    shared = False
    folder: Path | None = None

    def __init__(self, writer: "_Worker", reader: "_Worker", lock: sqlite3.Connection | None = None) -> None:
        self._writer, self._reader, self._lock = writer, reader, lock
        self.clock: Callable[[], float] = time.time

    @classmethod
    def open(cls, folder: Path, *, survive_power_loss: bool = True) -> Self:
        lock = sqlite_file.lock_folder(folder)
        try:
            writer = sqlite_file.open_for_writing(folder, survive_power_loss=survive_power_loss)
        except BaseException:
            lock.close()
            raise
        database = cls(_Worker(writer), _Worker(sqlite_file.open_for_reading(folder)), lock)
        database.folder = folder
        return database

    @classmethod
    def in_memory(cls) -> Self:
        worker = _Worker(sqlite_file.open_in_memory())
        return cls(worker, worker)

    async def write(self, work: Work[T]) -> T:
        return await self._writer.submit("BEGIN IMMEDIATE", work, self.clock)

    async def read(self, work: Work[T]) -> T:
        return await self._reader.submit("BEGIN", work, self.clock)

    def notify(self, notice: str) -> None:
        """There are no other servers to tell."""

    def listen(self, receiver: Callable[[str], None]) -> None:
        """There are no other servers to hear."""

    async def close(self) -> None:
        # The writer goes last, so that it folds the write-ahead log into the main file.
        for worker in (self._reader, self._writer):
            await asyncio.to_thread(worker.close)
        if self._lock:
            self._lock.close()


class _Worker:
    """One connection, and the only thread that uses it."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection, self._locked_at = connection, 0.0
        self._thread = ThreadPoolExecutor(1, "sqlite")

    def submit(self, begin: str, work: Work[T], clock: Callable[[], float]) -> asyncio.Future[T]:
        return asyncio.wrap_future(self._thread.submit(self._transact, begin, work, clock, time.monotonic()))

    def close(self) -> None:
        self._thread.shutdown()
        self._connection.close()

    def _transact(self, begin: str, work: Work[T], clock: Callable[[], float], asked_at: float) -> T:
        connection = self._connection
        if self._locked_at > asked_at:  # or all who are in line would wait for the lock one after another
            raise Unavailable("database is locked")
        try:
            try:
                connection.execute(begin)
                result = _finish(work, _Transaction(connection, clock()))
                connection.commit()
            finally:
                connection.rollback()
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_IOERR_FSYNC:
                raise OutcomeUnknown(str(error)) from error
            if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_BUSY:
                self._locked_at = time.monotonic()
            raise _translated(error) from None
        return result


class _Transaction:
    def __init__(self, connection: sqlite3.Connection, now: float) -> None:
        self._connection, self.now = connection, now

    async def run(self, sql: str, *parameters: object) -> Sequence[Row]:
        try:
            return self._connection.execute(_dialect(sql), parameters).fetchall()
        except sqlite3.Error as error:
            raise _translated(error) from None

    async def run_many(self, sql: str, rows: Sequence[Row]) -> None:
        self._many(sql, rows)

    async def lock_rooms(self, rooms: Collection[int], *, exclusive: bool = False) -> Mapping[int, int]:
        sql = "SELECT version FROM rooms WHERE id = $1"
        return {room: version for room in rooms for (version,) in await self.run(sql, room)}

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
            raise _translated(error) from None


def _finish(work: Work[T], transaction: _Transaction) -> T:
    """Work is async for the sake of back ends on a network. Here nothing waits, so one step ends it."""
    try:
        cast(Any, work(transaction)).send(None)
    except StopIteration as done:
        return cast(T, done.value)
    raise RuntimeError("Work on the store awaited something other than its transaction.")


@cache
def _dialect(sql: str) -> str:
    sql = sql.replace("$", "?").removesuffix(" FOR UPDATE")
    return re.sub(r"~ (\?\d+)", r"GLOB '*' || \1 || '*'", sql)


def _translated(error: sqlite3.Error) -> Exception:
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return Unavailable(str(error)) if primary_code in _OUTAGES else error
