"""How a game that is played alone ends, and a player's running record of that."""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from wordhall_protocol.session import Stats

TOP_TEN_MODE = "quest"  # whose wins rank the accounts
MIN_TURNS_FOR_MEAN = 10  # fewer turns would make the best mean a matter of one lucky roll


class Result(Struct, frozen=True):
    outcome: Literal["won", "lost", "left", "over"]
    points: int | None = None
    turns: int | None = None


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
