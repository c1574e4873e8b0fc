"""The real command in a process of its own, forked from one that has already loaded its code.

Loading is most of what a start costs, and the tests make hundreds. The tests of installing, and any that
set the interpreter's environment or streams, start Python afresh.
"""

import asyncio
import multiprocessing
import os
import runpy
import socket
import subprocess
import sys
import tempfile

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["__main__", "tests.support.preloaded"])


class Forked:
    """As much of `subprocess.Popen` as the tests use. The streams are files, given by their paths."""

    def __init__(self, arguments, env, cwd, stdin, stdout, stderr, prelude=""):
        streams = stdin, stdout, stderr
        self._process = _FORKS.Process(target=_run, args=(prelude, arguments, env, cwd, *streams))
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            self._process.kill()
            raise subprocess.TimeoutExpired("wordhall", timeout)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)


class ForkedWorker:
    """As much of an asyncio process as a `Worker` uses. Servers in processes of their own start real ones."""

    @classmethod
    async def start(cls, environment):
        self, (ours, theirs) = cls(), socket.socketpair()
        with theirs:
            self._process = _FORKS.Process(target=_work, args=(theirs, environment))
            self._process.start()
        self.pid, (self.stdout, self.stdin) = self._process.pid, await asyncio.open_connection(sock=ours)
        return self

    @property
    def returncode(self):
        return self._process.exitcode

    def kill(self):
        self._process.kill()
        self.stdin.close()

    async def wait(self):
        await asyncio.to_thread(self._process.join)
        return self.returncode


def _work(link, environment):
    for number in (0, 1):
        os.dup2(link.fileno(), number)
    os.environ.update(environment)
    os.nice = int  # the voice gives way to all else, and other tests never leave a core idle
    sys.stdin, tempfile.tempdir = os.fdopen(0, closefd=False), None
    runpy.run_module("wordhall.hub.background.worker_process", run_name="__main__")


def _run(prelude, arguments, env, cwd, *streams):
    from wordhall.__main__ import main

    for number, path in enumerate(streams):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT if number else os.O_RDONLY), number)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    sys.argv = ["wordhall", *arguments]
    sys.stdin = os.fdopen(0, encoding="utf-8", closefd=False)  # multiprocessing has put /dev/null there
    exec(prelude, {})
    main()
