"""This node's heartbeat. A gap in those of all nodes is an outage, whose time the rooms get back."""

import secrets
from collections.abc import Callable
from time import monotonic

import structlog

from wordhall.store import nodes, rooms
from wordhall.store.database import Transaction
from wordhall.store.store import Store

log = structlog.get_logger()

BEAT_SECONDS = 1.0


class Heartbeat:
    def __init__(self, store: Store, reload_rooms: Callable[[], None]) -> None:
        self.node = secrets.token_hex(4)
        self.online_elsewhere = 0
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
            news = await nodes.beat(tx, beat, outage_after)
            return news, await rooms.delay_all(tx, news.outage) if news.outage else 0

        news, delayed = await self._store.write_alone(write)
        self._beaten_at, self._watched = monotonic(), news.watched
        self.online_elsewhere = news.online_elsewhere if shared else 0
        if delayed:
            self._reload_rooms()
            log.info("rooms_delayed", rooms=delayed, seconds=round(news.outage, 1))
