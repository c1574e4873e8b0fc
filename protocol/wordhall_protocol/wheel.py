"""The wheel: one board that all share, played in turns."""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta

from wordhall_protocol.base import GameView, Move
from wordhall_protocol.boards import BoardView


@dataclass(frozen=True)
class WheelSettings:
    turn_seconds: Annotated[int, Meta(ge=0, le=3600)] = 20  # for each decision; 0: no timer
    computers: Annotated[int, Meta(ge=0, le=3)] = 0
    strength: Literal["easy", "medium", "hard"] = "medium"


@dataclass(frozen=True)
class Spin(Move, type="spin"):
    step: int | None = None


@dataclass(frozen=True)
class Suggest(Move, type="suggest"):
    """A teammate's tap, which the team's mover sees on that key."""

    letter: str


@dataclass(frozen=True)
class Wedge:
    kind: Literal["points", "blackout", "skip"]
    points: int | None = None
    index: int = 0  # its place on the wheel


@dataclass(frozen=True)
class WheelEvent:
    """What the latest step was."""

    kind: Literal["spin", "letter", "vowel", "solve", "timeout", "away"]
    side: str
    text: str | None = None  # the letter, or a wrong solve that may be shown
    cells: int = 0  # that it opened
    points: int = 0  # that the purse gained or lost
    out_of_turn: bool = False  # a wrong solve was


@dataclass
class WheelSide:
    id: str
    name: str
    purse: int
    score: int  # of the rounds that have ended


@dataclass
class WheelView(GameView):
    status: Literal["playing", "over"]
    step: int  # rises with every move
    sides: tuple[WheelSide, ...]  # in the order of their turns
    wedges: tuple[int, ...]  # the points on each; 0 for a skip and -1 for a blackout
    board: BoardView | None = None
    turn: str | None = None  # the side to move
    mover: str | None = None  # the player who moves for it; none for a computer
    mover_name: str | None = None
    wedge: Wedge | None = None  # the latest spin
    must: Literal["choose", "letter"] | None = None
    only_vowels: bool = False
    vowels: tuple[str, ...] = ()
    vowel_price: int = 0
    last: WheelEvent | None = None
    own_side: str | None = None
    suggestions: dict[str, int] | None = None  # by key, for the team whose turn it is
    mode: str = "wheel"
    may_cut_in: bool = False  # this player's side has its one solve out of turn
