"""The daily copy of an SQLite database, made on a thread so that no player waits for it."""

import asyncio
import threading
from collections.abc import Callable

import structlog

from wordhall.problems import Problem
from wordhall.store.sqlite import backups
from wordhall.store.store import Store

log = structlog.get_logger()

LOOK_SECONDS = 600


class DailyBackup:
    def __init__(self, store: Store, today: Callable[[], str]) -> None:
        self.trouble: str | None = None  # why today has no copy
        self._store, self._today = store, today
        self._turn = asyncio.Lock()

    async def make_if_due(self) -> None:
        if (folder := self._store.database.folder) is None:
            return
        stopped = threading.Event()
        try:
            async with self._turn:
                moment = self._today(), self._store.now()
                made = await asyncio.to_thread(backups.keep_daily, folder, *moment, stopped.is_set)
        except Problem as problem:
            self.trouble = str(problem)
            log.error("backup_failed", reason=self.trouble)
        else:
            self.trouble = None
            if made:
                log.info("backup_made", file=made.name)
        finally:
            stopped.set()
