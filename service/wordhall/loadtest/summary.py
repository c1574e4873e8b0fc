"""A run's figures, and the verdict on them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from wordhall.addresses import server_name
from wordhall.loadtest.faults import Kind
from wordhall.loadtest.histogram import Histogram
from wordhall.loadtest.history import History
from wordhall.loadtest.tally import Outage, Phase

BUSY_PERCENT = 80  # of a core, for one worker
HARMLESS_LAG_MS = 5
LAG_SHARE = 0.25  # of p99
MISSED_SHARE = 0.01


@dataclass(frozen=True)
class Limits:
    max_errors: int = 0
    max_p99_ms: float | None = None
    min_rate: float | None = None
    max_recovery_seconds: float | None = None


class Recovery(NamedTuple):
    since_drop: float
    since_first_back: float  # leaves out the time for which the server was down


class Summary:
    """Rates and latencies leave out the ramp. Errors count wherever they happen."""

    def __init__(self, history: History, limits: Limits) -> None:
        self.history, self.plan, self._limits = history, history.plan, limits
        self.whole, self.measured = history.whole, history.tallies[Phase.MEASURE]
        self.server = server_name(self.plan.url)
        self.seconds = history.seconds[Phase.MEASURE]
        self.moves, self.errors = self.measured.moves.total(), self.whole.errors.total()
        self.rate = self.moves / self.seconds if self.seconds else 0.0
        self.missed = self.whole.missed
        self.latency = Histogram()
        if self.seconds:
            self.latency.add(self.measured.latency)
            self.latency.add(history.tallies[Phase.FINISH].latency)  # or the end would hide the slowest
        self.recovery = None if history.away else longest_recovery(self.whole.outages)
        self.cpu_percent = 100 * max(history.cpu_seconds.values()) / self.seconds if self.seconds else 0.0
        self.lag_ms = self.measured.lag.percentile(99) or 0.0
        p99 = self.latency.percentile(99) or 0.0
        lags = self.lag_ms > max(HARMLESS_LAG_MS, LAG_SHARE * p99)
        self.tool_was_bottleneck = lags or self.cpu_percent > BUSY_PERCENT
        self.failures = list(self._failures(p99))
        self.warnings = list(self._warnings())

    def as_json(self) -> dict[str, Any]:
        history, whole, recovery = self.history, self.whole, self.recovery
        options = vars(self.plan) | vars(self._limits)
        figures = {
            "server": self.server,
            "passed": not self.failures,
            "interrupted": history.interrupted,
            "players": history.arrived,
            "seconds": self.seconds,
            "ramp_seconds": history.seconds[Phase.RAMP],
            "moves": self.moves,
            "moves_per_second": self.rate,
            "moves_by_game": {game: self.measured.moves[game] for game in self.plan.mix},
            "moves_with_ramp": whole.moves.total(),
            "missed": self.missed,
            **_spread(self.latency),
            "errors": self.errors,
            "errors_by_kind": dict(whole.errors),
            "error_examples": whole.examples,
            "logins": {"count": whole.logins.count, **_spread(whole.logins)},
            "reconnects": {"count": whole.reconnects.count, **_spread(whole.reconnects)},
            "resent": whole.resent,
            "recovery_seconds": recovery and recovery.since_drop,
            "return_seconds": recovery and recovery.since_first_back,
            "tool": {
                "bottleneck": self.tool_was_bottleneck,
                "cpu_percent": self.cpu_percent,
                "lag_p99_ms": self.lag_ms,
                "lag_max_ms": self.measured.lag.max_ms,
            },
            "failures": self.failures,
            "warnings": self.warnings,
            "options": {
                name: value for name, value in options.items() if name != "url" and value is not None
            },
            "timeline": [point._asdict() for point in history.timeline],
        }
        return {name: _rounded(value) for name, value in figures.items()}

    def _failures(self, p99: float) -> Iterator[str]:
        limits = self._limits
        if not self.moves:
            yield "No move was measured."
        errors = self.whole.errors
        # No allowance covers a broken promise, and the drops of a restart are judged by their recovery.
        broken = sum(errors[kind] for kind in (Kind.LOST_MOVE, Kind.DOUBLED_MOVE, Kind.WRONG_REPLY))
        counted = self.errors - (0 if limits.max_recovery_seconds is None else errors[Kind.DROPPED])
        if counted > limits.max_errors:
            yield f"Errors: {counted:,}, over the limit of {limits.max_errors:,}."
        elif broken:
            yield f"Moves lost, doubled or wrongly answered: {broken:,}."
        if self.history.away:
            yield f"Players who never came back: {self.history.away:,}."
        if limits.max_p99_ms is not None and p99 > limits.max_p99_ms:
            yield f"p99 is {p99:,.1f} ms, over the limit of {limits.max_p99_ms:g} ms."
        if limits.min_rate is not None and self.rate < limits.min_rate:
            yield f"{self.rate:,.1f} moves a second is under the limit of {limits.min_rate:g}."
        most = limits.max_recovery_seconds
        if most is not None and self.recovery and self.recovery.since_drop > most:
            yield f"Recovery took {self.recovery.since_drop:.1f} s, over the limit of {most:g} s."

    def _warnings(self) -> Iterator[str]:
        if self.history.interrupted:
            yield "The run was interrupted, so these are the figures so far."
        if self.tool_was_bottleneck:
            busy = self.cpu_percent > BUSY_PERCENT / 2
            advice = "add --workers, or run it" if busy else "this machine is busy, so run it"
            yield (
                f"The load test itself was a bottleneck ({self.cpu_percent:.0f}% of a core, "
                f"{self.lag_ms:.1f} ms late at p99), so the server is faster than it looks; "
                f"{advice} on cores of its own."
            )
        if self._limits.max_recovery_seconds is not None and not (self.recovery or self.history.away):
            yield "No connection was dropped, so recovery was not measured."
        if self.whole.errors[Kind.SLOW_DOWN]:
            yield "The server's rate limits held the bots back; run it with --rate-limit 0."
        if self.missed > MISSED_SHARE * self.moves:
            yield f"{self.missed:,} moves fell due and were never sent, so the load was less than asked for."


def longest_recovery(outages: list[Outage]) -> Recovery | None:
    """Outages that overlap are one, seen by several workers."""
    merged: list[Outage] = []
    for outage in sorted(outages):
        if merged and outage.began <= merged[-1].ended:
            began, first_back, ended = merged[-1]
            merged[-1] = Outage(began, min(first_back, outage.first_back), max(ended, outage.ended))
        else:
            merged.append(outage)
    return max((Recovery(end - began, end - back) for began, back, end in merged), default=None)


def _spread(durations: Histogram) -> dict[str, float | None]:
    percents = {"p50_ms": 50, "p95_ms": 95, "p99_ms": 99, "max_ms": 100}
    return {name: durations.percentile(percent) for name, percent in percents.items()}


def _rounded(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _rounded(each) for name, each in value.items()}
    if isinstance(value, list):
        return [_rounded(each) for each in value]
    return round(value, 3) if isinstance(value, float) else value
