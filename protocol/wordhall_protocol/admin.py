"""The admin's page. These messages are private to it and may change with it."""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta

from wordhall_protocol.base import ClientMessage, Request, ServerMessage
from wordhall_protocol.classes import ClassSummary

Plain = Annotated[str, Meta(pattern=r"^[^\x00]{0,100}$")]


@dataclass(frozen=True)
class AdminHello(ClientMessage, type="admin"):
    protocol: int
    token: str


@dataclass(frozen=True)
class GetOverview(Request, type="admin_overview"):
    """The first three fields filter the log."""

    level: Literal["info", "warning", "error"] = "info"
    event: Plain = ""
    player: Plain = ""
    search: Plain = ""  # lists stored players by name or id, in place of those online


@dataclass(frozen=True)
class ActOnPlayer(Request, type="admin_player"):
    player: Annotated[str, Meta(pattern=r"^[0-9]{1,18}$")]
    action: Literal["disconnect", "ban", "unban", "reset_password"]


@dataclass(frozen=True)
class CloseRoom(Request, type="admin_close_room"):
    code: Plain


@dataclass(frozen=True)
class GiveClass(Request, type="admin_give_class"):
    class_: Annotated[str, Meta(pattern=r"^[0-9]{1,18}$")]
    account: Plain  # its name
    alone: bool = False  # the class's other teachers lose it


@dataclass(frozen=True)
class ReloadLists(Request, type="admin_reload_lists"):
    pass


@dataclass(frozen=True)
class Sample:
    """About one second."""

    moves: float
    reply_ms: float


@dataclass(frozen=True)
class PlayerRow:
    id: str
    name: str
    account: bool
    banned: bool = False
    doing: str | None = None  # None while offline
    address: str | None = None


@dataclass(frozen=True)
class NodeView:
    id: str
    port: int
    uptime: float
    ready: bool
    online: int
    games: int
    lists: int
    dropped_lines: int
    samples: tuple[Sample, ...]
    backup_trouble: str | None = None


@dataclass(frozen=True)
class RoomRow:
    id: str
    code: str
    title: str
    host: str
    phase: str
    players: int
    mode: str = "race"


@dataclass(frozen=True)
class Overview(ServerMessage, type="admin_overview"):
    seq: int
    nodes: tuple[NodeView, ...]  # this one first
    players: tuple[PlayerRow, ...]
    rooms_in_play: int
    rooms: tuple[RoomRow, ...]
    log: tuple[str, ...]  # JSON lines, the newest first
    banned: tuple[PlayerRow, ...] = ()
    silent_nodes: tuple[str, ...] = ()  # whose heartbeat has ended though they never stopped
    classes: tuple[ClassSummary, ...] = ()


@dataclass(frozen=True)
class Done(ServerMessage, type="admin_done"):
    seq: int = 0
    message: str = ""
    password: str | None = None
