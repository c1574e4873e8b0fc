"""Setting the process up for serving."""

import asyncio
import gc
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

MOST_FILES = 1 << 20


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


def calm_the_collector() -> None:
    """Modules and word lists live for good, and a move leaves no cycles, so there is little to look for."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)
