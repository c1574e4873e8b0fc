"""What happened in a stretch of time. Tallies add up, across workers and across time."""

from collections import Counter
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from wordhall.loadtest.faults import Kind
from wordhall.loadtest.histogram import Histogram


class Phase(Enum):
    RAMP = auto()
    MEASURE = auto()
    FINISH = auto()


class Outage(NamedTuple):
    """From the first bot's drop to the last one's return, on a clock that all processes share."""

    began: float
    first_back: float
    ended: float


@dataclass
class Tally:
    moves: Counter[str] = field(default_factory=Counter)  # stored and checked, by game
    missed: int = 0  # fell due, and were never sent
    resent: int = 0
    latency: Histogram = field(default_factory=Histogram)
    logins: Histogram = field(default_factory=Histogram)
    reconnects: Histogram = field(default_factory=Histogram)
    lag: Histogram = field(default_factory=Histogram)  # of the tool's own event loop
    errors: Counter[Kind] = field(default_factory=Counter)
    examples: dict[Kind, str] = field(default_factory=dict)  # the first of each kind
    outages: list[Outage] = field(default_factory=list)

    def error(self, kind: Kind, sentence: str) -> None:
        self.errors[kind] += 1
        if kind not in self.examples:  # it may quote the server, and is bound for a terminal
            self.examples[kind] = "".join(filter(str.isprintable, sentence[:200]))

    def add(self, later: "Tally") -> None:
        self.moves += later.moves
        self.missed += later.missed
        self.resent += later.resent
        self.latency.add(later.latency)
        self.logins.add(later.logins)
        self.reconnects.add(later.reconnects)
        self.lag.add(later.lag)
        self.errors += later.errors
        self.examples = later.examples | self.examples
        self.outages += later.outages


class Sample(NamedTuple):
    """A worker's news since its last sample, and how its bots stand now."""

    tally: Tally
    cpu_seconds: float
    arrived: int  # have been welcomed at least once
    online: int
    away: int  # dropped, and not back yet
    done: bool
