"""An attempt at a test, which has one try for each word and tells nothing."""

from random import Random
from typing import Self

from msgspec.structs import replace

from wordhall.games.challenges.attempt import Attempt
from wordhall.sentences import say
from wordhall_protocol.base import GameView, Move
from wordhall_protocol.boards import Hint
from wordhall_protocol.errors import NotNow


class Exam(Attempt, frozen=True, kw_only=True):
    closed: bool = False  # when it was last taken up

    def play(self, move: Move, random: Random) -> Self:
        if isinstance(move, Hint):
            raise NotNow(say("move.noHints"))
        return replace(self._after(move, self.board.answer(move)), closed=False)

    def view(self) -> GameView:
        view = self._view()
        view.purpose, view.board, view.score = (
            "test",
            self.board.blind_view(),
            self.score if self.closed else 0,
        )
        return view
