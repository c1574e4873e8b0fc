"""Where log lines go. Writing happens on a thread, so a stuck or closed reader never stops play."""

import os
import sys
import threading
from collections.abc import Callable
from queue import SimpleQueue

MAX_QUEUED_LINES = 50_000
FLUSH_SECONDS = 0.05
PIPE_BUF = 4096  # a longer write to a pipe can be mixed with another process's


class LogSink:
    """A structlog logger. Lines that can't be queued or written are counted in `dropped`."""

    def __init__(self, descriptor: int, report_dropped: Callable[[int], object], *, shared: bool) -> None:
        self._descriptor = descriptor
        self._most_at_once = PIPE_BUF if shared else sys.maxsize
        self._report_dropped = report_dropped
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        self._overflowed = self._unwritten = self._reported = 0  # one writer each, so no lock
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._write_until_closed, name="log", daemon=True)
        self._thread.start()

    @property
    def dropped(self) -> int:
        return self._overflowed + self._unwritten

    def write(self, line: bytes) -> None:
        if self._lines.qsize() < MAX_QUEUED_LINES:
            self._lines.put(line)
        else:
            self._overflowed += 1

    def close(self) -> None:
        self._closing.set()
        self._lines.put(b"")  # to wake the thread
        self._thread.join(timeout=0.5)

    def _write_until_closed(self) -> None:
        while not (self._closing.is_set() and self._lines.empty()):
            first = self._lines.get()
            self._closing.wait(FLUSH_SECONDS)  # for more lines, to share the system call
            self._flush(b"".join([first, *(self._lines.get() for _ in range(self._lines.qsize()))]))

    def _flush(self, text: bytes) -> None:
        written = 0
        while written < len(text):
            end = text.rfind(b"\n", written, min(len(text), written + self._most_at_once)) + 1
            try:
                written += os.write(self._descriptor, text[written : end or text.index(b"\n", written) + 1])
            except BlockingIOError:  # whoever started the server made the descriptor non-blocking
                if self._closing.wait(FLUSH_SECONDS):
                    return
            except OSError:
                self._unwritten += text.count(b"\n", written)
                return
        if unreported := self.dropped - self._reported:
            self._reported += unreported
            self._report_dropped(unreported)
