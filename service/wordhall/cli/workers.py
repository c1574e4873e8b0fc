"""Several servers on one port, each a node of its own, under a parent that only keeps them running."""

import asyncio
import ctypes
import os
import signal
import socket
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.sharedctypes import RawValue
from time import monotonic, sleep

from wordhall.problems import Problem

RESTART_SECONDS = 1.0  # the least time between two starts of one worker
STOP_SECONDS = 4
FROZEN_SECONDS = 30
LOOK_SECONDS = 0.1
STOP_SIGNALS = {signal.SIGINT, signal.SIGTERM}


class Parent:
    """A worker's ties to it: a pipe that ends when the parent does, and a count that shows it is awake."""

    def __init__(self, pipe: int) -> None:
        self._pipe, self.looks_missed = pipe, RawValue(ctypes.c_int, 0)

    def watch(self, when_gone: Callable[[], object]) -> None:
        running = asyncio.get_running_loop()
        running.add_reader(self._pipe, lambda: (running.remove_reader(self._pipe), when_gone()))
        self._show_life()

    def _show_life(self) -> None:
        self.looks_missed.value = 1
        asyncio.get_running_loop().call_later(FROZEN_SECONDS / 30, self._show_life)


def supervise(sockets: Sequence[socket.socket], serve: Callable[[socket.socket, Parent], None]) -> None:
    lifeline, held = os.pipe()
    running: dict[int, tuple[socket.socket, float, Parent]] = {}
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
            ties = Parent(lifeline)
            if (pid := os.fork()) == 0:
                os.close(held)
                _work(lambda: serve(listening, ties))
            running[pid] = listening, monotonic(), ties
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)

    for number in STOP_SIGNALS:
        signal.signal(number, stop)
    for listening in sockets:
        start(listening)
    while running:
        pid, _ = os.waitpid(-1, os.WNOHANG)
        if pid == 0:
            sleep(LOOK_SECONDS)
            for worker, (_, _, ties) in running.items():
                # Looks are counted, not seconds, so that a machine's sleep freezes nobody.
                ties.looks_missed.value += ties.looks_missed.value > 0
                if ties.looks_missed.value > FROZEN_SECONDS / LOOK_SECONDS:
                    os.kill(worker, signal.SIGKILL)
        # As a container's first process, this one is also handed children that it never started.
        elif (ended := running.pop(pid, None)) and not stopping:
            sleep(max(0.0, ended[1] + RESTART_SECONDS - monotonic()))
            start(ended[0])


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
