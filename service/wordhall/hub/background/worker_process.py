"""The worker's process: a job from standard input, and its result or `Unreadable` to standard output.

It stands apart from `worker.py`, whose imports would slow every start.
"""

import os
import pickle
import sys
from contextlib import suppress

from wordhall.words.reading import Unreadable

MOST_MEMORY = 1 << 30

if __name__ == "__main__":
    if sys.platform != "win32":
        import resource

        os.nice(10)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    job = pickle.load(sys.stdin.buffer)
    try:
        outcome = job()
    except Unreadable as error:
        outcome = error
    pickle.dump(outcome, sys.stdout.buffer)
