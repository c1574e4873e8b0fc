"""Those on this node who watch a room, and pushing its views and its reactions to them."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from math import inf
from typing import Protocol

import structlog

from wordhall.games.rooms.views import Views
from wordhall.hub.session.connection import SERVER_FAULT, Connection
from wordhall_protocol.errors import Close
from wordhall_protocol.rooms import Reaction

log = structlog.get_logger()

PUSHES_AT_ONCE = 100
ROOMS_A_SECOND = 100  # whose standings a node pushes, at most; in a crowd they would outweigh the moves
GATHER_SECONDS = 0.5
FEW_PLAYERS = 12  # each of whose reactions goes out by itself


class Watcher(Protocol):
    connection: Connection
    viewer: str | None  # the player's id

    def catch_up(self, views: Callable[[], Views], now: float, *, urgent: bool) -> bool:
        """Push what has changed. True if there is more to push later. `now` is the loop's time."""


class PushQueue:
    """Spreads a node's pushes of standings evenly, so that rooms which began together make no rush."""

    def __init__(self) -> None:
        self._last = -inf

    def next_place(self, now: float) -> float:
        self._last = max(now, self._last + 1 / ROOMS_A_SECOND)
        return self._last


class Audience:
    def __init__(self, room: int) -> None:
        self.watchers: set[Watcher] = set()
        self._room = room
        self._gathered: dict[str, Reaction] = {}

    async def push(self, build_views: Callable[[], Views], now: float, *, urgent: bool) -> bool:
        """True if there is more to push later."""
        watchers, more = list(self.watchers), False
        for first in range(0, len(watchers), PUSHES_AT_ONCE):
            if first:
                await asyncio.sleep(0)
            views = cache(build_views)  # anew after each pause, in which moves may have come
            for watcher in watchers[first : first + PUSHES_AT_ONCE]:
                try:
                    more |= watcher in self.watchers and watcher.catch_up(views, now, urgent=urgent)
                except Exception:
                    log.exception("client_failed", room=self._room)
                    self.watchers.discard(watcher)
                    watcher.connection.close(Close.SERVER_FAULT, SERVER_FAULT)
        return more

    def show(self, reaction: Reaction, players: int) -> None:
        """None is stored, and a crowd's are gathered into a few."""
        if not self._gathered and players > FEW_PLAYERS:
            asyncio.get_running_loop().call_later(GATHER_SECONDS, self._send_reactions)
        earlier = self._gathered.get(reaction.emoji)
        self._gathered[reaction.emoji] = replace(reaction, count=earlier.count + 1) if earlier else reaction
        if players <= FEW_PLAYERS:
            self._send_reactions()

    def _send_reactions(self) -> None:
        gathered, self._gathered = self._gathered, {}
        for reaction in gathered.values():
            for watcher in self.watchers:
                if reaction.count > 1 or watcher.viewer != reaction.player:
                    watcher.connection.send(reaction)
