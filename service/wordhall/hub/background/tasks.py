"""The hub's background tasks. One that fails is logged, and stops nothing else."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine

import structlog

from wordhall.problems import Problem
from wordhall.store.database import OutcomeUnknown, Unavailable

log = structlog.get_logger()

Job = Callable[[], Awaitable[object]]


class BackgroundTasks:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    def once(self, job: Job) -> None:
        self._start(run_chore(job))

    def repeat(self, job: Job, *, every: float) -> None:
        async def again_and_again() -> None:
            while True:
                await asyncio.sleep(every)
                await run_chore(job)

        self._start(again_and_again())

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _start(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


async def run_chore(job: Job) -> None:
    try:
        await job()
    except (Unavailable, OutcomeUnknown, Problem):
        pass  # each is logged where it arises, and the next turn tries again
    except Exception:
        log.exception("chore_failed")
