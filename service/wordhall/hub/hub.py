"""What the client coroutines of one server share."""

import asyncio
from collections.abc import Callable
from random import Random
from time import monotonic
from typing import TYPE_CHECKING, Self

from wordhall.hub.admin.reports import packed_report
from wordhall.hub.admin.tokens import Tokens
from wordhall.hub.chores import Chores, attempt
from wordhall.hub.connection import REASONS
from wordhall.hub.journal import Journal
from wordhall.hub.limits import Throttles
from wordhall.hub.lobby import LobbyFigures
from wordhall.hub.meter import Meter
from wordhall.hub.passwords import Passwords
from wordhall.hub.presence import BEAT_SECONDS, Presence
from wordhall.hub.randomness import BufferedRandom
from wordhall.hub.rooms.feed import Feeds
from wordhall.hub.settings import Settings
from wordhall.hub.shelf import Shelf
from wordhall.hub.upkeep import SWEEP_SECONDS, sweep
from wordhall.hub.workshop import Workshop
from wordhall.store import oversight
from wordhall.store.database import MISSED
from wordhall.store.store import Store
from wordhall.words.catalog import Catalog
from wordhall_protocol.errors import Close

if TYPE_CHECKING:
    from wordhall.hub.player import Player


class Hub:
    """Entering it starts its chores; leaving it stops them and closes the store."""

    def __init__(
        self,
        store: Store,
        catalog: Catalog,
        settings: Settings,
        *,
        random: Random | None = None,
        tokens: Tokens | None = None,
        journal: Journal | None = None,
        load_catalog: Callable[[], Catalog] | None = None,
    ) -> None:
        self.store = store
        self.settings = settings
        self.random = random or BufferedRandom()
        self.tokens = tokens or Tokens()
        self.journal = journal or Journal()
        self.players: dict[int, Player] = {}
        self.shelf = Shelf(store, catalog, load_catalog)
        self.workshop = Workshop()
        self.passwords = Passwords(brake=settings.rate_limit > 0)
        self.throttles = Throttles(on=settings.rate_limit > 0)
        self.lobby = LobbyFigures(store, top_ten=settings.top_ten)
        self.presence = Presence(store)
        self.feeds = Feeds(store)
        self.meter = Meter()
        self._chores = Chores()
        self._started_at = monotonic()

    async def __aenter__(self) -> Self:
        self.store.database.listen(self._hear)
        await attempt(self._beat)  # before any player comes, so that rooms get back the time of an outage
        self._chores.repeat(self._beat, every=BEAT_SECONDS, first=BEAT_SECONDS)
        self._chores.repeat(lambda: sweep(self.store), every=SWEEP_SECONDS, first=0)
        return self

    async def __aexit__(self, *_: object) -> None:
        await asyncio.gather(self._chores.stop(), self.feeds.close())
        self.passwords.close()
        await self.store.close()

    @property
    def online(self) -> int:
        return len(self.players) + self.presence.online_elsewhere

    @property
    def games_in_play(self) -> int:
        return sum(1 for each in self.players.values() if each.seat.game and not each.seat.game.result())

    @property
    def ready(self) -> bool:
        return self.store.writable and self.presence.beating

    @property
    def uptime(self) -> float:
        return monotonic() - self._started_at

    def enter(self, player: "Player") -> None:
        """A player has one live connection, on any node: the one with the highest epoch."""
        seat = player.seat
        if seat.epoch > 1:
            self.unseat(seat.player, seat.epoch, Close.OPENED_ELSEWHERE)
        if self.players.setdefault(seat.player, player) is not player:  # a later login was quicker
            player.connection.close(Close.OPENED_ELSEWHERE, REASONS[Close.OPENED_ELSEWHERE])

    def leave(self, player: "Player") -> None:
        if self.players.get(player.seat.player) is player:
            del self.players[player.seat.player]

    def unseat(self, player: int, epoch: int, code: Close) -> None:
        """Close the player's connection from before this epoch, on whichever node it is."""
        self._close_older(player, epoch, code)
        self.store.database.notify(f"seat {player} {epoch} {code.value}")

    def _close_older(self, player_id: int, epoch: int, code: Close) -> None:
        player = self.players.get(player_id)
        if player and player.seat.epoch < epoch:
            self.leave(player)
            player.connection.close(code, REASONS[code])

    def _hear(self, notice: str) -> None:
        """A notice from another node. One that only a newer version knows is passed over."""
        match notice.split():
            case ["seat", player, epoch, code]:
                self._close_older(int(player), int(epoch), Close(int(code)))
            case [("room" | "scores") as kind, room]:
                self.feeds.poke(int(room), urgent=kind == "room")
            case ["lists"]:
                self._chores.once(self.shelf.reload)
            case ["token"]:
                self._chores.once(self._adopt_token)
            case _ if notice == MISSED:
                self.feeds.poke(None, urgent=True)
                self._chores.once(self._adopt_token)

    async def _adopt_token(self) -> None:
        """A node that starts with a new admin token changes it for all."""
        if token := await self.store.read(oversight.admin_token):
            self.tokens.admin = token

    async def _beat(self) -> None:
        self.meter.sample()
        await self.presence.beat(len(self.players), lambda: packed_report(self))
