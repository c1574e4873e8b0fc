"""Runs each job on an uploaded list in a fresh process, one at a time and for a limited time."""

import asyncio
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from subprocess import PIPE
from typing import TypeVar, cast

import structlog

from wordhall.hub.limits import SlowDown
from wordhall.words.reading import Unreadable
from wordhall_protocol.errors import Code, Refusal

log = structlog.get_logger()

T = TypeVar("T")

JOB_SECONDS = 20
MOST_WAITING = 40
_COMMAND = [sys.executable, "-P", "-c", "from wordhall.hub.list_worker import main; main()"]


class Workshop:
    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._waiting = 0

    async def run(self, job: Callable[[], T]) -> T:
        if self._waiting >= MOST_WAITING:
            raise SlowDown("Many lists are being read just now. Try again in a moment.")
        self._waiting += 1
        try:
            async with self._turn:
                outcome = await _in_process(job)
        finally:
            self._waiting -= 1
        if isinstance(outcome, Unreadable):
            raise Refusal(Code.BAD_LIST, str(outcome))
        return cast(T, outcome)


async def _in_process(job: Callable[[], object]) -> object:
    process = await asyncio.create_subprocess_exec(*_COMMAND, stdin=PIPE, stdout=PIPE, stderr=PIPE)
    try:
        async with asyncio.timeout(JOB_SECONDS):
            output, errors = await process.communicate(pickle.dumps(job))
        if process.returncode == 0:
            return pickle.loads(output)
        # Only the error's type: its text may quote the player's words.
        last_line = errors.decode(errors="replace").strip().rpartition("\n")[2]
        log.warning("list_reader_failed", reason=last_line.partition(":")[0])
    except TimeoutError:
        log.warning("list_reader_failed", reason="timeout")
    finally:
        with suppress(ProcessLookupError):
            process.kill()
    return Unreadable("That file could not be read; save it as CSV or plain text and try again.")
