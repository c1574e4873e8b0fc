"""The p99 of 10,000 bots in the load test's default mix, against several checkouts in turn.

python -m tests.bench.mix . ../another-checkout
"""

import json
import os
import subprocess
import sys
from statistics import median

from tests.bench.crowd import CORES, serving
from tests.bench.turns import command_in
from wordhall.cli.process import raise_file_limit

RUNS = 3
LOAD = "--players 10000 --think 4 --churn 100 --json"


def p99_in(checkout):
    """Each brings its own load test, which knows its rules."""
    command = command_in(checkout)
    with serving("--durability", "power", command=command) as server:
        ran = subprocess.run(
            [*command, "loadtest", server.url, *LOAD.split()], capture_output=True, check=False
        )
    result = json.loads(ran.stdout)
    print(
        checkout, {key: result[key] for key in ("moves_per_second", "p99_ms", "errors", "tool")}, flush=True
    )
    return result["p99_ms"]


if __name__ == "__main__":
    raise_file_limit()
    os.sched_setaffinity(0, CORES[-1:])
    runs = [[p99_in(checkout) for checkout in sys.argv[1:]] for _ in range(RUNS)]
    for place, checkout in enumerate(sys.argv[1:]):
        p99, ratio = median(run[place] for run in runs), median(run[place] / run[0] for run in runs)
        print(f"{checkout}: p99 {p99:.0f} ms, {ratio:.2f} × the first")
