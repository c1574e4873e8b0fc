"""The one record of what was played: a sitting, its entrants, and how each of them did on each word."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, Self

from msgspec import Struct

from wordhall.games.board import Board
from wordhall.words.letters import plain
from wordhall_protocol.base import Move
from wordhall_protocol.boards import Hint, Solve, Style
from wordhall_protocol.reports import TrailStep

LONGEST_KEPT_TRY = 80


class Outcome(Struct, frozen=True, gc=False, array_like=True, omit_defaults=True):
    """It is stored by position. "set" is for the word's setter, and a room gives the last three."""

    status: Literal["open", "solved", "failed", "set", "untouched", "absent", "skipped"]
    misses: int = 0  # without the hints
    seconds: float | None = None  # into the round, when they finished
    points: int = 0
    hints: int = 0
    trail: tuple[TrailStep, ...] = ()
    team: int | None = None  # for which it counts
    note: str | None = None  # for a game's own use in the round

    @classmethod
    def of(
        cls, board: Board, trail: tuple[TrailStep, ...], seconds: float | None = None, bonus: int = 0
    ) -> Self:
        misses = board.allowance - board.left - board.hints
        return cls(board.status, misses, seconds, board.points + bonus, board.hints, trail)

    @property
    def counts(self) -> bool:
        return self.status not in ("set", "absent", "skipped")

    @property
    def wrong_tries(self) -> tuple[str, ...]:
        return tuple(text for kind, text, right in self.trail if kind == "word" and not right)

    def is_right_first_time(self, style: Style) -> bool:
        """What a mark counts."""
        return self.status == "solved" and not self.hints and (style == "letters" or not self.misses)


class Sitting(Struct, frozen=True, kw_only=True):
    """One game of a room, or one challenge, as it was then. A field that is added later needs a default."""

    mode: str
    title: str
    title_key: str | None = None
    language: str
    style: Style = "letters"
    allowance: int = 0
    marked: bool = True
    own_pace: bool = False  # each has all the words set for them, whether they reach them or not
    teams: tuple[str, ...] = ()
    words: Mapping[int, str] = {}  # those that count, each under the number that its outcomes have


class Entrant(Struct, frozen=True, gc=False):
    id: str  # a player's, a side's or an attempt's
    name: str  # empty once the player has deleted their data
    typed_name: str | None = None
    team: int | None = None
    moved_at: float = 0
    moves: int = 0  # rises whenever their outcomes change
    earlier: bool = False  # another attempt has taken its place


def trail_step(move: Move, after: Board) -> TrailStep:
    if isinstance(move, Solve):
        return "word", " ".join(plain(move.word).split())[:LONGEST_KEPT_TRY], after.status == "solved"
    return "hint" if isinstance(move, Hint) else "letter", after.guessed[-1], bool(after.hits)


def team_outcomes(outcomes: Iterable[Outcome]) -> dict[int, Outcome]:
    """From everyone's on one word. A team scores the mean of those who were there, with a half rounded up."""
    members: dict[int, list[Outcome]] = {}
    for each in outcomes:
        if each.team is not None and each.status not in ("absent", "skipped"):
            members.setdefault(each.team, []).append(each)
    return {
        team: Outcome(
            "solved" if any(each.status == "solved" for each in own) else "failed",
            points=int(sum(each.points for each in own) / len(own) + 0.5),
        )
        for team, own in members.items()
    }


def team_id(team: int) -> str:
    return f"team-{team + 1}"


def rank_among(best_first: Sequence[Any], key: Any) -> int:
    """The keys are sorted, and a lower one is better. Equals share a rank: 1, 1, 3."""
    return 1 + bisect_left(best_first, key)
