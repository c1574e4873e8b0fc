"""A thread that does jobs for the event loop, one at a time and in order.

An executor does the same through two futures and several locks, which cost as much as a small commit.
"""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")


class JobThread:
    def __init__(self, name: str) -> None:
        self._jobs: SimpleQueue[tuple[Callable[[], Any], asyncio.Future[Any]] | None] = SimpleQueue()
        self._finishing = False
        self._thread = threading.Thread(target=self._work, name=name, daemon=True)
        self._thread.start()

    def run(self, job: Callable[[], T]) -> asyncio.Future[T]:
        """Cancelling the future skips the job, unless it has begun."""
        if self._finishing:
            raise RuntimeError("This thread takes no more jobs.")
        future = asyncio.get_running_loop().create_future()
        self._jobs.put((job, future))
        return future

    def finish(self) -> None:
        """Blocks until the jobs that were given are done."""
        self._finishing = True
        self._jobs.put(None)
        self._thread.join()

    def _work(self) -> None:
        for job, future in iter(self._jobs.get, None):
            if not future.cancelled():
                with suppress(RuntimeError):  # the loop has closed, so nobody is waiting
                    future.get_loop().call_soon_threadsafe(_settle, future, *_outcome_of(job))
            del job, future  # or an idle thread would hold on to them


def _outcome_of(job: Callable[[], Any]) -> tuple[Any, Exception | None]:
    try:
        return job(), None
    except Exception as error:
        return None, error


def _settle(future: asyncio.Future[Any], result: Any, error: Exception | None) -> None:
    if future.cancelled():
        return
    if error:
        future.set_exception(error)
    else:
        future.set_result(result)
