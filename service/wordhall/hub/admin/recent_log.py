"""The latest log lines, as JSON, and the admin's filter over them."""

import re
from collections import deque
from collections.abc import Callable, Iterable

from msgspec import json

from wordhall_protocol.admin import GetOverview

KEPT_LINES = 5000
KEPT_TROUBLES = 200
SHOWN_LINES = 200
_LEVELS = {"info": b"", "warning": b'"level":"(warning|error)"', "error": b'"level":"error"'}


class RecentLog:
    def __init__(self) -> None:
        self.lines: deque[bytes] = deque(maxlen=KEPT_LINES)
        self.troubles: deque[bytes] = deque(maxlen=KEPT_TROUBLES)  # warnings and errors outlast a busy second
        self.dropped: Callable[[], int] = lambda: 0  # lines that never reached standard output

    def latest(self, most: int) -> list[bytes]:
        return list(dict.fromkeys([*self.troubles, *list(self.lines)[-most:]]))


def matching_lines(lines: Iterable[bytes], request: GetOverview) -> tuple[str, ...]:
    """Matched as bytes, to spare parsing. Quotes in users' text are escaped, so it can't pass for a field."""
    patterns = [_LEVELS[request.level]]
    if request.event:
        patterns.append(rb'"event":"\w*' + re.escape(request.event.encode()))
    if request.player:
        patterns.append(b'"player":' + re.escape(json.encode(request.player)))
    for pattern in filter(None, patterns):
        lines = filter(re.compile(pattern).search, lines)
    newest = sorted(lines, key=lambda line: line.rpartition(b'"timestamp":')[2], reverse=True)
    return tuple(line.decode() for line in newest[:SHOWN_LINES])
