"""The SQLite back end: one thread that writes and one that reads, so the disk never stalls the loop."""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Self

from wordhall.store.database import OutcomeUnknown, T, Unavailable, Work
from wordhall.store.sqlite import file as sqlite_file
from wordhall.store.sqlite.transaction import SqliteTransaction, finish, translated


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
                result = finish(work(SqliteTransaction(connection, clock())))
                connection.commit()
            finally:
                connection.rollback()
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_IOERR_FSYNC:
                raise OutcomeUnknown(str(error)) from error
            if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_BUSY:
                self._locked_at = time.monotonic()
            raise translated(error) from None
        return result
