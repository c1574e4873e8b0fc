"""Counts of what the hub does, cheap enough to keep on every move."""

from bisect import bisect_left
from collections import Counter, deque
from time import monotonic

from wordhall_protocol.admin import Sample

BOUNDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5)  # seconds
KEPT_SAMPLES = 120


class Meter:
    def __init__(self) -> None:
        self.moves = 0
        self.errors: Counter[str] = Counter()
        self.replies = [0] * (len(BOUNDS) + 1)  # how many took up to each bound, and how many longer
        self.seconds = 0.0
        self.samples: deque[Sample] = deque(maxlen=KEPT_SAMPLES)
        self._sampled = monotonic(), 0, 0, 0.0

    def replied(self, seconds: float) -> None:
        self.replies[bisect_left(BOUNDS, seconds)] += 1
        self.seconds += seconds

    def sample(self) -> None:
        """Note the rate of moves and the mean reply time since the last call."""
        now = monotonic(), self.moves, sum(self.replies), self.seconds
        elapsed, moves, replies, seconds = (new - old for new, old in zip(now, self._sampled, strict=True))
        self._sampled = now
        reply_ms = round(1000 * seconds / replies, 2) if replies else 0
        self.samples.append(Sample(round(moves / max(elapsed, 1), 1), reply_ms))
