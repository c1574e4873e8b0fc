"""Rooms: a host, a code, and rounds of one game. The race is the usual one."""

from dataclasses import dataclass, field, make_dataclass
from typing import Annotated, Any, Literal, get_type_hints

from msgspec import Meta

from wordhall_protocol.base import ClientMessage, GameView, Query, Request, ServerMessage
from wordhall_protocol.boards import BoardView, Misses, Style
from wordhall_protocol.reports import RaceDate, RaceNumber
from wordhall_protocol.selection import Selection
from wordhall_protocol.wheel import WheelSettings

Phase = Literal["lobby", "round", "reveal", "over"]
Progress = Literal["waiting", "playing", "stuck", "solved", "failed", "answered"]
Emoji = Literal["👍", "👏", "😂", "😮", "🎉", "❤️"]


@dataclass(frozen=True)
class RoomSettings(Selection):
    """Those that hold whatever the game."""

    list: str = ""  # needed, unless `own_words`
    rounds: Annotated[int, Meta(ge=0, le=100)] = 0  # so is this, unless the game has a number of its own
    mode: str = "race"
    seconds: Annotated[int, Meta(ge=0, le=3600)] | None = None  # 0: no timer; default: the game's usual
    name: str = ""  # the room's
    play: bool | None = None  # default: `friends`
    auto: bool = False  # each reveal leads on by itself
    generated_names: bool = False
    names_language: Annotated[str, Meta(max_length=16)] = "en"  # of generated names
    teams: Annotated[int, Meta(ge=2, le=8)] | None = None
    team_names: Annotated[tuple[str, ...], Meta(max_length=8)] = ()
    reactions: bool = True
    own_words: bool = False  # the players offer the words
    language: Annotated[str, Meta(pattern=r"^[a-z]{2}$")] = "en"  # of those
    local: bool = False  # the host makes every team's moves, on one screen
    alone: bool = False  # nobody can join
    purpose: Literal["test"] | None = field(default=None, kw_only=True)  # the same as that `mode`
    class_: str | None = field(default=None, kw_only=True)  # whose pupils alone can join
    friends: bool = field(default=False, kw_only=True)  # words and clues then pass no filter
    open_boards: bool | None = field(
        default=None, kw_only=True
    )  # racers see each other's; default: `friends`

    @property
    def is_test(self) -> bool:
        return "test" in (self.purpose, self.mode)


@dataclass(frozen=True)
class RaceSettings:
    misses: Misses = 6
    speed_points: bool | None = None  # default: `friends`
    style: Style = "letters"
    capitals: bool | None = None  # whether they count in spelling; default: by the list


@dataclass(frozen=True)
class Host(Request, WheelSettings, RaceSettings, RoomSettings, type="host"):
    """A game that has settings of its own adds them to these bases."""


@dataclass(frozen=True)
class Join(Request, type="join"):
    code: str
    name: str | None = None


@dataclass(frozen=True)
class Leave(Request, type="leave"):
    pass


@dataclass(frozen=True)
class Next(Request, type="next"):
    round: int | None = None
    phase: Phase | None = None
    skip: bool = False  # a player's own word: its round counts for nobody, and the word is not shown
    back: bool = False  # in a test: to the word before


@dataclass(frozen=True)
class Adjust(Request, type="adjust"):
    """Sets those switches of the room that it names."""

    paused: bool | None = None
    locked: bool | None = None
    auto: bool | None = None
    reactions: bool | None = None
    name: str | None = None
    repeat: bool | None = None  # in a test: the projector says the word again


@dataclass(frozen=True)
class Overrule(Request, type="overrule"):
    """In a reveal, where the game allows it: the host counts a wrong answer as right, or takes that back."""

    round: int | None = None
    right: bool = True


@dataclass(frozen=True)
class Finish(Request, type="finish"):
    """Ends the race before its last round."""


