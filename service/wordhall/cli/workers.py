"""Several servers on one port, each a node of its own, under a parent that only keeps them running."""

import asyncio
import os
import signal
import socket
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from time import monotonic, sleep

from wordhall.problems import Problem

RESTART_SECONDS = 1.0  # the least time between two starts of one worker
STOP_SECONDS = 4
STOP_SIGNALS = {signal.SIGINT, signal.SIGTERM}

Serve = Callable[[socket.socket, int], None]
"""Runs a worker, given its socket and a descriptor that becomes readable when the parent is gone."""


def supervise(sockets: Sequence[socket.socket], serve: Serve) -> None:
    lifeline, held = os.pipe()
    running: dict[int, tuple[socket.socket, float]] = {}
    stopping = False

    def signal_all(number: int) -> None:
        for pid in running:
            with suppress(ProcessLookupError):
                os.kill(pid, number)

    def stop(*_: object) -> None:
        nonlocal stopping
        if not stopping:
            signal.signal(
                signal.SIGALRM, lambda *_: signal_all(signal.SIGKILL)
            )  # a frozen one hears no other
            signal.alarm(STOP_SECONDS)
        stopping = True
        signal_all(signal.SIGTERM)

    def start(listening: socket.socket) -> None:
        signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)  # or `stop` could miss the newest worker
        if not stopping:
            if (pid := os.fork()) == 0:
                os.close(held)
                _work(lambda: serve(listening, lifeline))
            running[pid] = listening, monotonic()
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)

    for number in STOP_SIGNALS:
        signal.signal(number, stop)
    for listening in sockets:
        start(listening)
    while running:
        # As a container's first process, this one is also handed children that it never started.
        if (ended := running.pop(os.wait()[0], None)) and not stopping:
            sleep(max(0.0, ended[1] + RESTART_SECONDS - monotonic()))
            start(ended[0])


def on_parent_gone(lifeline: int, stop: Callable[[], object]) -> None:
    running = asyncio.get_running_loop()
    running.add_reader(lifeline, lambda: (running.remove_reader(lifeline), stop()))


def _work(serve: Callable[[], None]) -> None:
    """Never returns into the parent's code."""
    try:
        for number in STOP_SIGNALS:
            signal.signal(number, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)
        serve()
    except Problem as problem:
        print(problem, file=sys.stderr, flush=True)
    finally:
        os._exit(0)
