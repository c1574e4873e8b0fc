"""Dice: each turn scores the sum of two dice, with bonuses for a pair and for 7 or 11."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar, Self

from msgspec.structs import replace

from wordhall.games.deck import Deck
from wordhall.games.records import Result
from wordhall.games.solo.game import Game
from wordhall.sentences import say
from wordhall_protocol.base import Move
from wordhall_protocol.dice import DiceView, Roll, RollView, StartDice
from wordhall_protocol.errors import NotNow

PAIR_BONUS = 6
SEVEN_ELEVEN_BONUS = 5


def score(first: int, second: int) -> RollView:
    total = first + second
    pair = PAIR_BONUS if first == second else 0
    seven_eleven = SEVEN_ELEVEN_BONUS if total in (7, 11) else 0
    dice = min(first, second), max(first, second)
    return RollView(dice, total, pair, seven_eleven, points=total + pair + seven_eleven)


class Dice(Game, frozen=True):
    MODE: ClassVar[str] = "dice"

    turns: int
    turns_left: int
    total: int = 0
    last: tuple[int, int] | None = None

    @classmethod
    def start(cls, request: StartDice, decks: Sequence[Deck], random: Random) -> Self:
        return cls(id=str(request.seq), turns=request.turns, turns_left=request.turns)

    def play(self, move: Move, random: Random) -> Self:
        if not isinstance(move, Roll):
            raise NotNow(say("move.otherGame"))
        if self.turns_left == 0:
            raise NotNow(say("move.noTurns"))
        roll = score(random.randint(1, 6), random.randint(1, 6))
        return replace(self, turns_left=self.turns_left - 1, total=self.total + roll.points, last=roll.dice)

    def view(self) -> DiceView:
        roll = score(*self.last) if self.last else None
        return DiceView(
            "playing" if self.turns_left else "over", self.turns, self.turns_left, self.total, roll
        )

    def result(self) -> Result | None:
        return None if self.turns_left else Result("over", self.total, self.turns)
