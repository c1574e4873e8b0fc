"""Pictures and spoken words. The server keeps them, and a board names them by a path."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from wordhall_protocol.base import Query, ServerMessage, Upload

MEDIA_PATH = "/media/"
MOST_PICTURE_BYTES = 300_000


@dataclass(frozen=True)
class AddPicture(Query, Upload, type="add_picture"):
    """It is kept for 30 days, and after that for as long as a list or a game has it."""

    data: bytes


@dataclass(frozen=True)
class Hear(Query, type="hear"):
    """How the server's voice will say an entry."""

    word: Annotated[str, Meta(min_length=1, max_length=200)]
    language: Annotated[str, Meta(pattern=r"^[a-z]{2}$")]
    clue: Annotated[str, Meta(max_length=300)] = ""
    say: Annotated[str, Meta(max_length=100)] = ""


@dataclass(frozen=True)
class Media(ServerMessage, type="media"):
    seq: int
    path: str


@dataclass(frozen=True)
class GetClips(Query, type="clips"):
    """For the owner of a challenge, or without a code for the host of this room."""

    code: str | None = None


@dataclass(frozen=True)
class Clips(ServerMessage, type="clips"):
    seq: int
    ready: int
    waiting: int
    failed: int  # these are tried again from time to time
