"""Durations in fixed memory. Percentiles are within 2%, and merging two histograms loses nothing."""

from collections.abc import Iterator
from itertools import accumulate
from math import ceil, log

SHORTEST_MS = 0.01
GROWTH = 1.02  # of each bucket over the one before
BUCKETS = 1024  # reaches past an hour

_PER_LOG = 1 / log(GROWTH)


class Histogram:
    def __init__(self) -> None:
        self._counts = [0] * BUCKETS
        self.count = 0
        self.max_ms = 0.0

    def record(self, seconds: float) -> None:
        ms = seconds * 1000
        bucket = int(log(ms / SHORTEST_MS) * _PER_LOG) if ms > SHORTEST_MS else 0
        self._counts[min(bucket, BUCKETS - 1)] += 1
        self.count += 1
        self.max_ms = max(self.max_ms, ms)

    def add(self, other: "Histogram") -> None:
        self._counts = [mine + theirs for mine, theirs in zip(self._counts, other._counts, strict=True)]
        self.count += other.count
        self.max_ms = max(self.max_ms, other.max_ms)

    def percentile(self, percent: float) -> float | None:
        """The milliseconds that this share of the durations stayed within; None if there are none."""
        rank = ceil(self.count * percent / 100)
        return next((ms for ms, within in self.steps() if within >= rank), None)

    def steps(self) -> Iterator[tuple[float, int]]:
        """For each bucket in use: its milliseconds, and how many durations were no longer."""
        for bucket, within in enumerate(accumulate(self._counts)):
            if self._counts[bucket]:
                middle = SHORTEST_MS * GROWTH ** (bucket + 0.5)
                yield self.max_ms if within == self.count else middle, within
