"""The latest log lines, as JSON, for the admin's page."""

from collections import deque
from collections.abc import Callable

KEPT_LINES = 5000
KEPT_TROUBLES = 200


class Journal:
    def __init__(self) -> None:
        self.lines: deque[bytes] = deque(maxlen=KEPT_LINES)
        self.troubles: deque[bytes] = deque(maxlen=KEPT_TROUBLES)  # warnings and errors outlast a busy second
        self.dropped: Callable[[], int] = lambda: 0  # lines that never reached standard output

    def latest(self, most: int) -> list[bytes]:
        return list(dict.fromkeys([*self.troubles, *list(self.lines)[-most:]]))
