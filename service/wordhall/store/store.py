"""Group commit: all that is asked while one commit runs goes into the next, each with its own answer."""

import asyncio
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from typing import Any, NamedTuple

import structlog

from wordhall.games.challenges.attempt import AttemptMove
from wordhall.games.challenges.challenge import is_closed
from wordhall.games.rooms.room import RoomMove
from wordhall.store import seats
from wordhall.store.database import Database, OutcomeUnknown, SeatKey, T, Transaction, Unavailable, Work
from wordhall.store.seats import Change, SeatTaken

log = structlog.get_logger()

FEWEST_WORKS_AT_ONCE = 32
GATHER_SECONDS = 0.003
LONGEST_GATHER_SECONDS = 0.008
CLOSE_SECONDS = 0.5

Queue = dict[asyncio.Future[Any], T]  # in order of arrival, each under the future that is to hold its outcome


class Stale(Exception):
    """A move was decided on a version of its room or challenge that has passed, so nothing was written."""


class _Job(NamedTuple):
    work: Work[Any]
    seats: Collection[SeatKey]
    room: int | None


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.writable = True  # whether the last commit went through
        self._loop = asyncio.get_running_loop()  # asking again would cost each move a system call
        self._changes: Queue[Change] = {}
        self._works: Queue[_Job] = {}
        self._committer: asyncio.Task[None] | None = None

    def save(self, change: Change) -> asyncio.Future[None]:
        """Done when the change is committed; or fails with `SeatTaken` or `Stale`."""
        return self._enqueue(self._changes, change)

    def write(
        self, work: Work[T], *, seats: Collection[SeatKey] = (), room: int | None = None
    ) -> asyncio.Future[T]:
        """The commit locks the seats that the work writes, and the room that must hold still for it."""
        return self._enqueue(self._works, _Job(work, seats, room))

    async def write_alone(self, work: Work[T]) -> T:
        """For work that takes its own locks, as any that changes a room does."""
        try:
            result = await self.database.write(work)
        except (Unavailable, OutcomeUnknown) as error:
            self._note_health(error)
            raise
        self._note_health(None)
        return result

    def now(self) -> float:
        return self.database.clock()

    async def read(self, work: Work[T]) -> T:
        return await self.database.read(work)

    async def close(self) -> None:
        if self._committer:
            with suppress(TimeoutError):  # nobody waits for these any more, and they were never acknowledged
                await asyncio.wait_for(self._committer, CLOSE_SECONDS)
        await self.database.close()

    def _enqueue(self, queue: Queue[T], item: T) -> asyncio.Future[Any]:
        future = self._loop.create_future()
        queue[future] = item
        if self._committer is None:
            self._committer = asyncio.create_task(self._commit_until_idle())
        return future

    async def _commit_until_idle(self) -> None:
        try:
            while self._changes or self._works:
                changes, self._changes = self._changes, {}
                works = self._take_works(beside=len(changes))
                began = self._loop.time()
                await self._commit(changes, works)
                await self._gather(began, last_size=len(changes) + len(works))
        finally:
            self._committer = None

    def _take_works(self, beside: int) -> Queue[_Job]:
        """Only some: each takes several statements, so a rush of logins would make every move wait.

        Their share grows with the load, or a busy server's rare commits would starve logins and joins.
        """
        most = max(FEWEST_WORKS_AT_ONCE, beside, len(self._works) // 4)
        return {future: self._works.pop(future) for future in list(islice(self._works, most))}

    async def _gather(self, since: float, last_size: int) -> None:
        """When others are playing too, wait for them, since a fuller commit costs each of them less."""
        if last_size > 1:
            await asyncio.sleep(since + GATHER_SECONDS - self._loop.time())
            if 0 < len(self._changes) + len(self._works) < last_size:
                await asyncio.sleep(since + LONGEST_GATHER_SECONDS - self._loop.time())

    async def _commit(self, changes: Queue[Change], works: Queue[_Job]) -> None:
        futures = [*changes, *works]
        outcomes: Sequence[object]
        try:
            outcomes = await self.write_alone(partial(_apply, [*changes.values()], [*works.values()]))
        except (Unavailable, OutcomeUnknown) as error:
            outcomes = [error] * len(futures)
        except Exception as error:
            if len(futures) > 1:  # one bad row must fail nobody else, so find it
                for future, change in changes.items():
                    await self._commit({future: change}, {})
                for future, work in works.items():
                    await self._commit({}, {future: work})
                return
            outcomes = [error]
        for future, outcome in zip(futures, outcomes, strict=True):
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


async def _apply(changes: list[Change], jobs: list[_Job], tx: Transaction) -> list[object]:
    """Moves go in bulk, and other work in a savepoint each. An item's error is its outcome."""
    in_rooms = [each.move for each in changes if isinstance(each.move, RoomMove)]
    rooms = {move.room.id for move in in_rooms} | {job.room for job in jobs if job.room}
    versions = await tx.lock("rooms", rooms, changing={move.room.id for move in in_rooms if move.step.game})
    if len(keys := {*(each.player for each in changes), *chain(*(job.seats for job in jobs))}) > 1:
        await tx.lock_seats(keys)  # one is in order whenever it is written
    challenges = await tx.lock(
        "challenges", {c.move.challenge.id for c in changes if isinstance(c.move, AttemptMove)}
    )

    def holds(move: RoomMove | AttemptMove) -> bool:
        if isinstance(move, AttemptMove):
            challenge = move.challenge
            return challenges.get(challenge.id) == challenge.version and not is_closed(challenge.due, tx.now)
        current = versions.get(move.room.id) == move.room.version
        if current and move.step.game:
            del versions[move.room.id]  # for the moves that come after it
        return current

    outcomes: list[object] = [Stale() if each.move and not holds(each.move) else None for each in changes]
    current = [each for each, stale in zip(changes, outcomes, strict=True) if not stale]
    if current and (skipped := await seats.apply(tx, current)):
        for index, each in enumerate(changes):
            if (each.player, each.epoch) in skipped:
                outcomes[index] = SeatTaken()
    for work, _, _ in jobs:
        try:
            async with tx.savepoint():
                outcome = await work(tx)
        except Unavailable:
            raise
        except Exception as error:
            outcome = error
        outcomes.append(outcome)
    return outcomes
