"""One player's link to a hub. It outlasts drops and restarts, and no request counts twice."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from typing import TypeVar

from wordhall.problems import Problem
from wordhall.terminal.guests import KeptGuests
from wordhall_protocol.base import GameView, Query, Request
from wordhall_protocol.client import Channel, Client, Dropped, Reply
from wordhall_protocol.errors import BadMessage, Close, Code, Refusal
from wordhall_protocol.session import Stats, Welcome

T = TypeVar("T")
View = TypeVar("View", bound=GameView)
Dial = Callable[[], AbstractAsyncContextManager[Channel]]

PAUSES = (0.25, 0.25, 0.5, *[1.0] * 59)  # seconds between tries: a minute in all

# Coming back after one of these would only bring the same close again, or fight another window.
_FINAL: dict[int | None, str] = {
    Close.ABUSE: "The server closed the connection for breaking its limits.",
    Close.TOO_LARGE: "The server closed the connection because a message was too long.",
    Close.OPENED_ELSEWHERE: "This player is now playing somewhere else.",
    Close.DISCONNECTED: "The admin has disconnected you.",
    Close.LOGGED_OUT: "This player has been logged out.",
    Close.BANNED: "The host has banned this player.",
}
_GAME_GONE = "The server no longer has this game."


class Link:
    """A `Refusal` from here is the player's to answer; a `Problem` is the end of play."""

    def __init__(
        self,
        dial: Dial,
        tell: Callable[[str], None],
        pauses: Sequence[float] = PAUSES,
        guests: KeptGuests | None = None,
    ) -> None:
        self._dial, self._tell, self._pauses, self._guests = dial, tell, pauses, guests
        self._connection = AsyncExitStack()
        self._client: Client  # from the login on
        self._token: str | None = None
        self._online = False
        self.titles: dict[str, str] = {}  # of the lists on offer, by id

    @property
    def stats(self) -> Stats | None:
        return self._client.stats

    def game(self, kind: type[View]) -> View:
        if not isinstance(self._client.game, kind):
            raise Problem(_GAME_GONE)
        return self._client.game

    async def log_in(self, name: str) -> str:
        """As the guest kept under this name, or a new one. Returns the name as the hub spells it."""
        welcome = await self._persist(lambda: self._connect(name))
        if self._guests:
            self._guests.keep(name, welcome.token)
        return welcome.player.name

    async def send(self, request: Request) -> None:
        """Returns once the request is stored; `game` and `stats` then show what came of it."""
        sent_as: int | None = None

        async def attempt() -> None:
            nonlocal sent_as
            if not self._online:
                welcome = await self._connect()
                self._tell("Connected again.")
                if sent_as is not None and welcome.seq >= sent_as:
                    return  # only the reply was lost, and the welcome holds the same view
            sent_as = self._client.seq + 1
            await self._client.request(request)

        await self._persist(attempt)

    async def ask(self, query: Query, reply_type: type[Reply]) -> Reply:
        async def attempt() -> Reply:
            if not self._online:
                await self._connect()
            return await self._client.ask(query, reply_type)

        return await self._persist(attempt)

    async def aclose(self) -> None:
        self._online = False
        await self._connection.aclose()

    async def _connect(self, name: str | None = None) -> Welcome:
        await self.aclose()
        self._client = Client(await self._connection.enter_async_context(self._dial()))
        kept = self._guests.token_of(name) if self._guests and name else None
        try:
            welcome = await self._client.hello(name, token=self._token or kept)
        except Refusal as refusal:
            if not (kept and refusal.code == Code.BAD_LOGIN):
                raise
            welcome = await self._client.hello(name)  # the server no longer has them
        self._token, self._online = welcome.token, True
        self.titles = {each.id: each.title for each in welcome.lists}
        return welcome

    async def _persist(self, attempt: Callable[[], Awaitable[T]]) -> T:
        """Try until it works, for as long as the trouble is of a kind that passes."""
        pauses = iter(self._pauses)
        told = None
        while True:
            try:
                return await attempt()
            except Dropped as drop:
                trouble = self._note_drop(drop)
            except Refusal as refusal:
                _raise_unless_passing(refusal)
                trouble = refusal.message
                if refusal.code == Code.UNAVAILABLE and told != trouble:
                    told = trouble
                    self._tell("The server can't save just now. Waiting...")
            if (pause := next(pauses, None)) is None:
                raise Problem(trouble)
            await asyncio.sleep(pause)

    def _note_drop(self, drop: Dropped) -> str:
        if drop.code in _FINAL:
            raise Problem(_FINAL[drop.code])
        if self._token is None:  # no game is at stake yet, and the address may simply be wrong
            raise Problem(drop.reason)
        if self._online:
            self._online = False
            self._tell("Connection lost. Reconnecting...")
        return "The server did not come back, so the game ends here."


def _raise_unless_passing(refusal: Refusal) -> None:
    if isinstance(refusal, BadMessage):
        raise Problem("The server's answer makes no sense to this version of Wordhall.")
    if refusal.code == Code.BAD_LOGIN:
        raise Problem(_GAME_GONE)
    if refusal.code not in (Code.SLOW_DOWN, Code.UNAVAILABLE):
        raise refusal
