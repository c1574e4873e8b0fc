"""A test in a room: the teacher or the projector says each word, and the pupils type it."""

from dataclasses import replace as changed
from random import Random
from typing import Any, ClassVar, Literal, Self

from msgspec.structs import replace

from wordhall.games.board import Board
from wordhall.games.events import move_events
from wordhall.games.outcomes import Outcome, trail_step
from wordhall.games.rooms.game import DealtWord, RoomGame, Round, Step
from wordhall.games.rooms.members import DRAFT, Member
from wordhall.sentences import say
from wordhall.words.wordlist import WordList
from wordhall_protocol.base import Move
from wordhall_protocol.boards import Draft, Solve, SpellingView
from wordhall_protocol.errors import BadMessage, NotNow
from wordhall_protocol.rooms import Host, RaceView


class Dictation(RoomGame, frozen=True, kw_only=True):
    """Whatever a pupil has last typed for a word is their one try, whether or not they have sent it."""

    MODE: ClassVar[str] = "test"
    OWN: ClassVar[Any] = int  # the showing in which they answered
    MARKED: ClassVar[bool] = True

    capitals: bool | None = None
    showing: int = 0

    @classmethod
    def open(cls, settings: Host, pool: WordList) -> Self:
        if settings.local or settings.own_words or settings.teams or settings.play:
            raise BadMessage(say("roomError.testSettings"))
        return cls(allowance=1, style="spell", capitals=settings.capitals)

    def playable(self, pool: WordList) -> WordList:
        """A word is said, so another with the same clue is no answer to it."""
        return pool.narrowed([replace(each, fits=()) for each in pool.to_spell(pool.entries, self.capitals)])

    def begin(self, round: Round, word: DealtWord, random: Random) -> Self:
        return replace(self, showing=self.showing + 1)

    def play(self, round: Round, player: Member, own: int | None, move: Move, random: Random) -> Step:
        is_draft = isinstance(move, Draft)
        if round.word is None or (own == self.showing and not is_draft):
            raise NotNow(say("move.wordFinished"))
        answer = Solve(move.word, move.board) if isinstance(move, Draft) else move
        board = self._board(round.word).answer(answer)
        outcome = replace(Outcome.of(board, (trail_step(answer, board),)), points=0)
        if is_draft:
            return Step(own=0, outcome=replace(outcome, note=DRAFT))
        return Step(own=self.showing, outcome=outcome, events=move_events(move, board))

    def tick(self, round: Round, random: Random) -> None:
        """The teacher sets the pace."""

    def view(self, round: Round, player: Member | None, own: int | None) -> RaceView:
        status: Literal["playing", "over"] = "over" if round.phase == "over" else "playing"
        if round.word is None or round.phase != "round":
            return RaceView(status)
        board = self._board(round.word).blind_view()
        if player is None:
            return RaceView(status, board)
        box = changed(board, clue=None, picture=None, clue_language=None, spelling=SpellingView((), ()))
        if own == self.showing:
            box.status, box.left = "answered", 0
        typed = player.result.trail[0][1] if player.result and player.result.trail else None
        return RaceView(status, box, answered=typed)

    def _board(self, word: DealtWord) -> Board:
        board = Board.deal(f"{word.id}-{self.showing}", *word[1:], 1)
        return board.to_spell(word.entry, None, tries=1)
