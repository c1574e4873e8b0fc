"""Accounts, records and the lobby's figures."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from wordhall_protocol.base import Query, Request, ServerMessage
from wordhall_protocol.session import Stats

Password = Annotated[str, Meta(min_length=8, max_length=256)]


@dataclass(frozen=True)
class Register(Request, type="register"):
    """Turns this guest into an account."""

    password: Password
    name: str | None = None


@dataclass(frozen=True)
class ChangePassword(Request, type="change_password"):
    """Ends every token of the account but the one in use."""

    old_password: str
    password: Password


@dataclass(frozen=True)
class LogOut(Request, type="log_out"):
    """Ends the token in use. The connection closes after the reply."""


@dataclass(frozen=True)
class DeleteMe(Request, type="delete_me"):
    """Removes all that is stored of this player. The connection closes after the reply."""

    password: str | None = None


@dataclass(frozen=True)
class GetRecords(Query, type="records"):
    pass


@dataclass(frozen=True)
class GetLobby(Query, type="lobby"):
    pass


@dataclass(frozen=True)
class ResultView:
    mode: str
    outcome: str  # "won", "lost", "left" or "over"
    finished_at: float  # seconds since 1970
    points: int | None = None
    turns: int | None = None


@dataclass(frozen=True)
class Records(ServerMessage, type="records"):
    seq: int
    modes: dict[str, Stats]
    recent: tuple[ResultView, ...]


@dataclass(frozen=True)
class Leader:
    name: str
    quests_won: int
    rank: int


@dataclass(frozen=True)
class Lobby(ServerMessage, type="lobby"):
    seq: int
    online: int
    leaders: tuple[Leader, ...] | None = None  # absent unless the admin turned the top ten on
