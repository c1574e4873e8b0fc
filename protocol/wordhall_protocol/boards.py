"""A board, one word being guessed, as every word game shows and plays it."""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta

from wordhall_protocol.base import Move

BoardStatus = Literal["open", "solved", "failed"]
Misses = Annotated[int, Meta(ge=1, le=12)]


@dataclass(frozen=True)
class Guess(Move, type="guess"):
    letter: str
    board: str | None = None
    step: int | None = None  # in a game of turns


@dataclass(frozen=True)
class Solve(Move, type="solve"):
    word: str
    board: str | None = None
    step: int | None = None  # in a game of turns


@dataclass
class BoardView:
    id: str
    list: str
    status: BoardStatus
    cells: tuple[str, ...]  # "" while hidden
    guessed: tuple[str, ...]
    missed: tuple[str, ...]  # those of `guessed` that opened nothing
    hits: tuple[int, ...]  # the cells that the last letter opened
    left: int
    allowance: int  # what `left` began at
    language: str
    keyboard: tuple[str, ...]  # rows of keys, parted by spaces
    clue: str | None = None
    answer: str | None = None
