"""Hangman: one board, whose word is revealed after a loss."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import ClassVar, Literal, Self

from msgspec.structs import replace

from wordhall.games.board import Board
from wordhall.games.deck import Deck
from wordhall.games.records import Result
from wordhall.games.solo.game import Game
from wordhall.sentences import say
from wordhall.words.wordlist import WordList
from wordhall_protocol.base import Move
from wordhall_protocol.boards import Hint
from wordhall_protocol.errors import Code, Refusal
from wordhall_protocol.hangman import HangmanView, StartHangman

_STATUS: dict[str, Literal["playing", "won", "lost"]] = {"open": "playing", "solved": "won", "failed": "lost"}


class Hangman(Game, frozen=True, kw_only=True):
    MODE: ClassVar[str] = "hangman"

    board: Board
    title: str

    @classmethod
    def lists_for(cls, request: StartHangman, offered: Mapping[str, WordList]) -> Sequence[str]:
        return [request.list]

    @classmethod
    def start(cls, request: StartHangman, decks: Sequence[Deck], random: Random) -> Self:
        (deck,) = decks
        entry = deck.draw(random)
        if entry is None:
            raise Refusal(Code.LIST_TOO_SMALL, say("listError.empty"))
        board = Board.deal(str(request.seq), deck.words.id, deck.words.alphabet, entry, request.misses)
        if request.style == "spell":
            board = board.to_spell(deck.words.to_spell([entry])[0], request.prompt)
        return cls(id=board.id, board=board, title=deck.words.title)

    def play(self, move: Move, random: Random) -> Self:
        return replace(self, board=self.board.hint(move) if isinstance(move, Hint) else self.board.play(move))

    def view(self) -> HangmanView:
        status = _STATUS[self.board.status]
        board = self.board.view(reveal=status == "lost")
        return HangmanView(
            status, board, self.title, leaving_loses=self.leaving_loses, can_hint=self.board.can_hint
        )

    def result(self) -> Result | None:
        status = _STATUS[self.board.status]
        return None if status == "playing" else Result(status)

    @property
    def leaving_loses(self) -> bool:
        return self.board.status == "open" and self.board.touched
