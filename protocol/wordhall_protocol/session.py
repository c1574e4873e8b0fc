"""Logging in, and the two replies that any request can get."""

from dataclasses import dataclass
from typing import Annotated, Any

from msgspec import Meta

from wordhall_protocol.base import ClientMessage, GameView, Query, Request, ServerMessage
from wordhall_protocol.boards import Prompt, Style
from wordhall_protocol.challenges import ChallengeSummary
from wordhall_protocol.classes import ClassView, OwnPupil
from wordhall_protocol.rooms import RoomView


@dataclass(frozen=True)
class Hello(ClientMessage, type="hello"):
    """A name alone makes a guest; a token resumes a player; a name and password enter an account."""

    protocol: int
    name: str | None = None
    token: str | None = None
    password: str | None = None
    device: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,40}$")] | None = None  # asks for `device_seq`
    unless_account: bool | None = None  # makes no guest under a name that an account has
    card: str | None = None  # a pupil's key
    tablet: str | None = None  # a class tablet's key, with the id of the `pupil` whose name was tapped
    pupil: str | None = None


@dataclass(frozen=True)
class EndLogin(ClientMessage, type="end_login"):
    """In place of `hello`: ends the token without taking the seat from another device. A close follows."""

    protocol: int
    token: str


@dataclass(frozen=True)
class Quit(Request, type="quit"):
    """Leaves the game that is played alone."""


@dataclass(frozen=True)
class Ping(Query, type="ping"):
    """Lets a browser, which can't send WebSocket pings, find out that its link is dead."""


@dataclass(frozen=True)
class PlayerView:
    id: str
    name: str
    account: bool = False


@dataclass(frozen=True)
class ListView:
    id: str
    title: str
    language: str
    size: int
    share: str | None = None  # on the player's own lists: the name under which anyone can play it
    copyable: bool = False  # whoever has that name may also copy the list, and host rooms with it
    title_key: str | None = None  # of a built-in list's title
    style: Style = "letters"  # these two are how its practice link opens
    prompt: Prompt = "show"
    units: int = 0  # how many it has


@dataclass
class Stats:
    wins: int
    losses: int
    win_percent: float
    games: int = 0
    streak: int = 0
    best_streak: int = 0
    best_mean: float | None = None


@dataclass(frozen=True)
class Welcome(ServerMessage, type="welcome"):
    player: PlayerView
    token: str
    seq: int
    lists: tuple[ListView, ...]
    game: GameView | None = None
    stats: Stats | None = None
    room: RoomView | None = None
    build: str | None = None  # of the pages that this server has, so that an older page can reload
    notice: str | None = None  # why the player is no longer in their room
    device_seq: int | None = None  # of the last request stored from the device that `hello` named; or 0
    notice_key: str | None = None
    voices: tuple[str, ...] = ()  # the languages that the server can speak
    pupil: OwnPupil | None = None


@dataclass
class State(ServerMessage, type="state"):
    """The request is stored. `player` and `lists` are there only when the request changed them."""

    seq: int | None = None
    game: GameView | None = None
    stats: Stats | None = None
    room: RoomView | None = None
    stale: bool | None = None
    player: PlayerView | None = None
    lists: tuple[ListView, ...] | None = None
    notice: str | None = None  # on a push: why the server changed things
    notice_key: str | None = None
    challenge: ChallengeSummary | None = None  # the one that the request has set
    class_: ClassView | None = None  # the one that it has changed
    tablet: str | None = None  # a new class tablet's key


@dataclass(frozen=True)
class Error(ServerMessage, type="error"):
    """Nothing changed."""

    code: str
    message: str
    seq: int | None = None
    suggestion: str | None = None  # with name_taken in a room: a name that was free
    row: int | None = None  # with bad_list from save_rows: the row at fault, from 1
    key: str | None = None  # names the sentence in `message`
    values: dict[str, Any] | None = None  # what fills its gaps


@dataclass(frozen=True)
class ListsChanged(ServerMessage, type="lists_changed"):
    """A push: the server's lists are now these. The player's own are as they were."""

    lists: tuple[ListView, ...]


@dataclass(frozen=True)
class Pong(ServerMessage, type="pong"):
    seq: int
