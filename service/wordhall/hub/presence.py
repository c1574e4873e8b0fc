"""This node's heartbeat, which also tells the store who has disconnected."""

import secrets
from collections.abc import Callable
from time import monotonic

import structlog

from wordhall.store import members, nodes
from wordhall.store.database import Transaction
from wordhall.store.store import Store

log = structlog.get_logger()

BEAT_SECONDS = 1.0


class Presence:
    def __init__(self, store: Store) -> None:
        self.node = secrets.token_hex(4)
        self.online_elsewhere = 0
        self._store = store
        self._departed: list[tuple[int, int]] = []
        self._beaten_at: float | None = None
        self._watching = self._watched = False

    @property
    def beating(self) -> bool:
        return self._beaten_at is not None and monotonic() - self._beaten_at < nodes.OUTAGE_SECONDS

    def note_departure(self, player: int, epoch: int) -> None:
        self._departed.append((player, epoch))

    def ask_for_reports(self) -> None:
        """An admin is watching here, so the other nodes should report for a while."""
        self._watching = self._store.database.shared

    async def beat(self, online: int, report: Callable[[], bytes]) -> None:
        departed, shared = self._departed[:], self._store.database.shared
        beat = nodes.Beat(self.node, online, report() if self._watched else None, self._watching)
        self._watching = False
        # A server that has its database to itself knows that nobody ran before it started, however briefly.
        outage_after = nodes.OUTAGE_SECONDS if self._beaten_at or shared else 0

        async def write(tx: Transaction) -> nodes.Echo:
            if departed:
                await members.depart(tx, departed)
            return await nodes.beat(tx, beat, outage_after)

        echo = await self._store.write_alone(write)
        del self._departed[: len(departed)]
        self._beaten_at, self._watched = monotonic(), echo.watched
        self.online_elsewhere = echo.online_elsewhere if shared else 0
        if echo.rooms_delayed:
            log.info("rooms_delayed", rooms=echo.rooms_delayed, seconds=round(echo.outage, 1))
