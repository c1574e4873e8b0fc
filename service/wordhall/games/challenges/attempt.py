"""One player's attempt at a challenge. It holds only the board in play, so that a move writes little."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from wordhall.games.board import Board
from wordhall.games.challenges.challenge import Challenge
from wordhall.games.outcomes import trail_step
from wordhall.games.solo.game import Game
from wordhall.sentences import say
from wordhall_protocol.base import GameView, Move
from wordhall_protocol.boards import Hint
from wordhall_protocol.challenges import Advance, ChallengeView, DailyView
from wordhall_protocol.errors import NotNow
from wordhall_protocol.reports import TrailStep

HIT, MISS, ENDINGS = "🏮", "🌑", {"solved": "✨", "failed": "💨"}


class Attempt(Game, frozen=True, kw_only=True):
    MODE: ClassVar[str] = "challenge"

    entry: int | None  # its id in the store; none for practice, which is kept on the seat alone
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

    def play(self, move: Move, random: Random) -> Self:
        if isinstance(move, Hint) and not self.hints:
            raise NotNow(say("move.noHints"))
        board = self.board.hint(move) if isinstance(move, Hint) else self.board.play(move)
        trail = (*self.trail, trail_step(move, board))
        return replace(self, board=board, trail=trail, score=self.score + board.points)

    def advance(self, move: Advance, challenge: Challenge) -> Self:
        if move.board not in (None, self.board.id):
            raise NotNow(say("move.movedOn"))
        if self.board.status == "open" or self.status == "over":
            raise NotNow(say("move.allPlayed" if self.status == "over" else "move.finishWord"))
        board = challenge.board(_board_id(self.id, self.entry, self.index + 1), self.order[self.index])
        return replace(self, board=board, index=self.index + 1, trail=())

    def view(self) -> GameView:
        board = self.board.view(reveal=self.board.status != "open")
        progress = self.index, len(self.order), self.score
        can_hint = self.board.can_hint if self.hints else None
        return ChallengeView(self.status, self.code, self.title, *progress, board, self._entry, can_hint)

    def result(self) -> None:
        """The challenge keeps the results, and the player's record none."""

    @property
    def _entry(self) -> str | None:
        return None if self.entry is None else str(self.entry)


class Daily(Attempt, frozen=True, kw_only=True):
    MODE: ClassVar[str] = "daily"

    day: str
    days_before: int = 0  # the streak that ended the day before
    marks: tuple[str, ...] = ()  # a line of hits and misses for each finished board

    @property
    def streak(self) -> int:
        return self.days_before + (self.status == "over" and self.entry is not None)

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
        return DailyView(self.status, self.day, *progress, self.streak, board, self._entry, share)


class AttemptMove(Struct, frozen=True, gc=False):
    """It holds while its challenge has the version that it was decided on, and is not yet due."""

    challenge: Challenge
    game: Attempt
    node: str


def begin(challenge: Challenge, game_id: str, entry: int, random: Random) -> Attempt:
    """Homework comes to each player in an order of their own."""
    words = range(challenge.terms.size)
    return _dealt(challenge, game_id, entry, words if challenge.day else random.sample(words, len(words)))


def practice(challenge: Challenge, game_id: str, words: Sequence[int], random: Random) -> Attempt:
    if not words:
        raise NotNow(say("challengeError.noneMissed"))
    return _dealt(challenge, game_id, None, random.sample(words, len(words)))


def _dealt(challenge: Challenge, game_id: str, entry: int | None, order: Sequence[int]) -> Attempt:
    kind, more = (Daily, {"day": challenge.day}) if challenge.day else (Attempt, {})
    return kind(
        id=game_id,
        entry=entry,
        code=challenge.code,
        title=challenge.terms.title,
        hints=challenge.terms.hints,
        order=tuple(order),
        board=challenge.board(_board_id(game_id, entry, 1), order[0]),
        **more,  # type: ignore[arg-type]
    )


def _board_id(game_id: str, entry: int | None, index: int) -> str:
    return f"{game_id}-{index}" if entry is None else f"entry-{entry}-{index}"
