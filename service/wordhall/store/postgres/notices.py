"""Notices between nodes, on a connection of their own that also keeps track of the database's clock."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from time import monotonic
from typing import Any, Self

import asyncpg
import structlog

from wordhall.store.database import MISSED
from wordhall.store.postgres.setup import CONNECT_SECONDS, LINK_ERRORS, connect_options

log = structlog.get_logger()

CHANNEL = "wordhall"
GATHER_SECONDS = 0.01
CHECK_SECONDS = 1.0
RETRY_SECONDS = 0.5
PER_PAYLOAD = 150  # a notice is under 50 bytes, and a payload must be under 8,000
MOST_UNSENT = 50_000
TRUSTED_ROUND_TRIP = 0.05


class Notices:
    """They are gathered and sent outside every commit, since NOTIFY makes commits wait for each other."""

    def __init__(self, url: str) -> None:
        self.receiver: Callable[[str], None] = lambda notice: None
        self._sender = secrets.token_hex(4)
        self._unsent: dict[str, None] = {}
        self._something_to_send = asyncio.Event()
        self._clock_offset: float | None = None
        self._task = asyncio.create_task(self._stay_connected(url))

    @classmethod
    async def start(cls, url: str, connection: Any) -> Self:
        notices = cls(url)
        await notices._read_clock(connection)
        return notices

    def now(self) -> float:
        return monotonic() + (self._clock_offset or 0)

    def send(self, notice: str) -> None:
        if len(self._unsent) < MOST_UNSENT:
            self._unsent[notice] = None
            self._something_to_send.set()

    async def stop(self) -> None:
        self._task.cancel()
        await asyncio.gather(self._task, return_exceptions=True)

    async def _stay_connected(self, url: str) -> None:
        lost = False
        while True:
            connection = None
            try:
                connection = await asyncpg.connect(**connect_options(url, "wordhall notices"))
                async with asyncio.timeout(CONNECT_SECONDS):
                    await connection.add_listener(CHANNEL, self._hear)
                if lost:
                    log.info("notices_restored")
                lost = False
                self.receiver(MISSED)
                while True:
                    await self._exchange(connection)
            except LINK_ERRORS as error:
                if not lost:
                    log.warning("notices_lost", reason=str(error) or "no answer")
                lost = True
            finally:
                if connection:
                    connection.terminate()
            await asyncio.sleep(RETRY_SECONDS)

    async def _exchange(self, connection: Any) -> None:
        """Send what has gathered. Reading the clock each time also shows up a link that died in silence."""
        with suppress(TimeoutError):
            async with asyncio.timeout(CHECK_SECONDS):  # wait_for can swallow the cancel that stops this task
                await self._something_to_send.wait()
        self._something_to_send.clear()
        async with asyncio.timeout(CONNECT_SECONDS):
            while batch := list(islice(self._unsent, PER_PAYLOAD)):
                for notice in batch:
                    del self._unsent[notice]
                await connection.execute(
                    "SELECT pg_notify($1, $2)", CHANNEL, "\n".join([self._sender, *batch])
                )
            await self._read_clock(connection)
        await asyncio.sleep(GATHER_SECONDS)

    async def _read_clock(self, connection: Any) -> None:
        asked = monotonic()
        theirs = await connection.fetchval("SELECT extract(epoch FROM clock_timestamp())::float8")
        answered = monotonic()
        if self._clock_offset is None or answered - asked < TRUSTED_ROUND_TRIP:
            self._clock_offset = theirs - (asked + answered) / 2

    def _hear(self, _connection: object, _pid: int, _channel: str, payload: str) -> None:
        sender, *notices = payload.split("\n")
        if sender != self._sender:
            for notice in notices:
                self.receiver(notice)
