import asyncio
import threading
from functools import partial

import pytest

from wordhall.store.sqlite.job_thread import JobThread


@pytest.fixture
def thread():
    thread = JobThread("test")
    yield thread
    thread.finish()


async def test_a_job_that_fails_fails_no_other(thread):
    jobs = [thread.run(partial(int, text)) for text in ("1", "two", "3")]
    first, second, third = await asyncio.gather(*jobs, return_exceptions=True)
    assert (first, type(second), third) == (1, ValueError, 3)


async def test_cancelling_skips_a_job_only_until_it_has_begun(thread):
    begun, go_on, done = threading.Event(), threading.Event(), []

    def slow():
        begun.set()
        go_on.wait(30)
        done.append("begun")

    running, waiting = thread.run(slow), thread.run(partial(done.append, "waiting"))
    await asyncio.to_thread(begun.wait, 30)
    running.cancel()
    waiting.cancel()
    go_on.set()
    await thread.run(partial(done.append, "last"))
    assert done == ["begun", "last"]


async def test_finishing_does_what_was_given_and_takes_no_more(thread):
    done = []
    for number in range(100):
        thread.run(partial(done.append, number))
    thread.finish()
    assert done == list(range(100))
    with pytest.raises(RuntimeError):
        thread.run(print)
