"""One player. Its moves fall due on a schedule that slow replies can't put off, and are timed from then."""

import random
from contextlib import suppress
from math import inf
from time import perf_counter as now

from wordhall.loadtest.crowd import Crowd
from wordhall.loadtest.line import Gone, Line
from wordhall.loadtest.plan import IN_PARTIES
from wordhall.loadtest.referee import View
from wordhall.loadtest.seat import Seat, kind_of
from wordhall.loadtest.tactics import Table, choose
from wordhall_protocol.base import Request
from wordhall_protocol.errors import Code, Refusal
from wordhall_protocol.rooms import DeleteRoom

TIMER_GRAIN = 0.001  # waiting out less than this would spin
PAUSE_SECONDS = 0.25  # with no think time, after a refusal or with no move to make


class Bot:
    def __init__(self, crowd: Crowd, table: Table, place: int) -> None:
        self.line = Line(crowd, f"Bot {place + 1}")
        self.seat = Seat(crowd, self.line)
        self._crowd, self._table = crowd, table
        self._hosting = table.game in IN_PARTIES and place == 0
        self._due = inf

    async def play(self) -> None:
        crowd = self._crowd
        with suppress(Gone):
            await self._arrive()
            self._due = now() + random.uniform(0, crowd.plan.think)
            while await self._rest(self._due):
                await self._take_turn()
                self._schedule()
        if crowd.stopping and crowd.plan.think:
            self._skip_to(crowd.stops_at, missed=True)

    async def tidy_up(self) -> None:
        if self._hosting and self.seat.view.room and self.line.online:
            self.seat.cut_next_request = False
            with suppress(Gone, Refusal):
                await self.seat.request(DeleteRoom(self.seat.view.room.code))

    async def _arrive(self) -> None:
        """Apart from `play`, whose frame would keep the whole welcome alive for the length of the run."""
        lists = (await self.line.log_in()).lists
        self._table.list = lists[0].id if lists else ""

    async def _take_turn(self) -> None:
        crowd, seat = self._crowd, self.seat
        before = seat.view
        request = choose(before, self._table, self.line.player, hosting=self._hosting)
        if request is None:
            if not crowd.plan.think:
                await seat.listen(now() + PAUSE_SECONDS)
            return
        due = min(self._due, now())
        churned = seat.cut_next_request
        try:
            reply = await seat.request(request)
        except Refusal as refusal:
            await self._refused(request, refusal, before)
            return
        crowd.tally.moves[self._table.game] += 1
        if not churned:  # the bot threw that reply away itself, so the wait is timed as a reconnect
            crowd.tally.latency.record(now() - max(due, crowd.measured_from))
        if self._hosting and (opened := reply.room or reply.challenge):
            self._table.code = opened.code

    async def _refused(self, request: Request, refusal: Refusal, before: View) -> None:
        crowd, seat = self._crowd, self.seat
        if refusal.code in (Code.NOT_NOW, Code.NOT_YOUR_TURN) and before.room:
            # Fair, if the round ended while the move was on its way. A push then says so.
            deadline = now() + crowd.plan.timeout
            while seat.view.game == before.game and now() < deadline:
                await seat.listen(deadline)
            if seat.view.game != before.game:
                return
        crowd.tally.error(kind_of(refusal), f"{request.TYPE} got {refusal.code}: {refusal.message}")
        if not crowd.plan.think:
            await self._rest(now() + PAUSE_SECONDS)

    async def _rest(self, until: float) -> bool:
        """Listen until then. False if the run is over."""
        while not self._crowd.stopping and until - now() > TIMER_GRAIN:
            await self.seat.listen(until)
        return not self._crowd.stopping

    def _schedule(self) -> None:
        if not self._crowd.plan.think:
            self._due = now()
            return
        self._due += self._think()
        self._skip_to(self._crowd.measured_from, missed=False)  # the ramp's arrears are not carried over
        self._skip_to(self.line.back_at, missed=True)  # nobody plays an outage's worth of moves at once

    def _skip_to(self, moment: float, *, missed: bool) -> None:
        while self._due < moment:
            self._due += self._think()
            self._crowd.tally.missed += missed

    def _think(self) -> float:
        return self._crowd.plan.think * random.uniform(0.5, 1.5)
