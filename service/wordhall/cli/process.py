"""Setting the process up: its event loop, files, signals and garbage collector."""

import asyncio
import gc
import os
import signal
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")

CROWD = 1000
COLLECT_SECONDS = 0.1
SKIPPED_COLLECTIONS = 19
MOST_FILES = 1 << 20


def run(main: Coroutine[Any, Any, T]) -> T:
    if sys.platform == "win32":
        return asyncio.run(main)
    import uvloop

    return uvloop.run(main)


def hold_standard_streams() -> None:
    """If one was closed, its number would go to a file or socket, and the log would be written there."""
    while (descriptor := os.open(os.devnull, os.O_RDONLY)) <= 2:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)


def raise_file_limit() -> int:
    """Returns how many files can be open."""
    if sys.platform == "win32":
        return MOST_FILES
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (hard, MOST_FILES, 10_240):  # macOS has no hard limit, yet refuses a high soft one
        if wanted > soft:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return wanted
    return soft


def on_stop_signal(stop: Callable[[], object]) -> None:
    running = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        try:
            running.add_signal_handler(number, stop)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: running.call_soon_threadsafe(stop))


async def keep_collections_short(online: Callable[[], int]) -> None:
    """A collection stops the loop for as long as it takes to walk every connection's objects.

    A connection leaves no cycles. So in a crowd, new objects are soon put out of the collector's sight.
    Walking them first takes a tenth of a busy core, so that is mostly skipped until a walk finds garbage.
    Once the crowd has gone, all are looked at again.
    """
    gc.set_threshold(20_000)
    gc.freeze()  # modules and word lists
    crowded, skips = False, 0
    while True:
        await asyncio.sleep(COLLECT_SECONDS if crowded else 1)
        thinned = crowded and online() < CROWD // 2
        crowded = online() > CROWD or (crowded and not thinned)
        if thinned:
            gc.unfreeze()
        if crowded or thinned:
            if skips and not thinned:
                skips -= 1
            elif not gc.collect():
                skips = SKIPPED_COLLECTIONS
            gc.freeze()
