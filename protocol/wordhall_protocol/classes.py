"""Classes: a roster of pupils with cards, and the teachers who keep it. `class_` is `class` on the wire."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from wordhall_protocol.base import ClientMessage, Query, Request, Roster, ServerMessage, Upload
from wordhall_protocol.challenges import Tag, Text

MOST_PUPILS = 200

Column = Annotated[int, Meta(ge=0, le=1000)]
Short = Annotated[str, Meta(max_length=20)]


@dataclass(frozen=True)
class CreateClass(Request, Roster, type="create_class"):
    name: Text
    pupils: tuple[str, ...]  # their names
    language: Tag = "en"  # of the made-up names that they have outside the class


@dataclass(frozen=True)
class AddPupils(Request, Roster, type="add_pupils"):
    class_: str
    pupils: tuple[str, ...]
    language: Tag = "en"


@dataclass(frozen=True)
class ChangeClass(Request, type="change_class"):
    """Does what it names."""

    class_: str
    name: Text | None = None
    add_teacher: Text | None = None  # an account's name
    remove_teacher: str | None = None  # these two are ids
    remove_tablet: str | None = None


@dataclass(frozen=True)
class DeleteClass(Request, type="delete_class"):
    class_: str


@dataclass(frozen=True)
class NewCard(Request, type="new_card"):
    class_: str
    pupil: str


@dataclass(frozen=True)
class ChangePupil(Request, type="change_pupil"):
    """Sets what it names."""

    class_: str
    pupil: str
    name: Text | None = None
    place: Annotated[int, Meta(ge=1, le=MOST_PUPILS)] | None = None  # in the register
    to_class: str | None = None
    tiles: bool | None = None
    read_aloud: bool | None = None


@dataclass(frozen=True)
class RemovePupil(Request, type="remove_pupil"):
    class_: str
    pupil: str


@dataclass(frozen=True)
class MakeTablet(Request, type="make_tablet"):
    """The reply has the tablet's key, and the teacher's login then ends."""

    class_: str


@dataclass(frozen=True)
class OpenTablet(ClientMessage, type="tablet"):
    """In place of `hello`: asks for the names that a class tablet shows. A close follows."""

    protocol: int
    key: Text


@dataclass(frozen=True)
class SetComfort(Request, type="set_comfort"):
    """A pupil's settings for the page, which the server only keeps."""

    comfort: Annotated[dict[Short, Short | bool], Meta(max_length=12)]


@dataclass(frozen=True)
class GetClass(Query, type="class"):
    class_: str


@dataclass(frozen=True)
class GetClasses(Query, type="classes"):
    pass


@dataclass(frozen=True)
class GetCards(Query, type="cards"):
    class_: str
    origin: Annotated[str, Meta(max_length=200)] = ""  # as in `invitation`


@dataclass(frozen=True)
class PreviewRegister(Query, Upload, type="preview_register"):
    data: bytes  # a file, or pasted text in UTF-8
    first_column: Column | None = None  # from 1; the reader guesses these two if the first is absent
    last_column: Column = 0  # of surnames; 0 for none


@dataclass(frozen=True)
class Badge:
    """How a pupil who can't read finds their name."""

    id: str
    name: str
    animal: str  # an emoji
    color: int  # 0 to 7


@dataclass(frozen=True)
class PupilView(Badge):
    card: str
    tiles: bool
    read_aloud: bool


@dataclass(frozen=True)
class Teacher:
    id: str
    name: str


@dataclass(frozen=True)
class Tablet:
    id: str
    made_at: float
    used_at: float | None


@dataclass(frozen=True)
class ClassView:
    id: str
    name: str
    pupils: tuple[PupilView, ...]
    teachers: tuple[Teacher, ...]
    tablets: tuple[Tablet, ...]


@dataclass(frozen=True)
class ClassSummary:
    id: str
    name: str
    pupils: int
    teachers: tuple[Teacher, ...]


@dataclass(frozen=True)
class OwnPupil(Badge):
    """What a pupil's own device is told."""

    class_name: str
    tiles: bool
    read_aloud: bool
    comfort: dict[str, str | bool]
    on_tablet: bool


@dataclass(frozen=True)
class ClassDetails(ServerMessage, type="class"):
    seq: int
    class_: ClassView


@dataclass(frozen=True)
class Classes(ServerMessage, type="classes"):
    seq: int
    classes: tuple[ClassSummary, ...]


@dataclass(frozen=True)
class Cards(ServerMessage, type="cards"):
    seq: int
    url: str | None  # the server's; none if only loopback can reach it
    qr: dict[str, tuple[str, ...]]  # by each card's key


@dataclass(frozen=True)
class TabletNames(ServerMessage, type="tablet"):
    name: str  # the class's
    pupils: tuple[Badge, ...]


@dataclass(frozen=True)
class RegisterPreview(ServerMessage, type="register_preview"):
    seq: int
    names: tuple[str, ...]
    skipped: tuple[str, ...]  # the first few lines that hold no name
    columns: tuple[str, ...]  # the first text of each
    first_column: int
    last_column: int
