"""Runs heavy jobs in another process, one at a time and each with limited CPU time and memory."""

import asyncio
import os
import pickle
import signal
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from tempfile import TemporaryDirectory
from typing import Literal, TypeVar, cast

from wordhall.hub.session.connection import Connection, Disconnected
from wordhall.hub.session.limits import SlowDown
from wordhall.sentences import say
from wordhall_protocol.errors import Code, Refusal

T = TypeVar("T")
Cause = Literal["busy", "tooLarge", "fault"]

CPU_SECONDS = 20  # which a job has in full, however busy the machine is
LONGEST_SECONDS = 120
IDLE_SECONDS = 5
MOST_WAITING = 100
_COMMAND = [sys.executable, "-P", "-m", "wordhall.hub.background.worker_process"]


class JobFailed(Refusal):
    def __init__(self, cause: Cause, error: str | None = None) -> None:
        """`error` is only the type of the job's error, whose text may quote a player's words."""
        super().__init__(Code.UNAVAILABLE if cause == "busy" else Code.NOT_NOW, say(f"job.{cause}"))
        self.cause, self.reason = cause, error or ("crash" if cause == "fault" else "timeout")


async def start_process(environment: dict[str, str]) -> Process:
    return await asyncio.create_subprocess_exec(
        *_COMMAND, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, env=environment
    )


class Worker:
    """The process stays for as long as jobs keep coming, since its start takes far longer than most jobs."""

    def __init__(self, idle_seconds: float = IDLE_SECONDS) -> None:
        self._idle_seconds = idle_seconds
        self._turn = asyncio.Lock()
        self._waiting: set[Connection | None] = set()
        self._process: Process | None = None
        self._scratch: TemporaryDirectory[str] | None = None
        self._idle: asyncio.TimerHandle | None = None

    async def run(self, job: Callable[[], T], client: Connection | None = None) -> T:
        """The job's result, or its `Unreadable`. A client that has hung up takes nobody's place or time."""
        if sum(not each or each.open for each in self._waiting) >= MOST_WAITING:
            raise SlowDown(say("limit.files"))
        self._waiting.add(client)
        try:
            async with self._turn:
                if client and not client.open:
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
            async with asyncio.timeout(LONGEST_SECONDS):
                error, outcome = await self._exchange(job)
            if error:
                raise JobFailed("tooLarge" if error == "MemoryError" else "fault", error)
        except BaseException as error:
            self._stop()
            if isinstance(error, OSError):  # a time-out, or no room for another process
                raise JobFailed("busy") from None
            raise
        self._idle = asyncio.get_running_loop().call_later(self._idle_seconds, self._stop)
        return outcome

    async def _exchange(self, job: Callable[[], object]) -> tuple[str | None, object]:
        if self._process is None or self._process.returncode is not None:
            self._stop()
            # Its temporary files hold pupils' results, and it can't remove them once it is killed.
            self._scratch = TemporaryDirectory(prefix="wordhall-", ignore_cleanup_errors=True)
            self._process = await start_process(os.environ | {"TMPDIR": self._scratch.name})
        process = self._process
        cast(asyncio.StreamWriter, process.stdin).write(pickle.dumps((job, CPU_SECONDS)))
        answers = cast(asyncio.StreamReader, process.stdout)
        try:
            size = int.from_bytes(await answers.readexactly(8))
            return cast(tuple[str | None, object], pickle.loads(await answers.readexactly(size)))
        except EOFError:
            status = await process.wait()
            out_of_time = sys.platform != "win32" and status == -signal.SIGPROF
            raise JobFailed("tooLarge" if out_of_time else "fault") from None

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
        if self._scratch:
            self._scratch.cleanup()
