"""What the bots of one worker share."""

import asyncio
from math import inf
from time import perf_counter as now

from wordhall.loadtest.plan import Plan
from wordhall.loadtest.tally import Outage, Tally
from wordhall.loadtest.wire import Target

LOGINS_AT_ONCE = 256


class Crowd:
    def __init__(self, plan: Plan, target: Target) -> None:
        self.plan, self.target = plan, target
        self.tally = Tally()
        self.measured_from = -inf
        self.stops_at = inf
        self.arrived = self.online = self.away = 0
        # Two gates, so that newcomers whom the server holds back never keep a player from returning.
        self.entrance = asyncio.Semaphore(LOGINS_AT_ONCE)
        self.way_back = asyncio.Semaphore(LOGINS_AT_ONCE)
        self._outage_began = self._first_back = inf

    @property
    def stopping(self) -> bool:
        return self.stops_at < inf

    def note_drop(self) -> None:
        if not self.away:
            self._outage_began, self._first_back = now(), inf
        self.away += 1

    def note_return(self) -> None:
        self.away -= 1
        self._first_back = min(self._first_back, now())
        if not self.away:
            self.tally.outages.append(Outage(self._outage_began, self._first_back, now()))
