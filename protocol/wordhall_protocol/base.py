"""The kinds of message. Declaring a subclass is all it takes to put a new one on the wire.

What the server builds for every move is not frozen, since freezing triples the cost of making a dataclass.
"""

from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar

from msgspec import Meta

VERSION = 1
MAX_FRAME = 4096
MAX_UPLOAD_FRAME = 2**20 + 2**16  # room for a list just over its limit to be refused in words
MAX_ROSTER_FRAME = 2**16
SEQ_LIMIT = 2**53  # JavaScript rounds integers from here up

Seq = Annotated[int, Meta(ge=0, lt=SEQ_LIMIT)]


class Message:
    """One frame. `class Guess(Move, type="guess")` gives a message its name on the wire."""

    TYPE: ClassVar[str]
    BY_TYPE: ClassVar[dict[str, Any]]

    def __init_subclass__(cls, type: str | None = None) -> None:
        if type is not None:
            cls.TYPE = type
            cls.BY_TYPE[type] = cls


class ClientMessage(Message):
    BY_TYPE: ClassVar[dict[str, type["ClientMessage"]]] = {}


class ServerMessage(Message):
    BY_TYPE: ClassVar[dict[str, type["ServerMessage"]]] = {}


@dataclass(frozen=True)
class Request(ClientMessage):
    """Gets exactly one reply with the same `seq`, and is applied at most once."""

    seq: Seq = field(default=0, kw_only=True)


@dataclass(frozen=True)
class Query(Request):
    """A request that only reads, and so is answered afresh whatever its `seq`."""


@dataclass(frozen=True)
class Move(Request):
    """A request for the rules of the game in play to decide."""


@dataclass(frozen=True)
class Start(Request, type="start"):
    """Begins a game. Each game has a subclass, told apart by its `mode` field."""

    BY_MODE: ClassVar[dict[str, type["Start"]]] = {}

    def __init_subclass__(cls) -> None:
        cls.BY_MODE[vars(cls)["mode"]] = cls


class Upload:
    """Marks the messages that may be larger than `MAX_FRAME`."""


class Roster:
    """Marks the messages whose `pupils` may be a whole class, in a frame of up to `MAX_ROSTER_FRAME`."""


class GameView:
    """What a player may know of a game. Each game has a subclass, told apart by its `mode` field."""

    BY_MODE: ClassVar[dict[str, type["GameView"]]] = {}
    mode: str
    status: str

    def __init_subclass__(cls) -> None:
        cls.BY_MODE[cls.mode] = cls
