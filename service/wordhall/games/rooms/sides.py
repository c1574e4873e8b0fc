"""Sides: teams, and in a game of turns single players and computers too."""

from collections.abc import Mapping
from typing import Self

from msgspec import Struct

from wordhall.games.outcomes import Outcome

COMPUTER = "computer-"  # how its id begins; a player's side has the player's id


class SideTotal(Struct, frozen=True, gc=False):
    score: int = 0
    solved: int = 0
    played: int = 0
    gain: int = 0  # in the latest round

    def after(self, outcome: Outcome | None) -> Self:
        if outcome is None:
            return type(self)(self.score, self.solved, self.played)
        solved = self.solved + (outcome.status == "solved")
        return type(self)(self.score + outcome.points, solved, self.played + 1, outcome.points)


class Side(Struct, frozen=True, gc=False):
    id: str
    name: str
    members: tuple[int, ...]  # those who are in the room, by id
    total: SideTotal


def totals_after(totals: Mapping[str, SideTotal], results: Mapping[str, Outcome]) -> dict[str, SideTotal]:
    return {side: totals.get(side, SideTotal()).after(results.get(side)) for side in {**totals, **results}}
