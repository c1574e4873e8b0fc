"""The CPU that a move costs in several checkouts. They take short turns, so that drift falls on all alike.

python -m tests.bench.turns . ../another-checkout
"""

import asyncio
import gc
import os
import sys
from collections import Counter, deque
from contextlib import ExitStack
from pathlib import Path
from random import Random
from time import perf_counter

import uvloop

from tests.bench.crowd import CORES, cpu_seconds, gather, saturate, serving
from tests.support.process import patched_command

TURNS, TURN_SECONDS, STEADY_RATE = 60, 0.2, 2500


def command_in(checkout):
    folders = [
        str(Path(checkout, part).resolve(strict=True)) for part in ("protocol", "service", "webclient")
    ]
    return patched_command(f"import sys; sys.path[:0] = {folders!r}")


async def steady(crowd, seconds):
    """As a great crowd plays: the moves come one by one, each from a player who has been idle for a while."""
    began, moves = perf_counter(), []
    while (elapsed := perf_counter() - began) < seconds:
        while len(moves) < elapsed * STEADY_RATE:
            crowd.rotate()
            moves.append(asyncio.ensure_future(crowd[0].move()))
        await asyncio.sleep(0)
    await asyncio.gather(*moves)
    return len(moves)


async def main(checkouts):
    with ExitStack() as stack:
        servers = [stack.enter_context(serving(command=command_in(each))) for each in checkouts]
        for load, clients in ((saturate, 200), (steady, 2000)):
            costs = await costs_under(load, {each: deque(await gather([each], clients)) for each in servers})
            for checkout, cost in zip(checkouts, costs, strict=True):
                print(f"{load.__name__}, {checkout}: {1e6 * cost:.1f} µs a move, {cost / costs[0]:.3f} ×")


async def costs_under(load, crowds):
    for crowd in crowds.values():
        await load(crowd, 0.5)
    before, moves, random = {each: cpu_seconds(each.process.pid) for each in crowds}, Counter(), Random(1)
    for _ in range(TURNS):
        for server in random.sample(list(crowds), len(crowds)):
            moves[server] += await load(crowds[server], TURN_SECONDS)
    return [(cpu_seconds(each.process.pid) - before[each]) / moves[each] for each in crowds]


if __name__ == "__main__":
    os.sched_setaffinity(0, CORES[-1:])
    gc.disable()
    uvloop.run(main(sys.argv[1:]))
