"""Challenges: the same words, one attempt each, in one's own time. The daily is one that nobody owns."""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta

from wordhall_protocol.base import GameView, Move, Query, Request, Roster, ServerMessage, Start
from wordhall_protocol.boards import BoardView, Misses, Prompt, Style
from wordhall_protocol.selection import Selection

MOST_WORDS = 100

Kind = Literal["word", "homework", "daily"]
Purpose = Literal["homework", "practice", "test"]
Day = Annotated[str, Meta(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$")]
Moment = Annotated[float, Meta(ge=0, le=1e11)]  # seconds since 1970
Text = Annotated[str, Meta(max_length=600)]
EntryId = Annotated[str, Meta(pattern=r"^[0-9]{1,18}$")]
Tag = Annotated[str, Meta(pattern=r"^[a-z]{2}$")]


@dataclass(frozen=True)
class SetChallenge(Request, Selection, Roster, type="set_challenge"):
    """On a `list`, or on one `word`."""

    list: str | None = None
    count: Annotated[int, Meta(ge=1, le=MOST_WORDS)] | None = None  # drawn from the list; default: all of it
    word: Text | None = None
    clue: Text | None = None
    language: Tag | None = None  # of the word
    title: Text | None = None
    style: Style = "letters"
    misses: Misses = 6
    hints: bool = False
    due: Moment | None = None
    prompt: Prompt = "show"
    standings: bool = False  # players see each other's names and scores
    purpose: Purpose = "homework"
    capitals: bool | None = None  # whether they count in spelling; default: by the list
    class_: str | None = None
    pupils: Annotated[tuple[str, ...], Meta(min_length=1)] | None = (
        None  # their ids; default: the whole class
    )
    opens: Moment | None = None
    room_test: Moment | None = None  # a reminder: when its teacher means to test these words in a room


@dataclass(frozen=True)
class AdjustChallenge(Request, type="adjust_challenge"):
    """Sets what it names."""

    code: str
    due: Moment | None = None  # 0 for none; one that has passed closes it now
    standings: bool | None = None
    title: Text | None = None
    locked: bool | None = None  # to newcomers
    opens: Moment | None = None  # 0 for now


@dataclass(frozen=True)
class ChangeEntry(Request, type="change_entry"):
    code: str
    entry: EntryId
    action: Literal["rename", "remove", "retry", "undo"]
    name: str = ""


@dataclass(frozen=True)
class RemoveEntries(Request, type="remove_entries"):
    """Any that is gone already is passed over."""

    code: str
    entries: tuple[EntryId, ...]


@dataclass(frozen=True)
class DeleteChallenge(Request, type="delete_challenge"):
    code: str


@dataclass(frozen=True)
class StartChallenge(Start):
    code: str
    name: str | None = None  # for a new attempt, in place of the player's own
    practice: bool = False  # on the words that the player missed; for its owner, on all
    mode: str = "challenge"
    until_right: bool = False  # with `practice`: a missed word comes round again


@dataclass(frozen=True)
class StartPractice(Start, Selection):
    """On some words of a list, in the way that its owner chose."""

    list: str
    mode: str = "practice"


@dataclass(frozen=True)
class StartDaily(Start):
    language: Tag = "en"
    day: Day | None = None  # an earlier one
    practice: bool = False
    mode: str = "daily"


@dataclass(frozen=True)
class Advance(Move, type="advance"):
    """Deals the next board, once this one is finished."""

    board: str | None = None


@dataclass(frozen=True)
class GetChallenge(Query, type="challenge"):
    code: str


@dataclass(frozen=True)
class GetDailyRecord(Query, type="daily_record"):
    pass


@dataclass(frozen=True)
class GetDaily(Query, type="daily"):
    language: Tag = "en"
    day: Day | None = None


@dataclass(frozen=True)
class GetChallenges(Query, type="challenges"):
    most: Annotated[int, Meta(ge=0, le=10_000)] = 10_000  # of the player's own
    opened: Annotated[tuple[str, ...], Meta(max_length=10)] = ()  # codes of links that they have looked at
    with_classes: bool = True  # whether `own` has the work of the classes that they teach


@dataclass(frozen=True)
class StudyWord:
    word: str
    clue: str | None
    picture: str | None = None
    audio: str | None = None
    say: str | None = None  # another spelling, for a voice


@dataclass
class ChallengeView(GameView):
    status: Literal["playing", "over"]
    code: str
    title: str
    index: int  # the board's number, from 1
    words: int
    score: int
    board: BoardView
    entry: str | None = None  # the attempt's id; none in practice, which changes no result
    can_hint: bool | None = None  # none where there are no hints
    mode: str = "challenge"
    purpose: Purpose = "homework"
    study: tuple[StudyWord, ...] | None = None  # in practice, until the first move
    missed: int = 0  # in practice: the words that had to come round again


@dataclass
class DailyView(GameView):
    status: Literal["playing", "over"]
    day: str
    index: int
    words: int
    score: int
    streak: int
    board: BoardView
    entry: str | None = None
    share: str | None = None  # once it is over
    mode: str = "daily"
    late: bool = False  # begun on a later day, so it counts for no streak


@dataclass(frozen=True)
class ChallengeSummary:
    code: str
    title: str
    words: int
    style: Style
    due: float | None
    kind: Kind
    language: str
    closed: bool
    set_at: float
    misses: int
    prompt: Prompt
    hints: bool
    standings: bool
    owner: str  # their name
    own: bool  # it is this player's
    day: str | None = None  # a daily's
    title_key: str | None = None  # of a built-in list's title
    entry: str | None = None  # this player's attempt
    done: int = 0  # the boards that it has finished
    score: int = 0
    players: int | None = None  # the rest are for the owner: who have begun
    finished: int | None = None
    edition: int | None = None  # rises whenever its report changes
    word: str | None = None  # a friend's
    locked: bool = False  # to newcomers
    planned_due: float | None = None  # the due time that it had when its owner closed it early
    purpose: Purpose = "homework"
    opens: float | None = None  # while that is still to come
    for_class: str | None = None  # its id


@dataclass(frozen=True)
class WordResult:
    word: str
    clue: str | None
    solved: bool
    misses: int
    hints: int
    points: int
    first_time: bool = False
    wrong: tuple[str, ...] = ()  # the player's own tries


@dataclass(frozen=True)
class Score:
    name: str
    score: int
    rank: int
    own: bool
    mark: int | None = None


@dataclass(frozen=True)
class DailyFigures:
    streak: int
    seconds_left: float  # until the next; 0 for an earlier day's
    others: int  # who have finished it
    beaten: int  # those of them with a lower score than this player's
    mean: int | None  # of their scores


@dataclass(frozen=True)
class DailyPlayed:
    day: str
    language: str
    score: int
    finished: bool
    streak: int  # 0 if it counts for none


@dataclass(frozen=True)
class DailyRecord(ServerMessage, type="daily_record"):
    seq: int
    today: str
    first_day: str  # that can still be begun
    streak: int
    best_streak: int
    played: tuple[DailyPlayed, ...]


@dataclass(frozen=True)
class ChallengeDetails(ServerMessage, type="challenge"):
    seq: int
    challenge: ChallengeSummary
    results: tuple[WordResult, ...]  # of this player's finished boards
    scores: tuple[Score, ...] | None = None  # the best, if the owner allows
    daily: DailyFigures | None = None
    mark: int | None = None  # this player's


@dataclass(frozen=True)
class Challenges(ServerMessage, type="challenges"):
    """Each has the latest first."""

    seq: int
    own: tuple[ChallengeSummary, ...]
    waiting: tuple[ChallengeSummary, ...]  # begun, and still to be finished
    played: tuple[ChallengeSummary, ...]
    opened: tuple[ChallengeSummary, ...] = ()  # those asked about that the player can still begin
