"""How games end, a player's running record of that, and ranks among players."""

from collections.abc import Iterable, Iterator
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from wordhall_protocol.session import Stats

MIN_TURNS_FOR_MEAN = 10  # fewer turns would make the best mean a matter of one lucky roll


class Result(Struct, frozen=True):
    outcome: Literal["won", "lost", "left", "over"]
    points: int | None = None
    turns: int | None = None


class RoundResult(Struct, frozen=True, gc=False):
    """How one player did on one word. "set" is for its setter; a room gives the last three."""

    status: Literal["open", "solved", "failed", "set", "untouched", "absent", "skipped"]
    misses: int = 0
    seconds: float | None = None  # into the round, when the player finished
    points: int = 0
    guessed: str | None = None  # the keys tried, parted by spaces

    @property
    def counts(self) -> bool:
        return self.status not in ("set", "absent", "skipped")


class Record(Struct, frozen=True, gc=False):
    games: int = 0
    wins: int = 0
    losses: int = 0
    streak: int = 0
    best_streak: int = 0
    best_mean: float | None = None

    def after(self, result: Result) -> Self:
        counted = replace(self, games=self.games + 1)
        if result.outcome == "won":
            streak = self.streak + 1
            return replace(
                counted, wins=self.wins + 1, streak=streak, best_streak=max(streak, self.best_streak)
            )
        if result.outcome in ("lost", "left"):
            return replace(counted, losses=self.losses + 1, streak=0)
        if result.points and result.turns and result.turns >= MIN_TURNS_FOR_MEAN:
            return replace(counted, best_mean=max(result.points / result.turns, self.best_mean or 0))
        return counted

    def view(self) -> Stats:
        decided = self.wins + self.losses
        percent = round(100 * self.wins / decided, 1) if decided else 0.0
        mean = self.best_mean and round(self.best_mean, 2)
        return Stats(self.wins, self.losses, percent, self.games, self.streak, self.best_streak, mean)


def shared_ranks(scores: Iterable[int]) -> Iterator[int]:
    """The rank of each score, given highest first. Equal scores share a rank: 1, 1, 3."""
    rank, previous = 0, None
    for place, score in enumerate(scores, start=1):
        if score != previous:
            rank, previous = place, score
        yield rank
