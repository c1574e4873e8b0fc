"""The worker processes of a run. None outlives the `with` block, or the process that made it."""

import multiprocessing
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

from wordhall.loadtest.plan import Plan
from wordhall.loadtest.tally import Phase, Sample
from wordhall.loadtest.wire import Target
from wordhall.loadtest.worker import RunLoop, work
from wordhall.problems import Problem

ANSWER_SECONDS = 60
EXIT_SECONDS = 1
SPARE_FILES = 64


class Team:
    def __init__(self, pipes: list[Connection]) -> None:
        self._pipes = pipes
        self._answers()  # each says when it is ready

    def sample(self, phase: Phase) -> list[Sample]:
        """What each worker has seen since the last call. From now on they are in `phase`."""
        for pipe in self._pipes:
            with suppress(OSError):  # its answer will be missed
                pipe.send(phase)
        return self._answers()

    def _answers(self) -> list[Any]:
        with suppress(EOFError, OSError):
            if all(pipe.poll(ANSWER_SECONDS) for pipe in self._pipes):
                return [pipe.recv() for pipe in self._pipes]
        raise Problem("A worker process of the load test stopped, so there is no result.")


@contextmanager
def hire(plan: Plan, target: Target, run_loop: RunLoop) -> Iterator[Team]:
    shares = plan.shares()
    _allow_sockets(max(sum(party.size for party in share) for share in shares))
    context = multiprocessing.get_context("spawn")  # a forked worker would hold the others' pipes open
    with ExitStack() as exits, ExitStack() as closes:
        pipes = []
        for share in shares:
            ours, theirs = context.Pipe()
            process = context.Process(target=work, args=(run_loop, plan, target, share, theirs))
            # The worker inherits this, which keeps Ctrl+C from it while it is still loading.
            handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
            with theirs:
                process.start()
            signal.signal(signal.SIGINT, handler)
            exits.callback(_see_out, process)
            pipes.append(closes.enter_context(ours))
        yield Team(pipes)


def _see_out(process: BaseProcess) -> None:
    process.join(EXIT_SECONDS)
    process.kill()
    process.join()


def _allow_sockets(count: int) -> None:
    """Raise the limit on open files, which workers inherit."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # A reconnect can open its socket before the old one has closed, so more is better.
    for wanted in (2 * count + SPARE_FILES, hard, count + SPARE_FILES):
        if wanted >= count + SPARE_FILES:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
                return
    raise Problem(f"One process may not open {count:,} sockets here; add --workers or raise `ulimit -n`.")
