"""What the hub needs of any game that is played alone."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Self

from msgspec import Struct

from wordhall.games.board import Board
from wordhall.games.deck import Deck
from wordhall.games.records import Result
from wordhall.words.wordlist import WordList
from wordhall_protocol.base import GameView, Move


class Game(Struct, frozen=True, gc=False, kw_only=True, tag_field="mode", tag=str.lower):
    """A subclass is stored field by field, so a field that is added later needs a default."""

    MODE: ClassVar[str]

    id: str  # the seq of the request that started it
    board: Board | None = None

    @classmethod
    def lists_for(cls, request: Any, offered: Mapping[str, WordList]) -> Sequence[str]:
        """The ids of the lists that `start` needs as its decks."""
        return ()

    @classmethod
    def start(cls, request: Any, decks: Sequence[Deck], random: Random) -> Self:
        raise NotImplementedError

    def play(self, move: Move, random: Random) -> Self:
        """The game after the move, or a `Refusal`."""
        raise NotImplementedError

    def view(self) -> GameView:
        raise NotImplementedError

    def result(self) -> Result | None:
        """How the game ended; None while it is in play."""
        raise NotImplementedError

    @property
    def leaving_loses(self) -> bool:
        """Whether walking away from this game now counts as a loss."""
        return False
