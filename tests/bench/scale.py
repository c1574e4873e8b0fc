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
from tests.support.process import WORDHALL

PLAYERS = 10_000
THINK_SECONDS = 4
RECONNECTS_PER_SECOND = 100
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
from wordhall.cli.main import main
main()
"""


async def ten_thousand():
    with serving(command=[sys.executable, "-c", COLLECTING]) as server:
        pid = server.process.pid
        await gather([server], 1)
        before = memory_mib(pid)
        players = await gather([server], PLAYERS)
        print(f"memory: {(memory_mib(pid) - before) * 1024 / PLAYERS:.1f} KiB a player in a game")

        random, waits, began = Random(1), [], perf_counter() + LEAD_SECONDS
        reconnects = 0

        async def play(player):
            nonlocal reconnects
            due = began + random.random() * THINK_SECONDS
            while due < began + SECONDS:
                await asyncio.sleep(due - perf_counter())
                await player.move()
                waits.append(1000 * (perf_counter() - due))  # from when it was due, not from when it was sent
                due += THINK_SECONDS
                if random.random() < RECONNECTS_PER_SECOND * THINK_SECONDS / PLAYERS:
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
            assert (player.seq, player.game) == stored
            await player.move()

        server.kill()
        began = perf_counter()
        server.log.write_bytes(b"")
        await asyncio.to_thread(partial(server.start, preexec_fn=on_server_core))
        await each(players, come_back, at_once=2000)
        print(f"after kill -9, all {PLAYERS:,} had made another move in {perf_counter() - began:.1f} s")
        await each(players, Player.leave)


async def mixed():
    """`wordhall loadtest` itself, on this core."""
    for mix in ("quest,hangman,dice,race", "quest,hangman,dice,race,wheel,challenge"):
        with serving() as server:
            load = f"--players {PLAYERS} --think {THINK_SECONDS} --churn {RECONNECTS_PER_SECOND}"
            running = asyncio.to_thread(
                subprocess.run,
                [
                    *WORDHALL,
                    "loadtest",
                    server.url,
                    *load.split(),
                    "--seconds",
                    str(SECONDS),
                    "--mix",
                    mix,
                    "--json",
                ],
                capture_output=True,
                check=False,
            )
            began = perf_counter()
            result = json.loads((await running).stdout)
            busy = cpu_seconds(server.process.pid) / (perf_counter() - began)
        spread = ", ".join(f"{each} {result[f'{each}_ms']:.0f} ms" for each in ("p50", "p99", "max"))
        print(
            f"{mix}: {result['moves_per_second']:,.0f} moves/s, {spread}; errors: {result['error_examples']}"
        )
        print(f"  the server's core was {busy:.0%} busy; the tool: {result['tool']}")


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
