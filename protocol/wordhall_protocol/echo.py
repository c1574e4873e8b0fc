"""Echo: all but one write a clue, clues that are alike cancel, and the one guesses from the rest."""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta

from wordhall_protocol.base import GameView, Move


@dataclass(frozen=True)
class Clue(Move, type="clue"):
    """A second one takes the place of the first."""

    text: Annotated[str, Meta(max_length=600)]
    board: str | None = None  # the view's `round_id`


@dataclass
class EchoClue:
    text: str
    author: str | None = None  # these three come with the reveal
    name: str | None = None
    cancelled: int | None = None  # clues that echo each other have the same number, from 1


@dataclass
class EchoView(GameView):
    status: Literal["playing", "over"]
    stage: Literal["write", "guess", "done"] = "done"
    round_id: str | None = None
    language: str | None = None
    guesser: str | None = None
    guesser_name: str | None = None
    writers: int = 0
    awaited: tuple[str, ...] = ()  # the names of those who have not written yet
    cancelled: int = 0
    clues: tuple[EchoClue, ...] = ()
    word: str | None = None  # for the writers, and for all once it is done
    own_clue: str | None = None
    guess: str | None = None  # once it is done, if it may be shown
    verdict: Literal["right", "counted", "wrong", "passed", "none"] | None = None
    mode: str = "echo"
