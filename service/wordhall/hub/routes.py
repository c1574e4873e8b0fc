"""Which handler answers which request of a player.

A handler is a public method that takes `request` and `player`, and the type of its request is its route.
"""

import inspect
from collections.abc import Awaitable, Callable
from dataclasses import replace
from random import Random
from typing import Any, get_args

from wordhall.games.challenges.attempt import Attempt
from wordhall.hub.challenges.playing import ChallengePlay
from wordhall.hub.session.limits import Throttle
from wordhall.hub.session.player import Player
from wordhall.hub.solo import SoloPlay
from wordhall.sentences import say
from wordhall_protocol.base import Move, Query, Request, ServerMessage
from wordhall_protocol.errors import NotNow
from wordhall_protocol.session import Ping, Pong, State

_HEAVY = """preview_list save_list save_rows open_list export_list report rooms invitation rematch offer_word
    set_challenge challenges challenge_report accept_answer own_mark add_picture hear
    preview_register cards gradebook week pupil home""".split()  # noqa: SIM905


class Routes:
    def __init__(
        self, solo: SoloPlay, challenges: ChallengePlay, *others: object, heavy: Throttle, random: Random
    ) -> None:
        self._solo, self._challenges, self._heavy, self._random = solo, challenges, heavy, random
        self._handlers: dict[type, Callable[[Any, Player], Awaitable[ServerMessage]]] = {}
        for owner in (self, solo, challenges, *others):
            for name, method in inspect.getmembers(owner, inspect.iscoroutinefunction):
                takes = getattr(method, "__annotations__", {})
                if name[0] != "_" and [*takes] == ["request", "player", "return"]:
                    self._handlers |= dict.fromkeys(get_args(takes["request"]) or [takes["request"]], method)

    def answer(self, request: Request, player: Player) -> Awaitable[ServerMessage]:
        if request.seq <= player.seat.seq and not isinstance(request, Query):
            return _already_applied(request, player)
        if isinstance(request, Move):
            if player.place:
                return player.place.play(request, self._random)
            if isinstance(game := player.seat.game, Attempt) and game.code:
                return self._challenges.play(request, game, player)
            return self._solo.play(request, player)
        if request.TYPE in _HEAVY:
            self._heavy.require(player.id, say("limit.heavy"))
        for kind in type(request).__mro__:
            if kind in self._handlers:
                return self._handlers[kind](request, player)
        raise NotNow(say("protocol.notForPlayers"))

    async def ping(self, request: Ping, player: Player) -> Pong:
        return Pong(request.seq)


async def _already_applied(request: Request, player: Player) -> State:
    return replace(player.state(request.seq), stale=True)
