"""What a room needs of any game that is played in it.

The room deals a word for each round and keeps the phases, the pause, the clock and the scores. A game
says only what happens inside a round, which need not be a board.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any, ClassVar, NamedTuple, Self

from msgspec import Struct

from wordhall.games.events import Event
from wordhall.games.outcomes import Outcome, team_id
from wordhall.games.rooms.members import Member
from wordhall.games.rooms.sides import Side, SideTotal
from wordhall.sentences import say
from wordhall.words.alphabet import Alphabet
from wordhall.words.names import clean_name
from wordhall.words.rude_words import friendly_name
from wordhall.words.wordlist import Entry, WordList
from wordhall_protocol.base import GameView, Move
from wordhall_protocol.boards import Style
from wordhall_protocol.errors import BadMessage, NotNow
from wordhall_protocol.rooms import Host, Phase, Rival


class DealtWord(NamedTuple):
    id: str  # of the round, which no other has
    list: str
    alphabet: Alphabet
    entry: Entry


class Round(Struct, frozen=True, dict=True):
    """The latest round, as its game is told of it."""

    phase: Phase
    number: int  # 0 before the first
    elapsed: float  # seconds, without pauses and outages
    players: Mapping[int, Member]
    patient_since: float  # whoever went before this moment is no longer waited for
    word: DealtWord | None = None  # none before the first, or if the host has withdrawn it
    others: Mapping[int, Member] = {}  # who were in the room, and a host who doesn't play
    teams: tuple[str, ...] = ()  # their names
    local: bool = False  # the host plays for every team
    totals: Mapping[str, SideTotal] = {}  # by side, of the rounds that have ended
    setters: tuple[int, ...] = ()  # who set this round's word
    words: Sequence[Entry] = ()  # the room's list, for a game that `reads_list`
    filtered: bool = True  # what players type for each other passes the name filter

    @cached_property
    def sides(self) -> tuple[Side, ...]:
        """The teams; without any, the players."""
        players = sorted(self.players.values(), key=lambda each: each.id)
        sides = [
            (team_id(team), name, tuple(each.id for each in players if self.local or each.team == team))
            for team, name in enumerate(self.teams)
        ] or [(str(each.id), each.name, (each.id,)) for each in players]
        return tuple(Side(*side, self.total(side[0])) for side in sides)

    @cached_property
    def notes(self) -> Counter[str | None]:
        """How many players' outcomes have each note."""
        return Counter(each.result.note for each in self.players.values() if each.result)

    def total(self, side: str) -> SideTotal:
        return self.totals.get(side, SideTotal())

    def name_of(self, player: int) -> str:
        member = self.players.get(player) or self.others.get(player)
        return member.name if member else ""

    def shown(self, text: str, most: int) -> str:
        """A player's text as the others may see it, or a `Refusal`."""
        return (friendly_name if self.filtered else clean_name)(text, most)

    def waits_for(self, player: Member) -> bool:
        return player.away_since is None or player.away_since >= self.patient_since


class Step(Struct, frozen=True, kw_only=True):
    """What a move or the clock changes."""

    game: "RoomGame | None" = None  # the state that all players share
    own: Any = None  # the mover's own state in this round, of the game's type `OWN`
    outcome: Outcome | None = None  # the mover's, in place of their last in this round
    ends_round: bool = False  # these two count only from `tick`, which is asked after each move
    pauses: bool = False
    events: tuple[Event, ...] = ()


class RoomGame(Struct, frozen=True, kw_only=True):
    """A subclass is stored field by field, so a field that is added later needs a default."""

    MODE: ClassVar[str]
    OWN: ClassVar[Any] = None
    MARKED: ClassVar[bool] = False
    IN_TURNS: ClassVar[bool] = False  # its sides then stand in the standings and the report
    BY_MODE: ClassVar[dict[str, type["RoomGame"]]] = {}

    seconds: int = 0  # the timer that screens count down from; 0 for none
    allowance: int = 6  # the misses that a player has
    style: Style = "letters"

    def __init_subclass__(cls) -> None:
        cls.BY_MODE[cls.MODE] = cls

    @classmethod
    def of(cls, settings: Host, pool: WordList) -> "RoomGame":
        if (mode := settings.purpose or settings.mode) not in cls.BY_MODE:
            raise BadMessage(say("protocol.unknownMode"))
        game = cls.BY_MODE[mode].open(settings, pool)
        if not (settings.rounds or settings.own_words or settings.is_test or game.rounds_for(1)):
            raise BadMessage(say("roomError.needsList"))
        return game

    @classmethod
    def taking_over(cls, settings: Host) -> Host:
        """Those of the room's last game, as far as they suit this one."""
        return settings

    @classmethod
    def open(cls, settings: Host, pool: WordList) -> Self:
        raise NotImplementedError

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

    def rounds_for(self, players: int) -> int:
        """Where the host names no number; 0 if she has to."""
        return 0

    def playable(self, pool: WordList) -> WordList:
        return pool

    def sides(self, round: Round) -> tuple[Side, ...]:
        return round.sides

    def begin(self, round: Round, word: DealtWord, random: Random) -> Self:
        return self

    def play(self, round: Round, player: Member, own: Any, move: Move, random: Random) -> Step:
        """A step, or a `Refusal`. `own` is None until one of the player's steps in this round has set it."""
        raise NotImplementedError

    def tick(self, round: Round, random: Random) -> Step | None:
        """What happens by itself just now. It is asked after each change and at the deadline."""
        raise NotImplementedError

    def close(self, round: Round) -> Mapping[str, Outcome]:
        """What is settled as the round ends, whatever ends it: by a player's id, or a side's."""
        return {}

    def overruled(self, right: bool) -> Self:
        """The round is then closed anew."""
        raise NotNow(say("move.otherGame"))

    def view(self, round: Round, player: Member | None, own: Any) -> GameView:
        """For a player, or with None for the host's console and the projector."""
        raise NotImplementedError

    def rivals(self, round: Round, players: Iterable[Member], with_letters: bool) -> tuple[Rival, ...] | None:
        """How far each is, where each has a board of their own."""
        return None
