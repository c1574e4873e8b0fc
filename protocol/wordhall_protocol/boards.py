"""A board, one word being guessed, as every word game shows and plays it."""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta

from wordhall_protocol.base import Move

BoardStatus = Literal["open", "solved", "failed"]
Misses = Annotated[int, Meta(ge=1, le=12)]
Style = Literal["letters", "spell"]
Prompt = Literal["show", "speak"]  # a word to spell is shown if it has no clue, or else always spoken
Near = Literal["accent", "article", "punctuation", "capital"]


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


@dataclass(frozen=True)
class Draft(Move, type="draft"):
    """In a room's test: what has been typed so far, which is the answer unless another follows."""

    word: str
    board: str | None = None


@dataclass(frozen=True)
class Hint(Move, type="hint"):
    """Opens one hidden letter, at the cost of a miss."""

    board: str | None = None


@dataclass
class SpellingView:
    typed: tuple[str, ...]  # the last wrong try, cell by cell
    wrong: tuple[int, ...]  # those of its cells that are not right and in place
    prompt: Prompt | None = None
    word: str | None = None  # with `prompt`: for the device to show or to speak
    say: str | None = None  # with `word`: all that a voice says for it
    audio: str | None = None  # the path of the server's clip, in place of those two
    tiles: tuple[str, ...] | None = None  # the word's letters, shuffled, for a pupil who has that help


@dataclass
class BoardView:
    id: str
    list: str
    status: Literal["open", "solved", "failed", "answered"]  # the last is a test's, which tells no more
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
    style: Literal["spell"] | None = None
    near: Near | None = None  # what is wrong with a try that has the right letters
    spelling: SpellingView | None = None
    picture: str | None = None  # a path
    clue_language: str | None = None  # where that is another
