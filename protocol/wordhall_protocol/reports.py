"""A report: of a race over its closed rounds, or of a challenge over its finished boards."""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta

from wordhall_protocol.base import Query, ServerMessage

Attempt = tuple[bool, int, int | None]  # solved, misses, and seconds if the board was played to its end
TrailStep = tuple[Literal["letter", "word", "hint"], str, bool]  # a move, its text, and whether it was right
RaceNumber = Annotated[int, Meta(ge=1, lt=2**31)]


UtcOffset = Annotated[int, Meta(ge=-1439, le=1439)]


@dataclass(frozen=True)
class GetReport(Query, type="report"):
    race: RaceNumber | None = None  # default: the latest
    xlsx: bool = False  # a workbook too
    utc_offset: UtcOffset | None = None  # in minutes, for the files' date
    language: Annotated[str, Meta(max_length=16)] = "en"  # of the files' headings


@dataclass(frozen=True)
class GetChallengeReport(Query, type="challenge_report"):
    code: str
    xlsx: bool = False
    utc_offset: UtcOffset | None = None
    language: Annotated[str, Meta(max_length=16)] = "en"


@dataclass(frozen=True)
class RaceDate:
    race: int
    played_at: float  # when its first round began, in seconds since 1970


@dataclass(frozen=True)
class ReportWord:
    word: str
    players: int  # who were in the room for it
    solved: int  # by how many of them
    misses: int  # of all players together
    hints: int = 0
    wrong: tuple[tuple[str, int], ...] = ()  # in a challenge: the commonest wrong tries, and by how many


@dataclass(frozen=True)
class ReportEntry:
    """What a row of a challenge's report has, besides a race's."""

    id: str
    status: Literal["playing", "finished", "earlier"]  # the last once another attempt was allowed
    moved_at: float
    hints: tuple[int, ...]  # for each word
    wrong: tuple[tuple[str, ...], ...]  # for each word, the wrong tries at it
    trail: tuple[TrailStep, ...] = ()  # for a friend's word, every move so far


@dataclass(frozen=True)
class ReportRow:
    name: str
    rank: int
    score: int
    solved: int
    accuracy: int  # percent solved of the words that they were there for, whatever the speed
    misses: int
    seconds: int | None  # the mean over the solved words
    attempts: tuple[Attempt | None, ...]  # one for each word; nil where the player was not there
    played: int = 0  # the words that they were there for; with none, `accuracy` means nothing
    typed_name: str | None = None  # in a room of made-up names: the name that the player gave
    team: str | None = None
    own_words: tuple[int, ...] = ()  # indexes of those that the player set, and so sat out
    entry: ReportEntry | None = None


@dataclass(frozen=True)
class Report(ServerMessage, type="report"):
    seq: int
    csv: bytes
    words: tuple[ReportWord, ...]
    rows: tuple[ReportRow, ...]
    hardest: tuple[int, ...]  # indexes of the words that gave trouble, the hardest first
    race: int = 1
    played_at: float | None = None
    races: tuple[RaceDate, ...] = ()  # every race of the room that has a report
    xlsx: bytes | None = None
