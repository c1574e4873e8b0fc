import asyncio
import json
import os
import signal
from contextlib import suppress
from subprocess import PIPE

import pytest

from tests.support.process import ServerProcess, clean_environment, patched_command

# The time for measuring can't run out until the test allows that, by making a file.
TIMEKEEPER = """
import os, wordhall.loadtest.run as run
def time_left(history, usual=run._time_left):
    held = history.phase is run.Phase.MEASURE and not os.path.exists("may end")
    return max(1, usual(history)) if held else usual(history)
run._time_left = time_left"""


@pytest.fixture(scope="package")
def open_server(tmp_path_factory):
    """One real server without rate limits, for the tests that leave it running."""
    server = ServerProcess(tmp_path_factory.mktemp("server"), "--rate-limit", 0, forked=True).start()
    yield server
    server.kill()
    server.assert_no_traceback()


class Run:
    """The real command, in a process group of its own, as a shell would start it."""

    def __init__(self, process, folder):
        self.process, self._folder = process, folder

    def let_time_run_out(self):
        (self._folder / "may end").touch()

    def press_ctrl_c(self):
        os.killpg(self.process.pid, signal.SIGINT)

    async def end(self):
        """Workers hold the same pipes, so this returns only when none is left."""
        self.output, self.said = (each.decode() for each in await self.process.communicate())
        self.status = self.process.returncode
        assert "Traceback" not in self.said, self.said
        return self

    async def result(self):
        return json.loads((await self.end()).output)


@pytest.fixture
async def load(tmp_path):
    runs = []

    async def start(url, options):
        process = await asyncio.create_subprocess_exec(
            *[*patched_command(TIMEKEEPER), "loadtest", url, *options.split()],
            stdout=PIPE,
            stderr=PIPE,
            env=clean_environment(),
            cwd=tmp_path,
            start_new_session=True,
        )
        runs.append(Run(process, tmp_path))
        return runs[-1]

    yield start
    for run in runs:
        if not hasattr(run, "status"):
            with suppress(ProcessLookupError):
                os.killpg(run.process.pid, signal.SIGKILL)
            await run.process.communicate()
