"""Rooms: a host, a code, and rounds of one game. The race is the usual one."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from msgspec import Meta

from wordhall_protocol.base import ClientMessage, GameView, Query, Request, ServerMessage
from wordhall_protocol.boards import BoardView, Misses
from wordhall_protocol.reports import RaceDate, RaceNumber

Phase = Literal["lobby", "round", "reveal", "over"]
Progress = Literal["waiting", "playing", "stuck", "solved", "failed"]


@dataclass(frozen=True)
class Host(Request, type="host"):
    list: str
    rounds: Annotated[int, Meta(ge=1, le=100)]
    seconds: Annotated[int, Meta(ge=0, le=3600)] = 0  # 0: no timer
    misses: Misses = 6
    play: bool = False
    speed_points: bool = False
    auto: bool = False  # each reveal leads on by itself
    generated_names: bool = False
    mode: str = "race"
    names_language: Annotated[str, Meta(max_length=16)] = "en"  # of generated names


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


@dataclass(frozen=True)
class Adjust(Request, type="adjust"):
    """Sets those switches of the room that it names."""

    paused: bool | None = None
    locked: bool | None = None
    auto: bool | None = None


@dataclass(frozen=True)
class Finish(Request, type="finish"):
    """Ends the race before its last round."""


@dataclass(frozen=True)
class Rematch(Request, type="rematch"):
    words: Literal["new", "missed"] = "new"
    race: RaceNumber | None = None  # whose missed words; default: the latest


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
class GetInvitation(Query, type="invitation"):
    """The room's join link; outside a room, the server's own address."""

    origin: Annotated[str, Meta(max_length=200)] = ""  # the address at which the asker found the page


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


@dataclass
class Standing:
    id: str
    name: str
    score: int
    solved: int
    rank: int
    played: int = 0  # the rounds of this race that the player was there for


@dataclass
class GridCell:
    """How one player is doing in this round, without their letters."""

    id: str
    progress: Progress
    left: int
    away: bool
    absent: bool = False  # from the round that has just ended


@dataclass
class FormerPlayer:
    id: str
    name: str  # empty if the player has deleted their data
    status: Literal["left", "kicked", "readmitted"]
    erased: bool = False  # no report shows them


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
    shape: BoardView | None = None  # for the host and the projector: a board with no guess on it
    grid: tuple[GridCell, ...] | None = None  # for the host
    projector: str | None = None  # for the host: the key for `watch`
    mode: str = "race"
    game: GameView | None = None  # for the host and the projector: what anyone may see of the game
    skipped: bool = False  # the round that has just ended was cut off before any move, and doesn't count
    former: tuple[FormerPlayer, ...] | None = None  # for the host
    title_key: str | None = None  # of a built-in list's title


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
