"""Many players at once: steady play, a restart, a room, and memory after they have gone."""

import asyncio
import os
import signal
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

PLAYERS = 10_000
THINK_SECONDS = 4
RECONNECTS_PER_SECOND = 100
SECONDS = 60
LEAD_SECONDS = 1  # for the driver to start its own tasks, or their lateness would count against the server
RACERS = 1000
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


async def room():
    with serving() as server:
        host = await Player().log_in(server)
        code = (await host.ask("host", list="animals", rounds=10))["room"]["code"]
        players = [Player() for _ in range(RACERS + 1)]

        async def join(number):
            await players[number].log_in(server, f"Player {number}")
            await players[number].ask("join", code=code)

        for label, numbers in [("300", range(300)), ("the rest", range(300, len(players)))]:
            began = perf_counter()
            await each(numbers, join, at_once=300)
            print(f"{label} joined in {perf_counter() - began:.1f} s")
        deaf = players.pop()
        deaf.transport.pause_reading()
        times = [await _time_next(host, players, number) for number in range(1, 11)]
        spread = f"median {percentile(times, 50):.0f} ms, worst {max(times):.0f} ms"
        print(f"a new round reached the last of {RACERS:,} players, with one more not reading: {spread}")
        await each([host, deaf, *players], Player.leave)


async def _time_next(host, players, number):
    waiting, everyone_has_it = set(players), asyncio.Event()

    def note(player, push):
        if push.get("game") and push["room"]["round"] == number:
            waiting.discard(player)
            if not waiting:
                everyone_has_it.set()

    for player in players:
        player.on_push = partial(note, player)
    await asyncio.sleep(1)  # as a class would look at the reveal
    began = perf_counter()
    await asyncio.gather(host.ask("next"), everyone_has_it.wait())
    took = 1000 * (perf_counter() - began)
    await each(players, lambda player: player.ask("guess", letter="e"), at_once=RACERS)
    await host.ask("next")
    return took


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
