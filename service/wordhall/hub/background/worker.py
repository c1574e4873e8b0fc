"""Runs each heavy job in a fresh process, one at a time and for a limited time."""

import asyncio
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from subprocess import PIPE
from typing import TypeVar, cast

from wordhall.hub.session.limits import SlowDown

T = TypeVar("T")

JOB_SECONDS = 20
MOST_WAITING = 40
_COMMAND = [sys.executable, "-P", "-m", "wordhall.hub.background.worker_process"]


class JobFailed(Exception):
    """It holds only the type of the job's error, whose text may quote a player's words."""


class Worker:
    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._waiting = 0

    async def run(self, job: Callable[[], T]) -> T:
        """The job's result, or its `Unreadable`."""
        if self._waiting >= MOST_WAITING:
            raise SlowDown("Many files are being worked on just now. Try again in a moment.")
        self._waiting += 1
        try:
            async with self._turn:
                outcome = await _in_process(job)
        finally:
            self._waiting -= 1
        if isinstance(outcome, Exception):
            raise outcome
        return cast(T, outcome)


async def _in_process(job: Callable[[], object]) -> object:
    process = await asyncio.create_subprocess_exec(*_COMMAND, stdin=PIPE, stdout=PIPE, stderr=PIPE)
    try:
        async with asyncio.timeout(JOB_SECONDS):
            output, errors = await process.communicate(pickle.dumps(job))
    except TimeoutError:
        raise JobFailed("timeout") from None
    finally:
        with suppress(ProcessLookupError):
            process.kill()
    if process.returncode:
        last_line = errors.decode(errors="replace").strip().rpartition("\n")[2]
        raise JobFailed(last_line.partition(":")[0])
    return pickle.loads(output)
