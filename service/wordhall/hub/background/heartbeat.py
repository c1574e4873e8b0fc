"""This node's heartbeat. A gap in those of all nodes is an outage, whose time the rooms get back."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from time import monotonic

import structlog

from wordhall.store import nodes, rooms, seats
from wordhall.store.database import OutcomeUnknown, Transaction, Unavailable
from wordhall.store.store import Store

log = structlog.get_logger()

BEAT_SECONDS = 1.0
STOP_SECONDS = 0.5


class Heartbeat:
    def __init__(self, store: Store, reload_rooms: Callable[[], None]) -> None:
        self.node = secrets.token_hex(4)
        self.online_elsewhere = 0
        self.silent_nodes: tuple[str, ...] = ()
        self._store, self._reload_rooms = store, reload_rooms
        self._beaten_at: float | None = None
        self._watching = self._watched = False

    @property
    def beating(self) -> bool:
        return self._beaten_at is not None and monotonic() - self._beaten_at < nodes.OUTAGE_SECONDS

    def ask_for_reports(self) -> None:
        """An admin is watching here, so the other nodes should report for a while."""
        self._watching = self._store.database.shared

    async def beat(self, online: int, report: Callable[[], bytes]) -> None:
        shared = self._store.database.shared
        beat = nodes.Beat(self.node, online, report() if self._watched else None, self._watching)
        self._watching = False
        # A server that has its database to itself knows that nobody ran before it started, however briefly.
        outage_after = nodes.OUTAGE_SECONDS if self._beaten_at or shared else 0

        async def write(tx: Transaction) -> tuple[nodes.ClusterNews, int]:
            news = await nodes.beat(tx, beat, outage_after, self._store.now)
            delayed = await rooms.delay_all(tx, news.outage) if news.outage else 0
            if news.outage < 0:
                await seats.clamp_away(tx)
            return news, delayed

        news, delayed = await self._store.write_alone(write)
        self._beaten_at, self._watched = monotonic(), news.watched
        self.online_elsewhere = news.online_elsewhere if shared else 0
        if shared:
            for node in news.newly_silent:
                log.warning("node_silent", node=node)
            self.silent_nodes = news.silent_nodes
        if news.outage < 0:
            log.warning("clock_put_back", seconds=round(-news.outage))
        if delayed:
            self._reload_rooms()
            log.info("rooms_delayed", rooms=delayed, seconds=round(news.outage, 1))

    async def stop(self) -> None:
        """So that the other nodes don't take this one for frozen."""
        if self._store.database.shared:
            with suppress(Unavailable, OutcomeUnknown, TimeoutError):
                async with asyncio.timeout(STOP_SECONDS):
                    await self._store.database.write(lambda tx: nodes.note_stop(tx, self.node))
