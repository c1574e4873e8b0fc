"""Reactions on their way to a room's screens. None is stored, and a crowd's are gathered into a few."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from wordhall_protocol.rooms import Reaction

GATHER_SECONDS = 0.5
SMALL_ROOM = 12  # players, each of whose reactions goes out by itself


class Reactions:
    def __init__(self, send: Callable[[Reaction], None]) -> None:
        self._send = send
        self._gathered: dict[str, Reaction] = {}

    def add(self, reaction: Reaction, players: int) -> None:
        if players <= SMALL_ROOM:
            self._send(reaction)
            return
        if not self._gathered:
            asyncio.get_running_loop().call_later(GATHER_SECONDS, self._flush)
        earlier = self._gathered.get(reaction.emoji)
        self._gathered[reaction.emoji] = replace(reaction, count=earlier.count + 1) if earlier else reaction

    def _flush(self) -> None:
        gathered, self._gathered = self._gathered, {}
        for reaction in gathered.values():
            self._send(reaction)
