"""The report of one game of a room, or of a challenge."""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta

from wordhall_protocol.base import Query, Request, ServerMessage
from wordhall_protocol.challenges import Purpose, WordResult

WordFigures = tuple[bool, int, int | None]  # solved, misses, and seconds if the board was played to its end
TrailStep = tuple[Literal["letter", "word", "hint"], str, bool]  # a move, its text, and whether it was right
RaceNumber = Annotated[int, Meta(ge=1, lt=2**31)]


@dataclass(frozen=True, kw_only=True)
class FileOptions:
    xlsx: bool = False  # a workbook too
    language: Annotated[str, Meta(max_length=16)] = "en"  # of the headings
    timezone: Annotated[str, Meta(max_length=64)] | None = None  # of the dates, by its name
    utc_offset: Annotated[int, Meta(ge=-1439, le=1439)] | None = None  # or in minutes


@dataclass(frozen=True)
class GetReport(Query, FileOptions, type="report"):
    race: RaceNumber | None = None  # default: the latest
    code: str | None = None  # of a room that the asker is not in


@dataclass(frozen=True)
class GetChallengeReport(Query, FileOptions, type="challenge_report"):
    code: str
    since: int | None = None  # an earlier report's `stamp` on this connection, or 0; there are then no files


@dataclass(frozen=True)
class AcceptAnswer(Request, type="accept_answer"):
    code: str  # of a challenge or a room
    word: Annotated[int, Meta(ge=0)]  # its index in the report
    text: Annotated[str, Meta(max_length=600)]
    accept: bool = True
    race: RaceNumber | None = None  # default: the latest


@dataclass(frozen=True)
class MarkGame(Request, type="mark_game"):
    """Whether a room's race or test gives marks, and so has a column in a gradebook."""

    code: str
    race: RaceNumber
    marked: bool


@dataclass(frozen=True)
class GetOwnMark(Query, type="own_mark"):
    """In the present game of the player's room."""


@dataclass(frozen=True)
class OwnMark(ServerMessage, type="own_mark"):
    seq: int
    mark: int | None
    out_of: int
    results: tuple[WordResult, ...] = ()  # of a test


@dataclass(frozen=True)
class RaceDate:
    race: int
    played_at: float  # when its first round began, in seconds since 1970
    mode: str = "race"


@dataclass(frozen=True)
class ReportWord:
    word: str
    players: int  # who played it, or were in the room for it
    solved: int  # by how many of them
    misses: int  # of all players together
    hints: int = 0
    wrong: tuple[tuple[str, int], ...] = ()  # the commonest wrong tries, and by how many
    first_time: int = 0  # how many had it right first time
    accepted: tuple[str, ...] = ()  # the tries that count as right all the same


@dataclass(frozen=True)
class ReportEntry:
    id: str
    status: Literal["playing", "finished", "earlier"]  # the last once another attempt was allowed
    moved_at: float
    hints: tuple[int, ...]  # for each word
    wrong: tuple[tuple[str, ...], ...]  # for each word, the wrong tries at it
    trail: tuple[TrailStep, ...] = ()  # for a challenge of one word, every move so far
    done: int = 0  # the words that are finished
    begun: bool = True  # whether any move was made
    after_answers: bool = False  # in a test: worked on after its answers were once shown
    days: tuple[str, ...] = ()  # in practice: those on which it was done


@dataclass(frozen=True, kw_only=True)
class ReportRow:
    name: str
    mark: int | None = None  # the words right first time; none before the first move, or in a game without
    out_of: int = 0
    accuracy: int  # the mark as a percentage; 0 where there is none
    rank: int | None = None  # none for an earlier attempt
    score: int
    solved: int
    misses: int
    seconds: int | None  # the mean over the solved words
    attempts: tuple[WordFigures | None, ...]  # one for each word; nil where the player was not there
    first_time: tuple[int, ...] = ()  # indexes of the words that make the mark
    played: int = 0  # the words that have figures
    typed_name: str | None = None  # in a game of made-up names: the name that the player gave
    team: str | None = None
    own_words: tuple[int, ...] = ()  # indexes of those that the player set, and so sat out
    entry: ReportEntry


@dataclass(frozen=True)
class TeamScore:
    id: str
    name: str
    score: int


@dataclass(frozen=True, kw_only=True)
class Report(ServerMessage, type="report"):
    seq: int = 0
    mode: str
    title: str
    title_key: str | None = None  # of a built-in list's title
    marked: bool = True  # whether its game has marks
    words: tuple[ReportWord, ...]
    rows: tuple[ReportRow, ...]
    hardest: tuple[int, ...]  # indexes of the words that gave trouble, the hardest first
    teams: tuple[TeamScore, ...] | None = None  # the best first
    race: int = 1
    played_at: float | None = None
    races: tuple[RaceDate, ...] = ()  # every game of the room that has a report
    csv: bytes = b""
    xlsx: bytes | None = None
    purpose: Purpose | None = None  # a challenge's
    stamp: int | None = None  # with `since`, when `rows` has only those that changed
    ranks: tuple[tuple[str, int | None], ...] | None = None  # with `since`: each entry and its rank, in order
