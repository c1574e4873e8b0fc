"""The worker's process: jobs from standard input, and the outcome of each to standard output.

It stands apart from `worker.py`, whose imports would slow every start.
"""

import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from wordhall.problems import Unreadable

MOST_MEMORY = 1 << 30


def _outcome_of(job: Callable[[], object], cpu_seconds: float) -> tuple[str | None, object]:
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, cpu_seconds)  # its signal ends the process
    try:
        return None, job()
    except Unreadable as error:
        return None, error
    except Exception as error:
        return type(error).__name__, None


if __name__ == "__main__":
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
        answer = pickle.dumps(_outcome_of(*pickle.load(sys.stdin.buffer)))
        sys.stdout.buffer.write(len(answer).to_bytes(8) + answer)
        sys.stdout.buffer.flush()
