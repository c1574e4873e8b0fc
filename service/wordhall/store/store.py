"""Group commit: all that is asked while one commit runs goes into the next, each with its own answer."""

import asyncio
from collections import deque
from collections.abc import MutableSequence, Sequence
from contextlib import suppress
from typing import Any

import structlog

from wordhall.store import seats
from wordhall.store.database import Database, OutcomeUnknown, T, Transaction, Unavailable, Work
from wordhall.store.seats import Change, SeatTaken

log = structlog.get_logger()

WORKS_AT_ONCE = 32  # each takes several statements, so a rush of logins would make every move wait
GATHER_SECONDS = 0.003
CLOSE_SECONDS = 0.5

Item = tuple[Change | Work[Any], asyncio.Future[Any]]


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.writable = True  # whether the last commit went through
        self._loop = asyncio.get_running_loop()  # asking again would cost each move a system call
        self._changes: list[Item] = []
        self._works: deque[Item] = deque()
        self._committer: asyncio.Task[None] | None = None

    def save(self, change: Change) -> asyncio.Future[None]:
        """Done when the change is committed; fails with `SeatTaken` if its epoch has passed."""
        return self._enqueue(self._changes, change)

    def write(self, work: Work[T]) -> asyncio.Future[T]:
        return self._enqueue(self._works, work)

    async def write_alone(self, work: Work[T]) -> T:
        """For work that locks a room, which must not wait for that lock while holding others' rows."""
        try:
            result = await self.database.write(work)
        except (Unavailable, OutcomeUnknown) as error:
            self._note_health(error)
            raise
        self._note_health(None)
        return result

    async def read(self, work: Work[T]) -> T:
        return await self.database.read(work)

    async def close(self) -> None:
        if self._committer:
            with suppress(TimeoutError):  # nobody waits for these any more, and they were never acknowledged
                await asyncio.wait_for(self._committer, CLOSE_SECONDS)
        await self.database.close()

    def _enqueue(self, queue: MutableSequence[Item], item: Change | Work[Any]) -> asyncio.Future[Any]:
        future = self._loop.create_future()
        queue.append((item, future))
        if self._committer is None:
            self._committer = asyncio.create_task(self._commit_until_idle())
        return future

    async def _commit_until_idle(self) -> None:
        try:
            while self._changes or self._works:
                batch, self._changes = self._changes, []
                batch += [self._works.popleft() for _ in range(min(len(self._works), WORKS_AT_ONCE))]
                began = self._loop.time()
                await self._commit(batch)
                if len(batch) > 1:  # others are playing, and a fuller commit costs each of them less
                    await asyncio.sleep(began + GATHER_SECONDS - self._loop.time())
        finally:
            self._committer = None

    async def _commit(self, batch: list[Item]) -> None:
        items = [item for item, _ in batch]
        outcomes: Sequence[object]
        try:
            outcomes = await self.write_alone(lambda tx: _apply(tx, items))
        except (Unavailable, OutcomeUnknown) as error:
            outcomes = [error] * len(batch)
        except Exception as error:
            if len(batch) > 1:  # one bad row must fail nobody else, so find it
                for item in batch:
                    await self._commit([item])
                return
            outcomes = [error]
        for (_, future), outcome in zip(batch, outcomes, strict=True):
            if future.cancelled():
                continue
            if isinstance(outcome, Exception):
                future.set_exception(outcome)
            else:
                future.set_result(outcome)

    def _note_health(self, fault: Exception | None) -> None:
        if fault and self.writable:
            log.error("store_unavailable", reason=getattr(fault, "cause", str(fault)))
        elif not fault and not self.writable:
            log.info("store_recovered")
        self.writable = not fault


async def _apply(tx: Transaction, items: list[Change | Work[Any]]) -> list[object]:
    """Plain changes go in bulk, and other work in a savepoint each. An item's error is its outcome."""
    changes = [item for item in items if isinstance(item, Change)]
    skipped = await seats.apply(tx, changes) if changes else ()
    outcomes: list[object] = []
    for item in items:
        if isinstance(item, Change):
            outcomes.append(SeatTaken() if skipped and (item.player, item.epoch) in skipped else None)
            continue
        try:
            async with tx.savepoint():
                outcome = await item(tx)
        except Unavailable:
            raise
        except Exception as error:
            outcome = error
        outcomes.append(outcome)
    return outcomes
