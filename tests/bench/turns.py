"""The CPU that a move costs in several checkouts. They take short turns, so that drift falls on all alike.

python -m tests.bench.turns . ../another-checkout
"""

import gc
import os
import sys
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from random import Random

import uvloop

from tests.bench.crowd import CORES, cpu_seconds, gather, saturate, serving
from tests.support.process import patched_command

CLIENTS, TURNS, TURN_SECONDS = 200, 40, 0.2


def command_in(checkout):
    folders = [
        str(Path(checkout, part).resolve(strict=True)) for part in ("protocol", "service", "webclient")
    ]
    return patched_command(f"import sys; sys.path[:0] = {folders!r}")


async def main(checkouts):
    with ExitStack() as stack:
        servers = [stack.enter_context(serving(command=command_in(each))) for each in checkouts]
        crowds = {server: await gather([server], CLIENTS) for server in servers}
        for crowd in crowds.values():
            await saturate(crowd, 1)
        before, moves, random = (
            {each: cpu_seconds(each.process.pid) for each in servers},
            Counter(),
            Random(1),
        )
        for _ in range(TURNS):
            for server in random.sample(servers, len(servers)):
                moves[server] += await saturate(crowds[server], TURN_SECONDS)
        costs = [(cpu_seconds(each.process.pid) - before[each]) / moves[each] for each in servers]
    for checkout, cost in zip(checkouts, costs, strict=True):
        print(f"{checkout}: {1e6 * cost:.1f} µs a move, {cost / costs[0]:.3f} × the first")


if __name__ == "__main__":
    os.sched_setaffinity(0, CORES[-1:])
    gc.disable()
    uvloop.run(main(sys.argv[1:]))
