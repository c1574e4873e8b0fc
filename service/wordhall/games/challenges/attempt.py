"""One player's attempt at a challenge. It holds only the board in play, so that a move writes little."""

from collections.abc import Callable
from random import Random
from typing import ClassVar, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from wordhall.games.board import Board
from wordhall.games.challenges.challenge import Challenge
from wordhall.games.classes.ladder import Asked, Try, try_of
from wordhall.games.outcomes import Outcome, trail_step
from wordhall.games.solo.game import Game
from wordhall.sentences import say
from wordhall_protocol.base import GameView, Move
from wordhall_protocol.boards import Hint
from wordhall_protocol.challenges import Advance, ChallengeView, DailyView
from wordhall_protocol.errors import NotNow
from wordhall_protocol.reports import TrailStep

HIT, MISS, ENDINGS = "🏮", "🌑", {"solved": "✨", "failed": "💨"}


Deal = Callable[[str, int], Board]  # from a board's id and a word's index


class Attempt(Game, frozen=True, kw_only=True):
    MODE: ClassVar[str] = "challenge"

    entry: int | None  # its id in the store; none if it is kept on the seat alone
    code: str
    title: str
    hints: bool
    order: tuple[int, ...]  # indexes of the challenge's words
    board: Board
    index: int = 1
    score: int = 0
    trail: tuple[TrailStep, ...] = ()  # the moves on this board

    @property
    def done(self) -> int:
        return self.index - (self.board.status == "open")

    @property
    def status(self) -> Literal["playing", "over"]:
        return "over" if self.done == len(self.order) else "playing"

    @property
    def word(self) -> int:
        return self.order[self.index - 1]

    @property
    def run(self) -> str:
        """What a pupil's tries in it have in common."""
        return self.id if self.entry is None else run_of(self.entry)

    def last_try(self, asked: Asked, sitting: int | None = None) -> tuple[Try, Asked | None] | None:
        """For a pupil's ladder, if the last move was a try at spelling."""
        if not (self.board.spell and self.trail and self.trail[-1][0] == "word"):
            return None
        place = (sitting, self.word) if self.entry else (None, None)
        return try_of(self.trail[-1], asked, self.run, self.board.hints, *place), asked

    @property
    def changes_report(self) -> bool:
        """Whether its last move did. A deal doesn't, nor does one more right letter of an unfinished word.

        Of a single word, its sender is shown every guess.
        """
        if not self.trail:
            return False
        (kind, _, right), is_first = self.trail[-1], self.index == len(self.trail) == 1
        return (
            not (kind == "letter" and right and self.board.status == "open")
            or is_first
            or len(self.order) == 1
        )

    @property
    def outcome(self) -> Outcome | None:
        """What the record is to have of this word."""
        return Outcome.of(self.board, self.trail)

    def play(self, move: Move, random: Random) -> Self:
        if isinstance(move, Hint) and not self.hints:
            raise NotNow(say("move.noHints"))
        return self._after(move, self.board.hint(move) if isinstance(move, Hint) else self.board.play(move))

    def advance(self, move: Advance, deal: Deal) -> Self:
        if move.board not in (None, self.board.id):
            raise NotNow(say("move.movedOn"))
        if self.board.status == "open" or self.status == "over":
            raise NotNow(say("move.allPlayed" if self.status == "over" else "move.finishWord"))
        game = self._next()
        return replace(game, board=deal(game.board_id(), game.word), trail=())

    def view(self) -> GameView:
        return self._view()

    def result(self) -> None:
        """The challenge keeps the results, and the player's record none."""

    def _after(self, move: Move, board: Board) -> Self:
        trail = (*self.trail, trail_step(move, board))
        return replace(self, board=board, trail=trail, score=self.score + board.points)

    def _next(self) -> Self:
        return replace(self, index=self.index + 1)

    def board_id(self) -> str:
        return f"{self.id}-{self.index}" if self.entry is None else f"entry-{self.entry}-{self.index}"

    def _view(self) -> ChallengeView:
        board = self.board.view(reveal=self.board.status != "open")
        progress = self.index, len(self.order), self.score
        can_hint = self.board.can_hint if self.hints else None
        return ChallengeView(self.status, self.code, self.title, *progress, board, self._entry, can_hint)

    @property
    def _entry(self) -> str | None:
        return None if self.entry is None else str(self.entry)


def run_of(entry: int) -> str:
    return f"entry-{entry}"


class Daily(Attempt, frozen=True, kw_only=True):
    MODE: ClassVar[str] = "daily"

    day: str
    days_before: int = 0  # the streak that ended the day before
    marks: tuple[str, ...] = ()  # a line of hits and misses for each finished board
    late: bool = False  # begun on a later day

    @property
    def streak(self) -> int:
        return 0 if self.late else self.days_before + (self.score > 0 and self.entry is not None)

    def play(self, move: Move, random: Random) -> Self:
        game = super().play(move, random)
        if game.board.status == "open":
            return game
        line = "".join(HIT if right else MISS for _, _, right in game.trail) + ENDINGS[game.board.status]
        return replace(game, marks=(*game.marks, line))

    def view(self) -> GameView:
        board = self.board.view(reveal=self.board.status != "open")
        heading = f"Wordhall {self.day} · {self.score}"
        share = "\n".join((heading, *self.marks)) if self.status == "over" and self.entry else None
        progress = self.index, len(self.order), self.score
        return DailyView(
            self.status, self.day, *progress, self.streak, board, self._entry, share, late=self.late
        )


class AttemptMove(Struct, frozen=True, gc=False):
    """It holds while its challenge has the version that it was decided on, and is not yet due."""

    challenge: Challenge
    game: Attempt
    node: str
