"""The workers' samples, added up by phase and along a timeline of bounded length."""

from collections import defaultdict
from typing import NamedTuple

from wordhall.loadtest.plan import Plan
from wordhall.loadtest.tally import Phase, Sample, Tally

POINTS = 120  # about, for a long run
SHORTEST_STEP = 0.45  # two ticks


class Point(NamedTuple):
    """One step of the timeline, ending `second` seconds into the run."""

    second: float
    online: int
    moves_per_second: float
    errors_per_second: float
    p50_ms: float | None
    p99_ms: float | None
    max_ms: float | None


class History:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.phase = Phase.RAMP
        self.interrupted = self.done = False
        self.arrived = self.online = self.away = 0
        self.whole = Tally()
        self.tallies = {phase: Tally() for phase in Phase}
        self.seconds = dict.fromkeys(Phase, 0.0)
        self.cpu_seconds: defaultdict[int, float] = defaultdict(float)  # by worker, while measuring
        self.timeline: list[Point] = []
        self._step = max(SHORTEST_STEP, (plan.ramp + plan.seconds) / POINTS)
        self._recent, self._recent_seconds = Tally(), 0.0

    def add(self, samples: list[Sample], seconds: float) -> None:
        """One sample from each worker, covering that many seconds of the present phase."""
        self.seconds[self.phase] += seconds
        self.arrived = sum(sample.arrived for sample in samples)
        self.online = sum(sample.online for sample in samples)
        self.away = sum(sample.away for sample in samples)
        self.done = all(sample.done for sample in samples)
        for worker, sample in enumerate(samples):
            for tally in (self.whole, self.tallies[self.phase], self._recent):
                tally.add(sample.tally)
            if self.phase is Phase.MEASURE:
                self.cpu_seconds[worker] += sample.cpu_seconds
        self._recent_seconds += seconds
        if self._recent_seconds >= self._step and self.phase is not Phase.FINISH:
            self.timeline.append(self._point())
            self._recent, self._recent_seconds = Tally(), 0.0

    def _point(self) -> Point:
        recent, seconds = self._recent, self._recent_seconds
        return Point(
            sum(self.seconds.values()),
            self.online,
            recent.moves.total() / seconds,
            recent.errors.total() / seconds,
            *map(recent.latency.percentile, (50, 99, 100)),
        )
