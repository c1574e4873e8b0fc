"""Sides: teams, and in a game of turns single players and computers too."""

from collections.abc import Iterable, Mapping
from statistics import fmean
from typing import Literal, Self

from msgspec import Struct

COMPUTER, TEAM = "computer-", "team-"  # how their ids begin; a player's side has the player's id


class SideResult(Struct, frozen=True, gc=False):
    """How one side did in one round."""

    name: str  # empty for a player, whose name may yet be changed or deleted
    status: Literal["solved", "failed"]
    points: int
    misses: int = 0
    seconds: float | None = None


class SideTotal(Struct, frozen=True, gc=False):
    name: str = ""
    score: int = 0
    solved: int = 0
    played: int = 0
    gain: int = 0  # in the latest round

    def after(self, result: SideResult | None) -> Self:
        if result is None:
            return type(self)(self.name, self.score, self.solved, self.played)
        solved = self.solved + (result.status == "solved")
        return type(self)(result.name, self.score + result.points, solved, self.played + 1, result.points)


class Side(Struct, frozen=True, gc=False):
    id: str
    name: str
    members: tuple[int, ...]  # those who are in the room, by id
    total: SideTotal


def team_id(team: int) -> str:
    return f"{TEAM}{team + 1}"


def totals_after(totals: Mapping[str, SideTotal], results: Mapping[str, SideResult]) -> dict[str, SideTotal]:
    return {side: totals.get(side, SideTotal()).after(results.get(side)) for side in {**totals, **results}}


def mean_points(points: Iterable[float]) -> int:
    """Halves are rounded up, as at school."""
    return int(fmean(points) + 0.5)
