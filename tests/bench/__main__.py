"""`make bench`, or `make bench ARGS="wheel churn"` for some of it. Linux only; all load stays on loopback."""

import asyncio
import gc
import os
import subprocess
import sys

import uvloop

from tests.bench import challenges, moves, rooms, scale, side_by_side
from tests.bench.bystander import bystander, rush
from tests.bench.classes import classes
from tests.bench.crowd import CORES
from tests.bench.morning import morning
from tests.bench.speech import speech
from wordhall.cli.process import raise_file_limit

TIME_LIMIT = 600


async def reading():
    await asyncio.to_thread(subprocess.run, [sys.executable, "-m", "tests.bench.reading"], check=True)


BENCHMARKS = [
    side_by_side.peers,
    rooms.room_cost,
    rooms.great_room,
    rooms.wheel,
    rooms.new_round,
    challenges.homework,
    challenges.daily,
    moves.backends,
    moves.large_database,
    scale.thousands,
    scale.loadtest,
    scale.churn,
    bystander,
    rush,
    speech,
    classes,
    morning,
    reading,
]

if __name__ == "__main__":
    by_name = {benchmark.__name__: benchmark for benchmark in BENCHMARKS}
    if not by_name.keys() >= set(sys.argv[1:]):
        sys.exit(f"Choose among: {' '.join(by_name)}")
    raise_file_limit()
    os.sched_setaffinity(0, CORES[-1:])
    gc.disable()  # a pause here would count against the server
    for name in sys.argv[1:] or by_name:
        print(f"\n{name}", flush=True)
        uvloop.run(asyncio.wait_for(by_name[name](), TIME_LIMIT))
        gc.collect()