_OptionalSettings: Any = make_dataclass(
    "_OptionalSettings",
    [
        (name, kind | None, None)
        for name, kind in get_type_hints(Host, include_extras=True).items()
        if name.islower() and name != "class_"
    ],
    frozen=True,
    kw_only=True,
)


@dataclass(frozen=True)
class Rematch(Request, _OptionalSettings, type="rematch"):  # type: ignore[misc]
    """Any setting of `Host` that it has takes the place of the room's."""

    words: Literal["new", "missed"] = "new"
    race: RaceNumber | None = None  # whose missed words; default: the latest
    teams: Literal[0, 2, 3, 4, 5, 6, 7, 8] | None = field(default=None, kw_only=True)  # 0 ends the teams


@dataclass(frozen=True)
class SetTeams(Request, type="set_teams"):
    """Moves one player, or without one shuffles them all."""

    player: str | None = None
    team: str | None = None


@dataclass(frozen=True)
class HandOver(Request, type="hand_over"):
    """Makes a player the host."""

    player: str


@dataclass(frozen=True)
class OfferWord(Request, type="offer_word"):
    word: Annotated[str, Meta(max_length=600)]
    clue: Annotated[str, Meta(max_length=600)] | None = None


@dataclass(frozen=True)
class React(Query, type="react"):
    emoji: Emoji


@dataclass(frozen=True)
class Reaction(ServerMessage, type="reaction"):
    """A push. In a large room it stands for `count` of them, of which `player` sent the first."""

    player: str
    emoji: str
    name: str = ""
    count: int = 1


@dataclass(frozen=True)
class Kick(Request, type="kick"):
    player: str
    erase: bool = False  # from the reports of finished races too


@dataclass(frozen=True)
class Readmit(Request, type="readmit"):
    """Undoes a kick, and lets one who is out of the room past its lock once."""

    player: str


@dataclass(frozen=True)
class Rename(Request, type="rename"):
    player: str
    name: str


@dataclass(frozen=True)
class DeleteRoom(Request, type="delete_room"):
    code: str


@dataclass(frozen=True)
class GetRooms(Query, type="rooms"):
    """The rooms that this player hosts."""


@dataclass(frozen=True)
class ShowRoster(Query, type="roster"):
    """Chooses the page that the host's views hold on this connection."""

    page: Annotated[int, Meta(ge=1)] = 1
    find: Annotated[str, Meta(max_length=100)] = ""  # a part of the names to list


@dataclass(frozen=True)
class GetInvitation(Query, type="invitation"):
    """The room's join link; outside a room, the server's own address."""

    origin: Annotated[str, Meta(max_length=200)] = ""  # the address at which the asker found the page
    challenge: Annotated[str, Meta(pattern=r"^\w{1,40}$")] | None = None  # asks for this one's link instead


@dataclass(frozen=True)
class Watch(ClientMessage, type="watch"):
    """In place of `hello`: a projector, which has no seat and no powers."""

    protocol: int
    key: Annotated[str, Meta(pattern=r"^[\w-]{0,64}$")]


@dataclass
class RaceView(GameView):
    status: Literal["playing", "over"]
    board: BoardView | None = None
    mode: str = "race"
    answered: str | None = None  # in a test: what this player typed for the word


@dataclass
class Dictate:
    word: str
    clue: str | None
    say: str  # all that a voice says for it


@dataclass
class Standing:
    id: str
    name: str
    score: int
    solved: int
    rank: int
    played: int = 0  # the rounds of this race that the player was there for
    gain: int = 0  # in a reveal: the points just won
    climb: int = 0  # and the ranks gained by them


@dataclass
class Rival:
    """How far a player is with this round's word. Only those who watch are shown `cells` and `missed`."""

    id: str
    name: str
    status: Literal["open", "solved", "failed"]
    opened: int
    hidden: int
    left: int
    cells: tuple[str, ...] | None = None
    missed: tuple[str, ...] | None = None


