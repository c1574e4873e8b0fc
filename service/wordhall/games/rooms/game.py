"""What a room needs of any game that is played in it.

The room deals a word for each round and keeps the phases, the pause, the clock and the scores. A game
says only what happens inside a round.
"""

from collections.abc import Mapping
from random import Random
from typing import ClassVar, Self

from msgspec import Struct

from wordhall.games.board import Board
from wordhall.games.events import Event
from wordhall.games.rooms.members import Member, RoundResult
from wordhall_protocol.base import GameView, Move
from wordhall_protocol.rooms import Host, Phase


class Round(Struct, frozen=True):
    """The latest round, as its game is told of it."""

    phase: Phase
    number: int  # 0 before the first
    elapsed: float  # seconds, without pauses and outages
    players: Mapping[int, Member]
    patient_since: float  # whoever went before this moment is no longer waited for

    def waits_for(self, player: Member) -> bool:
        return player.away_since is None or player.away_since >= self.patient_since


class Step(Struct, frozen=True, kw_only=True):
    """What a move or the clock changes. One with only the mover's board and result is cheap to store."""

    game: "RoomGame | None" = None  # the state that all players share
    board: Board | None = None  # the mover's own
    results: Mapping[int, RoundResult] = {}  # by player; each replaces their last in this round
    ends_round: bool = False
    events: tuple[Event, ...] = ()


class RoomGame(Struct, frozen=True, kw_only=True):
    """A subclass is stored field by field, so a field that is added later needs a default."""

    MODE: ClassVar[str]
    BY_MODE: ClassVar[dict[str, type["RoomGame"]]] = {}

    seconds: int = 0  # the timer that screens count down from; 0 for none

    def __init_subclass__(cls) -> None:
        cls.BY_MODE[cls.MODE] = cls

    @classmethod
    def open(cls, request: Host) -> Self:
        raise NotImplementedError

    @property
    def deadline(self) -> float | None:
        """The value of `Round.elapsed` at which `tick` will have something to do."""
        return self.seconds or None

    def begin(self, round: Round, board: Board, random: Random) -> Self:
        """The game as a round begins on this board."""
        return self

    def play(self, round: Round, player: Member, board: Board, move: Move, random: Random) -> Step:
        """A step, or a `Refusal`. `board` is the player's own, as dealt until a step replaces it."""
        raise NotImplementedError

    def tick(self, round: Round, random: Random) -> Step | None:
        """What happens by itself just now. It is asked after each change and at the deadline."""
        raise NotImplementedError

    def close(self, round: Round) -> Mapping[int, RoundResult]:
        """Results that are settled as the round ends, whatever ends it."""
        return {}

    def view(self, round: Round, player: Member | None, board: Board | None) -> GameView:
        """For a player, or with None for the host's console and the projector. A lobby has no board."""
        raise NotImplementedError
