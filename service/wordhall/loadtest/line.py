"""One bot's line to the server: a guest's login, and the return by token after each cut or drop."""

import asyncio
import random
from math import inf
from time import perf_counter as now

from wordhall.loadtest.crowd import Crowd
from wordhall.loadtest.faults import Kind
from wordhall.loadtest.wire import Wire
from wordhall_protocol.base import VERSION, ServerMessage
from wordhall_protocol.client import Dropped
from wordhall_protocol.codec import decode_reply, encode
from wordhall_protocol.errors import BadMessage, Close, Code, Refusal
from wordhall_protocol.session import Error, Hello, Welcome

PATIENCE_SECONDS = 60  # for getting in or getting back
FIRST_PAUSE, LONGEST_PAUSE = 0.1, 1.0

# Coming back after one of these would only bring the same close again.
_FINAL = {Close.ABUSE, Close.TOO_LARGE, Close.OPENED_ELSEWHERE, Close.LOGGED_OUT, Close.BANNED}


class Gone(Exception):
    """This bot plays no more. If that is an error, it has been counted."""


class Line:
    def __init__(self, crowd: Crowd, name: str) -> None:
        self.wire: Wire  # from the first login on
        self.player = ""  # the id, from the first login on
        self.online = False
        self.back_at = -inf  # from the latest drop
        self._crowd, self._name = crowd, name
        self._token: str | None = None
        self._away = False

    async def receive(self, until: float) -> ServerMessage | None:
        frame = await self.wire.receive(until)
        try:
            return None if frame is None else decode_reply(frame)
        except BadMessage as error:
            self._crowd.tally.error(Kind.WRONG_REPLY, error.message)
            return None

    def cut(self) -> None:
        if self.online:
            self.wire.cut()
            self._set_online(False)

    async def log_in(self) -> Welcome:
        began = now()
        welcome = await self._persist(self._crowd.entrance)
        self._crowd.arrived += 1
        self._crowd.tally.logins.record(now() - began)
        return welcome

    async def come_back(self, drop: Dropped) -> Welcome:
        crowd, began = self._crowd, now()
        if self.online:  # so it was no cut
            self._set_online(False)
            self._go_away()
            crowd.tally.error(Kind.DROPPED, drop.reason)
            if drop.code in _FINAL:
                raise Gone
        welcome = await self._persist(crowd.way_back)
        if self._away:
            self._away, self.back_at = False, now()
            crowd.note_return()
        crowd.tally.reconnects.record(now() - began)
        return welcome

    async def _persist(self, gate: asyncio.Semaphore) -> Welcome:
        crowd, pause, deadline = self._crowd, FIRST_PAUSE, now() + PATIENCE_SECONDS
        trouble = "The run ended while this bot was waiting to log in."
        # Pauses are spent inside the gate, so that only a few bots keep knocking at a server that is down.
        async with gate:
            # A cut that the end of the run overtakes is no fault of the server's, so it gets its one try.
            owed_a_try = self._token is not None and not self._away
            while owed_a_try or now() < min(deadline, crowd.stops_at):
                try:
                    return await self._greet()
                except (Refusal, Dropped, OSError) as failure:
                    trouble = self._note(failure)
                if self._token is not None:
                    self._go_away()
                await asyncio.sleep(random.uniform(0, pause))
                owed_a_try, pause = False, min(2 * pause, LONGEST_PAUSE)
        crowd.tally.error(Kind.LOCKED_OUT, trouble)
        raise Gone

    async def _greet(self) -> Welcome:
        hello = Hello(VERSION, token=self._token) if self._token else Hello(VERSION, self._name)
        async with asyncio.timeout(self._crowd.plan.timeout):
            self.wire = await Wire.open(self._crowd.target)
            try:
                self.wire.send(encode(hello))
                while not isinstance(reply := await self.receive(now() + PATIENCE_SECONDS), Welcome):
                    if isinstance(reply, Error):
                        raise Refusal(reply.code, reply.message)
            except BaseException:
                self.wire.close()
                raise
        self._token, self.player = reply.token, reply.player.id
        self._set_online(True)
        return reply

    def _note(self, failure: Exception) -> str:
        """Count what went wrong with a login, and give up if trying again can't help."""
        tally = self._crowd.tally
        match failure:
            case TimeoutError():
                sentence = f"A login got no answer within {self._crowd.plan.timeout:g} s."
                tally.error(Kind.NO_REPLY, sentence)
                return sentence
            case Refusal(code=Code.SLOW_DOWN):
                tally.error(Kind.SLOW_DOWN, failure.message)
            case Refusal(code=Code.BAD_LOGIN):
                tally.error(Kind.LOST_MOVE, "The server no longer knows a player whom it had welcomed.")
                raise Gone
            case Refusal(code=code):
                tally.error(Kind.REFUSED, f"hello got {code}: {failure}")
                if code != Code.UNAVAILABLE:
                    raise Gone
        return str(failure)

    def _go_away(self) -> None:
        if not self._away:
            self._away = True
            self._crowd.note_drop()

    def _set_online(self, online: bool) -> None:
        self._crowd.online += online - self.online
        self.online = online
