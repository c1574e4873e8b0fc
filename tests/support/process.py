"""The real `wordhall` command, and a server run by it on a free loopback port."""

import asyncio
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.forked import Forked

WORDHALL = [sys.executable, "-m", "wordhall"]
PATIENCE = 30


def clean_environment(**more):
    return {name: value for name, value in os.environ.items() if not name.startswith("WORDHALL_")} | more


def patched_command(statement):
    """The real command, in a new interpreter that runs the statement first."""
    return [sys.executable, "-c", f"{statement}\nfrom wordhall.__main__ import main; main()"]


def wordhall(*arguments, input="", env=None, **options):
    """Run a command to its end."""
    arguments, environment = [*map(str, arguments)], clean_environment(**env or {})
    if env or options:
        streams = {"input": input, "capture_output": True, "encoding": "utf-8", **options}
        return subprocess.run([*WORDHALL, *arguments], env=environment, timeout=120, check=False, **streams)
    with TemporaryDirectory() as scratch:
        typed, *printed = (Path(scratch, name) for name in ("stdin", "stdout", "stderr"))
        typed.write_text(input, encoding="utf-8")
        status = Forked(arguments, environment, Path.cwd(), typed, *printed).wait(120)
        return subprocess.CompletedProcess(arguments, status, *(each.read_text("utf-8") for each in printed))


def sentence_of(result):
    """What a command that must fail said, which has to be one plain line."""
    assert result.returncode > 0, result
    (line,) = result.stderr.splitlines()
    return line


def wait_for(condition, what="the condition"):
    """Poll something in another process until it is truthy, and return it."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result


async def eventually(condition, what="the condition"):
    """Like `wait_for`, while the event loop runs on."""
    return await asyncio.to_thread(wait_for, condition, what)


class ServerProcess:
    """Keeps its port and data across restarts. Its log goes to a file, which never blocks.

    A `prelude` is a statement that runs before the command, to plant a bug or hand over its clock.
    """

    def __init__(self, folder, *options, command=WORDHALL, prelude="", env=None, forked=False):
        folder.mkdir(parents=True, exist_ok=True)
        self.data, self.log, self.errors = folder / "data", folder / "log", folder / "errors"
        self.options, self.prelude, self.env = list(map(str, options)), prelude, env or {}
        self.command = patched_command(prelude) if prelude else command
        self.forked = forked and command is WORDHALL and not env
        self.port = 0
        self.process = None
        self.log.touch()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def ws_url(self):
        return f"ws://127.0.0.1:{self.port}/ws"

    def launch(self, **popen):
        arguments = ["serve", "--port", str(self.port), "--data", str(self.data), *self.options]
        if self.forked and not popen:
            files = os.devnull, self.log, self.errors
            self.process = Forked(arguments, clean_environment(), self.log.parent, *files, self.prelude)
            return
        command = [*self.command, *arguments]
        with self.log.open("ab") as log, self.errors.open("ab") as errors:
            streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": errors}
            self.process = subprocess.Popen(
                command, env=clean_environment(**self.env), cwd=self.log.parent, **streams | popen
            )

    def start(self, **popen):
        earlier = len(self.events("server_started"))
        self.launch(**popen)
        return self.wait_until_started(earlier)

    def wait_until_started(self, earlier=0):
        def started():
            assert self.process.poll() is None, self.errors.read_text()
            return self.events("server_started")[earlier:]

        self.port = wait_for(started, "the server to start")[0]["port"]
        return self

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.process.wait(PATIENCE)

    def kill(self):
        if self.process and self.process.poll() is None:
            self.stop(signal.SIGKILL)

    def restart(self):
        self.kill()
        return self.start()

    def events(self, name=None):
        whole_lines = self.log.read_bytes().split(b"\n")[:-1]
        events = [json.loads(line) for line in whole_lines if name is None or name.encode() in line]
        return [event for event in events if name in (None, event["event"])]

    def assert_no_traceback(self):
        assert b"Traceback" not in self.log.read_bytes()
        assert self.errors.read_text() == ""
