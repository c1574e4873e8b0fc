"""What the server has acknowledged to one bot. All that it says later is checked against that."""

from collections.abc import Callable
from dataclasses import replace
from time import perf_counter as now
from typing import ParamSpec

from wordhall.loadtest.crowd import Crowd
from wordhall.loadtest.faults import Fault, Kind
from wordhall.loadtest.line import Gone, Line
from wordhall.loadtest.referee import View, check_move, check_record, check_score, check_unmoved
from wordhall_protocol.base import Request, ServerMessage
from wordhall_protocol.client import Dropped
from wordhall_protocol.codec import encode
from wordhall_protocol.errors import Code, Refusal
from wordhall_protocol.rooms import RoomChanged
from wordhall_protocol.session import Error, State, Stats, Welcome

P = ParamSpec("P")


class Seat:
    """After a fault it goes on from what the server showed, so that one fault counts as one error."""

    def __init__(self, crowd: Crowd, line: Line) -> None:
        self.view = View()
        self.cut_next_request = False
        self._crowd, self._line = crowd, line
        self._sent = self._acknowledged = 0  # the `seq` of each
        self._record = Stats(0, 0, 0)

    async def listen(self, until: float) -> None:
        """Between requests: take in one push or return from one drop, waiting no longer than `until`."""
        before = self.view
        try:
            message = await self._line.receive(until)
        except Dropped as drop:
            self._resume(await self._line.come_back(drop), before, None)
            return
        self._take_push(message)
        if isinstance(message, State) and message.seq is None:
            self._check(check_unmoved, before, self.view)

    async def request(self, request: Request) -> State:
        """Send it until it is answered, however many connections that takes. An `error` is a `Refusal`."""
        self._sent = max(self._sent, self._acknowledged) + 1
        request = replace(request, seq=self._sent)
        before = self.view
        while True:
            try:
                reply = await self._exchange(request)
                break
            except Dropped as drop:
                welcome = await self._line.come_back(drop)
            self._resume(welcome, before, request)
            if self._acknowledged >= request.seq:
                before = self.view
            self._crowd.tally.resent += 1  # even if the welcome shows it stored: it must not count again

        if isinstance(reply, Error):
            raise Refusal(reply.code, reply.message)
        self.view = View(reply.game, reply.room, reply.stats)
        if self._acknowledged >= request.seq:
            self._check(check_unmoved, before, self.view)
        elif reply.stale:
            self._crowd.tally.error(Kind.DOUBLED_MOVE, "A new request was answered as one already applied.")
            self._acknowledged = request.seq
        else:
            self._acknowledge(before, request)
        return reply

    async def _exchange(self, request: Request) -> State | Error:
        line, crowd = self._line, self._crowd
        line.wire.send(encode(request))
        if self.cut_next_request:
            self.cut_next_request = False
            line.cut()
        deadline = now() + crowd.plan.timeout
        while True:
            message = await line.receive(deadline)
            if isinstance(message, State | Error) and message.seq == request.seq:
                return message
            self._take_push(message)
            if now() >= deadline:
                crowd.tally.error(Kind.NO_REPLY, f"{request.TYPE} got no reply in {crowd.plan.timeout:g} s.")
                line.cut()
                if crowd.stopping:
                    raise Gone

    def _take_push(self, message: ServerMessage | None) -> None:
        match message:
            case RoomChanged(room):
                self.view = self.view._replace(room=room)
            case State(seq=None):
                self.view = View(message.game, message.room, message.stats)
            case State() | Error():
                self._crowd.tally.error(Kind.WRONG_REPLY, "A reply came that no request was waiting for.")

    def _resume(self, welcome: Welcome, before: View, pending: Request | None) -> None:
        self.view = View(welcome.game, welcome.room, welcome.stats)
        if welcome.seq == self._acknowledged:
            self._check(check_unmoved, before, self.view)
        elif pending and welcome.seq == pending.seq:
            self._acknowledge(before, pending)
        else:
            kind = Kind.LOST_MOVE if welcome.seq < self._acknowledged else Kind.DOUBLED_MOVE
            sentence = f"A welcome is at request {welcome.seq}, but {self._acknowledged} was acknowledged."
            self._crowd.tally.error(kind, sentence)
            self._acknowledged = welcome.seq

    def _acknowledge(self, before: View, request: Request) -> None:
        self._acknowledged = request.seq
        game, room, stats = self.view
        if self._check(check_move, before, request, self.view) and game:
            if game.status in ("won", "lost"):
                self._check(check_record, self._record, game.status, stats)
            elif room:
                self._check(check_score, self._line.player, before, self.view)
        self._record = stats or self._record

    def _check(self, check: Callable[P, None], *arguments: P.args, **keywords: P.kwargs) -> bool:
        try:
            check(*arguments, **keywords)
        except Fault as fault:
            self._crowd.tally.error(fault.kind, str(fault))
            return False
        return True


def kind_of(refusal: Refusal) -> Kind:
    """Bots make only legal moves, so a letter that was tried already was applied behind their back."""
    kinds: dict[str, Kind] = {Code.SLOW_DOWN: Kind.SLOW_DOWN, Code.ALREADY_GUESSED: Kind.DOUBLED_MOVE}
    return kinds.get(refusal.code, Kind.REFUSED)
