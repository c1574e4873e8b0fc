"""What the client coroutines of one server share."""

import asyncio
from collections.abc import Awaitable, Callable
from random import Random, SystemRandom
from typing import TYPE_CHECKING, Self

import structlog

from wordhall.hub.limits import Throttles
from wordhall.hub.lobby import LobbyFigures
from wordhall.hub.passwords import Passwords
from wordhall.hub.presence import BEAT_SECONDS, Presence
from wordhall.hub.rooms.feed import Feeds
from wordhall.hub.settings import Settings
from wordhall.hub.shelf import Shelf
from wordhall.hub.upkeep import SWEEP_SECONDS, sweep
from wordhall.hub.workshop import Workshop
from wordhall.store.database import OutcomeUnknown, Unavailable
from wordhall.store.store import Store
from wordhall.words.catalog import Catalog
from wordhall_protocol.errors import Close

if TYPE_CHECKING:
    from wordhall.hub.player import Player

log = structlog.get_logger()

OPENED_ELSEWHERE = Close.OPENED_ELSEWHERE, "This player is now playing somewhere else."


class Hub:
    """Entering it starts its chores; leaving it stops them and closes the store."""

    def __init__(
        self, store: Store, catalog: Catalog, settings: Settings, random: Random | None = None
    ) -> None:
        self.store = store
        self.shelf = Shelf(store, catalog)
        self.workshop = Workshop()
        self.settings = settings
        self.random = random or SystemRandom()
        self.players: dict[int, Player] = {}
        self.passwords = Passwords(brake=settings.rate_limit > 0)
        self.lobby = LobbyFigures(store, top_ten=settings.top_ten)
        self.presence = Presence(store)
        self.feeds = Feeds(store)
        self.throttles = Throttles(on=settings.rate_limit > 0)
        self._chores: list[asyncio.Task[None]] = []

    async def __aenter__(self) -> Self:
        await _attempt(self._beat)  # before any player comes, so that rooms get back the time of an outage
        self._chores = [
            asyncio.create_task(_repeat(self._beat, every=BEAT_SECONDS, first=BEAT_SECONDS)),
            asyncio.create_task(_repeat(lambda: sweep(self.store), every=SWEEP_SECONDS, first=0)),
        ]
        return self

    async def __aexit__(self, *_: object) -> None:
        for chore in self._chores:
            chore.cancel()
        await asyncio.gather(*self._chores, self.feeds.close(), return_exceptions=True)
        self.passwords.close()
        await self.store.close()

    @property
    def online(self) -> int:
        return len(self.players) + self.presence.online_elsewhere

    def enter(self, player: "Player") -> None:
        """A player has one live connection: the one with the higher epoch."""
        other = self.players.setdefault(player.seat.player, player)
        if other is not player:
            older, newer = sorted((other, player), key=lambda each: each.seat.epoch)
            self.players[player.seat.player] = newer
            older.connection.close(*OPENED_ELSEWHERE)

    def leave(self, player: "Player") -> None:
        if self.players.get(player.seat.player) is player:
            del self.players[player.seat.player]

    async def _beat(self) -> None:
        await self.presence.beat(len(self.players))


async def _repeat(chore: Callable[[], Awaitable[None]], *, every: float, first: float) -> None:
    await asyncio.sleep(first)
    while True:
        await _attempt(chore)
        await asyncio.sleep(every)


async def _attempt(chore: Callable[[], Awaitable[None]]) -> None:
    try:
        await chore()
    except (Unavailable, OutcomeUnknown):
        pass  # the store has logged it, and the next turn tries again
    except Exception:
        log.exception("chore_failed")
