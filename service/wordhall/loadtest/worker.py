"""A process full of bots. It answers each phase that it is sent with a sample, and ends with its pipe."""

import asyncio
import gc
import random
import signal
from collections.abc import Callable, Coroutine
from contextlib import suppress
from multiprocessing.connection import Connection
from time import perf_counter as now
from time import process_time
from typing import Any

from wordhall.loadtest.bot import Bot
from wordhall.loadtest.crowd import Crowd
from wordhall.loadtest.plan import Party, Plan
from wordhall.loadtest.tactics import Table
from wordhall.loadtest.tally import Phase, Sample, Tally
from wordhall.loadtest.wire import Target

RunLoop = Callable[[Coroutine[Any, Any, Any]], Any]

BEAT_SECONDS = 0.01


def work(run_loop: RunLoop, plan: Plan, target: Target, parties: list[Party], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the first process's to handle
    gc.disable()  # a collection would pass for the server's latency; bots leave no cycles behind
    with suppress(EOFError, ConnectionError):
        run_loop(Worker(Crowd(plan, target), parties).serve(pipe))


class Worker:
    def __init__(self, crowd: Crowd, parties: list[Party]) -> None:
        self._crowd, self._parties = crowd, parties
        self._bots: list[Bot] = []

    async def serve(self, pipe: Connection) -> None:
        crowd = self._crowd
        pipe.send(None)  # ready
        phase, cpu = await asyncio.to_thread(pipe.recv), process_time()
        playing = asyncio.create_task(self._play())
        tasks = [playing, asyncio.create_task(self._beat())]
        while True:
            for task in tasks:
                if task.done():
                    task.result()  # a mistake in the tool must not pass for a quiet run
            tally, crowd.tally = crowd.tally, Tally()
            spent, cpu = process_time() - cpu, process_time()
            pipe.send(Sample(tally, spent, crowd.arrived, crowd.online, crowd.away, playing.done()))
            earlier, phase = phase, await asyncio.to_thread(pipe.recv)
            if phase is not earlier:
                self._enter(phase)

    def _enter(self, phase: Phase) -> None:
        if phase is Phase.MEASURE:
            self._crowd.measured_from = now()
        else:
            self._crowd.stops_at = now()

    async def _play(self) -> None:
        crowd, began = self._crowd, now()
        games = []
        for party in self._parties:
            await asyncio.sleep(began + party.arrives - now())
            if crowd.stopping:
                break
            table = Table(party.game)
            bots = [Bot(crowd, table, place) for place in range(party.size)]
            self._bots += bots
            games += [asyncio.create_task(bot.play()) for bot in bots]
        await asyncio.gather(*games)
        # Only now, so that nobody's last move has to wait behind the others' leaving.
        await asyncio.gather(*(bot.tidy_up() for bot in self._bots))
        for bot in self._bots:
            if bot.line.online:
                bot.line.wire.close()

    async def _beat(self) -> None:
        """Measure how late this loop runs, and deal out the churn, until it is time to wake the bots."""
        crowd, owed = self._crowd, 0.0
        while not crowd.stopping:
            asleep = now()
            await asyncio.sleep(BEAT_SECONDS)
            crowd.tally.lag.record(now() - asleep - BEAT_SECONDS)
            owed += (now() - asleep) * crowd.plan.churn * len(self._bots) / crowd.plan.players
            for bot in random.sample(self._bots, min(int(owed), len(self._bots))):
                self._churn(bot)
            owed %= 1
        for count, bot in enumerate(self._bots):
            if bot.line.online:
                bot.line.wire.wake()
            if count % 100 == 0:  # a few at a time, since last replies are still being timed
                await asyncio.sleep(0)

    def _churn(self, bot: Bot) -> None:
        """Half of the cuts fall just after a request, where a move is most easily lost or doubled."""
        if random.random() < 0.5 and not bot.seat.cut_next_request:
            bot.seat.cut_next_request = True
        else:
            bot.line.cut()
