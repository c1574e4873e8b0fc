"""The one record of what was played: a sitting, its entrants, and how each of them did on each word."""

from bisect import bisect_left
from collections.abc import Container, Iterable, Mapping, Sequence
from typing import Any, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from wordhall.games.board import POINTS_PER_MISS_LEFT, SOLVED_POINTS, Board
from wordhall.sentences import say
from wordhall.words.letters import plain
from wordhall.words.spelling import tidied
from wordhall_protocol.base import Move
from wordhall_protocol.boards import Hint, Solve, Style
from wordhall_protocol.challenges import Purpose
from wordhall_protocol.errors import Code, NotNow, Refusal
from wordhall_protocol.reports import AcceptAnswer, TrailStep

LONGEST_KEPT_TRY = 80
MOST_ACCEPTED = 20  # for one word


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
        """In a test, a try with no letter in it is a way to pass."""
        wrong = (text for kind, text, right in self.trail if kind == "word" and not right)
        return tuple(text for text in wrong if any(map(str.isalpha, text)))

    def accepting(self, accepted: Container[str], allowance: int | None) -> Self:
        """As if the first of those tries had solved it. Without an allowance, the points stay as they are."""
        for at, (kind, text, right) in enumerate(self.trail):
            if kind == "word" and not right and try_key(text) in accepted:
                before = self.trail[:at]
                misses, hints = sum(not step[2] for step in before), sum(step[0] == "hint" for step in before)
                earned = allowance and SOLVED_POINTS + POINTS_PER_MISS_LEFT * (allowance - misses - hints)
                solved = replace(
                    self, status="solved", misses=misses, hints=hints, points=earned or self.points
                )
                return replace(solved, trail=(*before, (kind, text, True)))
        return self

    def mark(self, style: Style) -> int | None:
        return int(self.is_right_first_time(style)) if self.counts else None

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
    accepted: Mapping[int, tuple[str, ...]] = {}  # under the same numbers
    purpose: Purpose | None = None  # a challenge's, or a test's in a room
    answers_shown_at: float | None = None  # when a test first closed: in a room, or if it was changed since

    def out_of(self, played: int) -> int:
        """Only in a race is a mark out of no more than the words that the player was there for."""
        return (len(self.words) if self.purpose or self.own_pace else played) * self.marked

    def accepting(self, request: AcceptAnswer) -> Self:
        if not self.marked or request.word >= len(self.words) or not (key := try_key(request.text)):
            raise NotNow(say("move.notAcceptable"))
        number = [*self.words][request.word]
        texts = (*(each for each in self.accepted.get(number, ()) if each != key), *[key] * request.accept)
        if len(texts) > MOST_ACCEPTED:
            raise Refusal(Code.TOO_MANY, say("limit.accepted", most=MOST_ACCEPTED))
        return replace(self, accepted={**self.accepted, number: texts})


class Entrant(Struct, frozen=True, gc=False):
    id: str  # a player's, a side's or an attempt's
    name: str  # empty once the player has deleted their data
    typed_name: str | None = None
    team: int | None = None
    moved_at: float = 0
    moves: int = 0  # rises whenever their outcomes change
    earlier: bool = False  # another attempt has taken its place
    days: tuple[str, ...] = ()  # on which they practised


def try_key(text: str) -> str:
    """Tries with the same key count as one answer."""
    return (tidied(text[:LONGEST_KEPT_TRY]) or text.strip()).lower()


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
