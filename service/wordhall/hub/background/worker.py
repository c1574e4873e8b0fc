"""Runs heavy jobs in another process, one at a time and each for a limited time."""

import asyncio
import pickle
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, cast

from wordhall.hub.session.connection import Connection, Disconnected
from wordhall.hub.session.limits import SlowDown
from wordhall_protocol.sentences import say

T = TypeVar("T")

JOB_SECONDS = 20
IDLE_SECONDS = 5
MOST_WAITING = 100
_COMMAND = [sys.executable, "-P", "-m", "wordhall.hub.background.worker_process"]


class JobFailed(Exception):
    """It holds only the type of the job's error, whose text may quote a player's words."""


class Worker:
    """The process stays for as long as jobs keep coming, since its start takes far longer than most jobs."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._waiting: set[Connection] = set()
        self._process: Process | None = None
        self._idle: asyncio.TimerHandle | None = None

    async def run(self, job: Callable[[], T], client: Connection) -> T:
        """The job's result, or its `Unreadable`. A client that has hung up takes nobody's place or time."""
        if sum(each.open for each in self._waiting) >= MOST_WAITING:
            raise SlowDown(say("limit.files"))
        self._waiting.add(client)
        try:
            async with self._turn:
                if not client.open:
                    raise Disconnected
                outcome = await self._in_process(job)
        finally:
            self._waiting.remove(client)
        if isinstance(outcome, Exception):
            raise outcome
        return cast(T, outcome)

    async def close(self) -> None:
        if process := self._process:
            self._stop()
            await process.wait()

    async def _in_process(self, job: Callable[[], object]) -> object:
        if self._idle:
            self._idle.cancel()
        try:
            async with asyncio.timeout(JOB_SECONDS):
                failure, outcome = await self._exchange(job)
            if failure:
                raise JobFailed(failure)
        except BaseException as error:
            self._stop()
            if isinstance(error, (TimeoutError, EOFError, ConnectionError)):
                raise JobFailed("timeout" if isinstance(error, TimeoutError) else "crash") from None
            raise
        self._idle = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._stop)
        return outcome

    async def _exchange(self, job: Callable[[], object]) -> tuple[str | None, object]:
        if self._process is None or self._process.returncode is not None:
            pipes = {"stdin": PIPE, "stdout": PIPE, "stderr": DEVNULL}
            self._process = await asyncio.create_subprocess_exec(*_COMMAND, **pipes)  # type: ignore[arg-type]
        cast(asyncio.StreamWriter, self._process.stdin).write(pickle.dumps(job))
        answers = cast(asyncio.StreamReader, self._process.stdout)
        size = int.from_bytes(await answers.readexactly(8))
        return cast(tuple[str | None, object], pickle.loads(await answers.readexactly(size)))

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
