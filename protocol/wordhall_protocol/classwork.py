"""How a class is doing: its week, its gradebook, and each pupil's own words and front page."""

from dataclasses import dataclass
from typing import Literal

from wordhall_protocol.base import Query, ServerMessage, Start
from wordhall_protocol.boards import Prompt, Style
from wordhall_protocol.challenges import ChallengeSummary, Purpose
from wordhall_protocol.classes import OwnPupil
from wordhall_protocol.reports import FileOptions


@dataclass(frozen=True)
class GetGradebook(Query, FileOptions, type="gradebook"):
    class_: str


@dataclass(frozen=True)
class GetWeek(Query, type="week"):
    class_: str


@dataclass(frozen=True)
class GetPupil(Query, type="pupil"):
    class_: str
    pupil: str


@dataclass(frozen=True)
class GetAbsent(Query, type="absent"):
    """For the host of a class's room."""


@dataclass(frozen=True)
class GetHome(Query, type="home"):
    """A pupil's front page."""


@dataclass(frozen=True)
class StartReview(Start):
    mode: str = "review"


@dataclass(frozen=True)
class GradeColumn:
    code: str  # of a challenge or a room
    title: str
    purpose: Literal["homework", "test", "race"]
    out_of: int
    at: float  # when it opened
    race: int | None = None  # its number in that room
    title_key: str | None = None
    open: bool = False  # pupils can still go on with it
    pupils: tuple[str, ...] = ()  # for whom it was set, if not for all


@dataclass(frozen=True)
class GradeRow:
    id: str
    name: str
    marks: tuple[int | None, ...]
    out_of: tuple[int, ...]  # in a race, only the words that the pupil was there for
    unfinished: tuple[int, ...]  # these two are indexes of columns
    after_answers: tuple[int, ...]


@dataclass(frozen=True)
class Gradebook(ServerMessage, type="gradebook"):
    seq: int
    columns: tuple[GradeColumn, ...]
    rows: tuple[GradeRow, ...]
    csv: bytes = b""
    xlsx: bytes | None = None


@dataclass(frozen=True)
class Struggle:
    id: str  # the pupil's
    right: int  # first time
    tried: int


@dataclass(frozen=True)
class WorkProgress:
    pupils: int  # for whom it is set
    finished: int
    not_begun: tuple[str, ...]
    stuck: tuple[Struggle, ...]


@dataclass(frozen=True)
class Work:
    code: str
    title: str
    title_key: str | None
    purpose: Purpose
    words: int
    style: Style
    prompt: Prompt
    opens: float
    due: float | None
    room_test: float | None
    for_some: bool
    progress: WorkProgress | None = None  # if it is this week's


@dataclass(frozen=True)
class ClassGame:
    """One that was played in a room."""

    column: GradeColumn
    progress: WorkProgress


@dataclass(frozen=True)
class HardWord:
    word: str
    missed: int  # pupils who did not have it right first time, in any of the week's work
    tried: int
    has_clue: bool


@dataclass(frozen=True)
class ClassRoom:
    code: str
    title: str
    title_key: str | None
    mode: str  # race, wheel or test


@dataclass(frozen=True)
class Week(ServerMessage, type="week"):
    seq: int
    now: float
    work: tuple[Work, ...]  # all of the class's, the oldest first
    games: tuple[ClassGame, ...]  # this week's
    hardest: tuple[HardWord, ...]
    room: ClassRoom | None


@dataclass(frozen=True)
class LadderWord:
    word: str
    step: int
    wrong: tuple[str, ...]
    due: bool


@dataclass(frozen=True)
class PupilWords(ServerMessage, type="pupil"):
    seq: int
    words: tuple[LadderWord, ...]  # the lowest step first
    known: int  # those that were once wrong, and have climbed the whole ladder


@dataclass(frozen=True)
class Absent(ServerMessage, type="absent"):
    seq: int
    names: tuple[str, ...]


@dataclass(frozen=True)
class Home(ServerMessage, type="home"):
    seq: int
    pupil: OwnPupil
    waiting: tuple[ChallengeSummary, ...]
    done: tuple[ChallengeSummary, ...]  # lately
    words_due: bool
    room: ClassRoom | None


@dataclass(frozen=True)
class ClassNews(ServerMessage, type="class_news"):
    """A push: the pupil's front page may have changed."""
