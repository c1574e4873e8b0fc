"""Many players at once: steady play, a restart, all games together, and memory after they have gone."""

import asyncio
import json
import os
import signal
import subprocess
import sys
from functools import partial
from random import Random
from time import perf_counter

from tests.bench.crowd import (
    Player,
    cpu_seconds,
    each,
    gather,
    memory_mib,
    on_server_core,
    percentile,
    serving,
)
from tests.bench.rooms import Racer, fill_room, shared_list
from tests.support.process import WORDHALL

PLAYERS = 10_000
ROOM_SIZE = 8
THINK_SECONDS = 4
RECONNECTS_PER_SECOND = 0.01  # for each player
SECONDS = 60
LEAD_SECONDS = 1  # for the driver to start its own tasks, or their lateness would count against the server
VISITS = 50_000

# The real command, but a signal forces a full garbage collection and reports how long that took.
COLLECTING = """
import gc, signal, sys, time
def collect(*_):
    began = time.perf_counter()
    gc.collect()
    print(time.perf_counter() - began, file=sys.stderr, flush=True)
signal.signal(signal.SIGUSR1, collect)
from wordhall.__main__ import main
main()
"""


async def thousands():
    for size in (PLAYERS // 2, PLAYERS):
        print(f"{size:,} players, a quarter of them in races of {ROOM_SIZE}")
        await _crowd(size)


async def _crowd(size):
    with serving(command=[sys.executable, "-c", COLLECTING]) as server:
        pid = server.process.pid
        words = await shared_list(server)
        hosts, players = [], []
        for _ in range(size // 4 // ROOM_SIZE):
            host, racers = await fill_room(server, ROOM_SIZE, list=words, rounds=100, auto=True)
            hosts.append(host)
            players += racers
        players += await gather([server], size - len(players))
        await each(hosts, lambda host: host.ask("next"))

        random, waits, began = Random(1), [], perf_counter() + LEAD_SECONDS
        reconnects = 0

        async def play(player):
            nonlocal reconnects
            due = began + random.random() * THINK_SECONDS
            while due < began + SECONDS:
                await asyncio.sleep(due - perf_counter())
                if await player.move():
                    waits.append(1000 * (perf_counter() - due))  # from when it was due, not when it was sent
                due += THINK_SECONDS
                if random.random() < RECONNECTS_PER_SECOND * THINK_SECONDS:
                    await player.leave()
                    await player.log_in(server)
                    reconnects += 1

        asyncio.get_running_loop().call_later(SECONDS / 2, os.kill, pid, signal.SIGUSR1)
        cpu_before = cpu_seconds(pid)
        await asyncio.gather(*map(play, players))
        print(f"the server's core was {(cpu_seconds(pid) - cpu_before) / SECONDS:.0%} busy")
        spread = ", ".join(f"p{each} {percentile(waits, each):.1f} ms" for each in (50, 99, 100))
        print(f"{len(waits):,} moves and {reconnects:,} reconnects in {SECONDS} s, no error: {spread}")
        print(
            f"a full garbage collection in the middle took {1000 * float(server.errors.read_text()):.0f} ms"
        )

        async def come_back(player):
            stored = player.seq, player.game
            await player.log_in(server)
            if not isinstance(player, Racer):  # whose room may have moved on
                assert (player.seq, player.game) == stored
            await player.move()

        server.kill()
        began = perf_counter()
        server.log.write_bytes(b"")
        await asyncio.to_thread(partial(server.start, preexec_fn=on_server_core))
        await each(players, come_back, at_once=2000)
        print(f"after kill -9, all were back and playing in {perf_counter() - began:.1f} s")
        await each(players, Player.leave)


async def loadtest():
    """How many bots one worker of `wordhall loadtest` drives, in its default mix."""
    for bots in (PLAYERS // 4, PLAYERS // 2, PLAYERS):
        with serving() as server:
            load = (
                f"--players {bots} --think {THINK_SECONDS} --churn {bots * RECONNECTS_PER_SECOND:.0f} --json"
            )
            command = [*WORDHALL, "loadtest", server.url, *load.split()]
            ran = await asyncio.to_thread(subprocess.run, command, capture_output=True, check=False)
        result = json.loads(ran.stdout)
        print(
            f"{bots:,} bots: {result['moves_per_second']:,.0f} moves/s, p99 {result['p99_ms']:.0f} ms,",
            f"{result['errors']} errors; the tool took {result['tool']['cpu_percent']:.0f}% of its core,",
            f"and its own lag was p99 {result['tool']['lag_p99_ms']:.0f} ms",
        )
        if result["tool"]["bottleneck"]:
            print("  and was a bottleneck")
            return


async def churn():
    with serving() as server:

        async def visit(_):
            player = await Player().log_in(server)
            await player.move()
            await player.leave()

        sizes = [memory_mib(server.process.pid)]
        for visits in (VISITS // 10, VISITS - VISITS // 10):
            await each(range(visits), visit)
            sizes.append(memory_mib(server.process.pid))
        print(
            "memory at the start, after {3:,} and after {4:,} visits: {0:.0f}, {1:.0f}, {2:.0f} MiB".format(
                *sizes, VISITS // 10, VISITS
            )
        )
