"""What a room needs of any game that is played in it.

The room deals a word for each round and keeps the phases, the pause, the clock and the scores. A game
says only what happens inside a round.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Self

from msgspec import Struct

from wordhall.games.board import Board
from wordhall.games.events import Event
from wordhall.games.records import RoundResult
from wordhall.games.rooms.members import Member
from wordhall.games.rooms.sides import Side, SideResult, SideTotal, mean_points, team_id
from wordhall.sentences import say
from wordhall.words.wordlist import Entry
from wordhall_protocol.base import GameView, Move
from wordhall_protocol.errors import BadMessage
from wordhall_protocol.rooms import Host, Phase


class Round(Struct, frozen=True, dict=True):
    """The latest round, as its game is told of it."""

    phase: Phase
    number: int  # 0 before the first
    elapsed: float  # seconds, without pauses and outages
    players: Mapping[int, Member]
    patient_since: float  # whoever went before this moment is no longer waited for
    others: Mapping[int, Member] = {}  # who were in the room, and a host who doesn't play
    teams: tuple[str, ...] = ()  # their names
    local: bool = False  # the host plays for every team
    totals: Mapping[str, SideTotal] = {}  # by side, of the rounds that have ended
    setters: tuple[int, ...] = ()  # who set this round's word
    words: Sequence[Entry] = ()  # the room's list, for a game that `reads_list`

    @cached_property
    def sides(self) -> tuple[Side, ...]:
        """The teams; without any, the players."""
        players = sorted(self.players.values(), key=lambda each: each.id)
        sides = [
            (team_id(team), name, tuple(each.id for each in players if self.local or each.team == team))
            for team, name in enumerate(self.teams)
        ] or [(str(each.id), each.name, (each.id,)) for each in players]
        return tuple(Side(*side, self.totals.get(side[0], SideTotal())) for side in sides)

    @cached_property
    def notes(self) -> Counter[str]:
        """How many players have each text as their `guessed`."""
        results = (each.result for each in self.players.values())
        return Counter(each.guessed for each in results if each and each.guessed)

    def name_of(self, player: int) -> str:
        member = self.players.get(player) or self.others.get(player)
        return member.name if member else ""

    def waits_for(self, player: Member) -> bool:
        return player.away_since is None or player.away_since >= self.patient_since


class Step(Struct, frozen=True, kw_only=True):
    """What a move or the clock changes. One with only the mover's board and result is cheap to store."""

    game: "RoomGame | None" = None  # the state that all players share
    board: Board | None = None  # the mover's own
    results: Mapping[int, RoundResult] = {}  # by player; each replaces their last in this round
    ends_round: bool = False
    pauses: bool = False
    events: tuple[Event, ...] = ()


class RoomGame(Struct, frozen=True, kw_only=True):
    """A subclass is stored field by field, so a field that is added later needs a default."""

    MODE: ClassVar[str]
    BY_SIDES: ClassVar[bool] = False  # standings and reports have a row for each side, not each player
    BY_MODE: ClassVar[dict[str, type["RoomGame"]]] = {}

    seconds: int = 0  # the timer that screens count down from; 0 for none

    def __init_subclass__(cls) -> None:
        cls.BY_MODE[cls.MODE] = cls

    @classmethod
    def of(cls, request: Host) -> "RoomGame":
        if request.mode not in cls.BY_MODE:
            raise BadMessage(say("protocol.unknownMode"))
        return cls.BY_MODE[request.mode].open(request)

    @classmethod
    def open(cls, request: Host) -> Self:
        raise NotImplementedError

    @property
    def settings(self) -> dict[str, Any]:
        """Its own fields of `Host`, for a rematch."""
        return {}

    @property
    def most_players(self) -> int | None:
        """Where there are no teams."""
        return None

    @property
    def reads_list(self) -> bool:
        return False

    @property
    def deadline(self) -> float | None:
        """The value of `Round.elapsed` at which `tick` will have something to do."""
        return self.seconds or None

    def sides(self, round: Round) -> tuple[Side, ...]:
        return round.sides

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

    def close_sides(self, round: Round) -> Mapping[str, SideResult]:
        """Asked once every player has a result. By default a team scores the mean of those who were there."""
        there = [
            each
            for each in (*round.players.values(), *round.others.values())
            if each.was_there and each.status != "kicked"
        ]
        settled = {}
        for team, side in enumerate(round.sides if round.teams else ()):
            results = [each.result for each in there if each.result and each.team == team]
            if results:
                solved = any(each.status == "solved" for each in results)
                settled[side.id] = SideResult(
                    side.name, "solved" if solved else "failed", mean_points(each.points for each in results)
                )
        return settled

    def view(self, round: Round, player: Member | None, board: Board | None) -> GameView:
        """For a player, or with None for the host's console and the projector. A lobby has no board."""
        raise NotImplementedError