@dataclass
class WrongSolve:
    name: str
    text: str


@dataclass
class Present:
    id: str
    name: str
    team: str | None = None
    offered: bool = False


@dataclass
class OwnWords:
    language: str
    offers: int
    setters: tuple[str, ...] = ()  # the names of those who set this round's word
    watching: bool = False  # this player is one of them
    word: str | None = None  # this player's offer
    clue: str | None = None


@dataclass
class GridCell:
    """How one player is doing in this round, without their letters."""

    id: str
    progress: Progress
    left: int
    away: bool
    absent: bool = False  # from the round that has just ended
    name: str = ""
    team: str | None = None
    offered: bool = False
    sets: bool = False  # this round's word


@dataclass
class FormerPlayer:
    id: str
    name: str  # empty if the player has deleted their data
    status: Literal["left", "kicked", "readmitted"]
    erased: bool = False  # no report shows them


@dataclass
class RosterPage:
    page: int
    pages: int
    find: str
    left: int  # on all pages, who came and left


@dataclass
class RoomView:
    code: str
    phase: Phase
    round: int
    rounds: int
    players: int
    standings: tuple[Standing, ...]
    answer: str | None
    title: str
    race: int  # 1, and one more with each rematch
    finished: int  # players who are done with this round
    locked: bool
    paused: bool
    auto: bool
    generated_names: bool
    seconds: int
    version: int  # rises with each change by the host or the clock
    seconds_left: float | None = field(compare=False)  # of this phase; time passing is no change
    grid: tuple[GridCell, ...] | None = None  # for the host
    projector: str | None = None  # for the host: the key for `watch`
    mode: str = "race"
    game: GameView | None = None  # for the host and the projector: what anyone may see of the game
    in_turns: bool = False  # sides take turns on one board, and stand in the standings
    skipped: bool = False  # the round that has just ended was cut off before any move, and doesn't count
    former: tuple[FormerPlayer, ...] | None = None  # for the host
    title_key: str | None = None  # of a built-in list's title
    name: str = ""  # the room's own, if it has one
    reactions: bool = True
    joinable: bool = True
    local: bool = False
    leads: bool = False  # the host played and has gone, so this player may move the room on
    teams: tuple[Standing, ...] | None = None
    team: str | None = None  # this player's
    present: tuple[Present, ...] | None = None  # in the lobby: the first forty
    rivals: tuple[Rival, ...] | None = None
    own_words: OwnWords | None = None
    idle: bool = False  # it has paused itself, so any player may resume it
    settings: dict[str, Any] | None = None  # for the host, at the end: the room's, as `host` takes them
    roster: RosterPage | None = None  # for a host whose `grid`, `former` and `standings` are only a part
    purpose: Literal["test"] | None = None
    dictate: Dictate | None = None  # for the host of a test
    repeats: int = 0  # rises each time that she asks for a word again
    for_class: str | None = None  # its id
    friends: bool = False
    colours: dict[str, int] | None = None  # among friends, by player: 0 to 11
    tally: tuple[Standing, ...] | None = None  # between games: the points for places in all of them
    wrong_solves: tuple[WrongSolve, ...] | None = None  # in a race's reveal, with `open_boards`


@dataclass
class RoomChanged(ServerMessage, type="room"):
    room: RoomView


@dataclass(frozen=True)
class RoomSummary:
    code: str
    title: str
    phase: Phase
    players: int
    used_at: float
    races: tuple[RaceDate, ...] = ()
    name: str = ""
    alone: bool = False


@dataclass(frozen=True)
class Rooms(ServerMessage, type="rooms"):
    seq: int
    rooms: tuple[RoomSummary, ...]


@dataclass(frozen=True)
class Invitation(ServerMessage, type="invitation"):
    """Without `url`, the server listens on loopback only and no phone can reach it."""

    seq: int
    url: str | None = None
    qr: tuple[str, ...] | None = None  # rows of "1" for dark and "0" for light
