"""Dice: two dice a turn, with bonuses for a pair and for 7 or 11."""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta

from wordhall_protocol.base import GameView, Move, Start

MAX_TURNS = 100


@dataclass(frozen=True)
class StartDice(Start):
    turns: Annotated[int, Meta(ge=1, le=MAX_TURNS)]
    mode: str = "dice"


@dataclass(frozen=True)
class Roll(Move, type="roll"):
    pass


@dataclass
class RollView:
    dice: tuple[int, int]  # lower first
    sum: int
    pair_bonus: int
    seven_eleven_bonus: int
    points: int


@dataclass
class DiceView(GameView):
    status: Literal["playing", "over"]
    turns: int
    turns_left: int
    total: int
    roll: RollView | None = None
    mode: str = "dice"
