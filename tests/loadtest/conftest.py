import asyncio
import json
import os
import signal
from contextlib import suppress
from subprocess import PIPE

import pytest

from tests.support.process import WORDHALL, ServerProcess, clean_environment


@pytest.fixture(scope="package")
def open_server(tmp_path_factory):
    """One real server without rate limits, for the tests that leave it running."""
    server = ServerProcess(tmp_path_factory.mktemp("server"), "--rate-limit", 0).start()
    yield server
    server.kill()
    server.assert_no_traceback()


class Run:
    """The real command, in a process group of its own, as a shell would start it."""

    def __init__(self, process):
        self.process = process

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
async def load():
    runs = []

    async def start(url, options):
        process = await asyncio.create_subprocess_exec(
            *[*WORDHALL, "loadtest", url, *options.split()],
            stdout=PIPE,
            stderr=PIPE,
            env=clean_environment(),
            start_new_session=True,
        )
        runs.append(Run(process))
        return runs[-1]

    yield start
    for run in runs:
        if not hasattr(run, "status"):
            with suppress(ProcessLookupError):
                os.killpg(run.process.pid, signal.SIGKILL)
            await run.process.communicate()
