"""A player's own word lists."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from msgspec import Meta

from wordhall_protocol.base import Query, Request, ServerMessage, Upload
from wordhall_protocol.boards import Prompt, Style
from wordhall_protocol.sentences import SentenceView
from wordhall_protocol.session import ListView

ListId = Annotated[str, Meta(pattern=r"^[\w-]{1,64}$")]
Language = Annotated[str, Meta(pattern=r"^[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8}){0,3}$")]
Name = Annotated[str, Meta(max_length=40)]


@dataclass(frozen=True, kw_only=True)
class ListSource(Upload):
    """A file's bytes, or pasted text as UTF-8, and how to read them."""

    data: bytes
    name: Annotated[str, Meta(max_length=255)] = ""  # the file's
    language: Language | None = None
    swap: bool = False
    exact_accents: bool = False
    header: bool | None = None  # whether the first row is one; this and the columns are guessed if absent
    word_column: Annotated[int, Meta(ge=1)] | None = None
    clue_column: Annotated[int, Meta(ge=0)] | None = None  # 0 for no clues
    usual_language: Annotated[str, Meta(pattern=r"^[a-z]{2}$")] = "en"  # where nothing tells the list's own
    reading: Name | None = None  # these three settle a doubt, as the `choices` of a `ReadingView` give them
    separator: Name | None = None
    encoding: Name | None = None


@dataclass(frozen=True)
class PreviewList(Query, ListSource, type="preview_list"):
    with_rows: bool = False


@dataclass(frozen=True)
class SaveList(Request, ListSource, type="save_list"):
    title: Annotated[str, Meta(max_length=1000)]
    list: ListId | None = None  # the list to replace; else a new one is made
    version: int | None = None  # of that list; if it has a newer one, the save is refused


@dataclass(frozen=True)
class OpenList(Query, type="open_list"):
    """For the list's owner alone."""

    list: ListId


@dataclass(frozen=True, kw_only=True)
class SaveRows(Request, Upload, type="save_rows"):
    """Saves entries just as they are given, with nothing guessed."""

    rows: str  # a line for each word, with tabs before its clue, unit, picture and `say`
    title: Annotated[str, Meta(max_length=1000)]
    language: Language
    exact_accents: bool = False
    list: ListId | None = None
    version: int | None = None
    clue_language: Language | None = None  # guessed if absent


@dataclass(frozen=True)
class ShareList(Request, type="share_list"):
    """Sets what it names."""

    list: ListId
    copyable: bool | None = None
    style: Style | None = None  # these two are how the practice link opens
    prompt: Prompt | None = None


@dataclass(frozen=True)
class CopyList(Request, type="copy_list"):
    list: ListId  # a share name, or one of the player's own lists


@dataclass(frozen=True)
class RenameList(Request, type="rename_list"):
    list: ListId
    title: str


@dataclass(frozen=True)
class DeleteList(Request, type="delete_list"):
    list: ListId


@dataclass(frozen=True)
class ExportList(Query, type="export_list"):
    """For the list's owner alone."""

    list: ListId
    format: Literal["csv", "text", "xlsx"] = "csv"
    with_settings: bool = False  # a CSV whose header holds the title, the language and exact accents
    language: Name = "en"  # of a workbook's headings


@dataclass(frozen=True)
class DescribeList(Query, type="describe_list"):
    """Tells whoever holds a practice link what it is for, without the words."""

    list: str


@dataclass(frozen=True)
class EntryView:
    word: str
    clue: str | None
    unit: str | None = None


@dataclass(frozen=True)
class ReadingView:
    """One way in which a list may be meant."""

    label: SentenceView
    choices: dict[str, Any]  # the fields of a source that choose it
    size: int
    entries: tuple[EntryView, ...]  # its first few


@dataclass(frozen=True)
class UnitView:
    name: str  # "" for the words outside any unit
    size: int
    reversible: int  # its words whose clue can be asked for
    clued: int = 0  # and those that have a clue or a picture


@dataclass(frozen=True)
class LayoutView:
    """How a table was read. Columns count from 1."""

    header: bool
    columns: tuple[str, ...]  # the first text in each
    word_column: int  # 0 where every cell is a word
    clue_column: int  # 0 for none


@dataclass(frozen=True)
class SkippedView:
    line: int
    reason: str
    key: str | None = None
    values: dict[str, Any] | None = None


@dataclass(frozen=True, kw_only=True)
class ListPreview(ServerMessage, type="list_preview"):
    """`entries` and `skipped` hold the first of each; `size` and `skipped_count` count them all."""

    seq: int = 0
    language: str
    size: int
    entries: tuple[EntryView, ...]
    skipped_count: int
    skipped: tuple[SkippedView, ...]
    notes: tuple[str, ...]
    title: str | None = None
    exact_accents: bool = False
    layout: LayoutView | None = None
    rows: str | None = None  # every entry, as `save_rows` takes them
    note_keys: tuple[SentenceView, ...] = ()  # one for each of `notes`
    unsure: bool = False  # a person should choose among `readings`; the first note says what the doubt is
    readings: tuple[ReadingView, ...] = ()
    clue_language: str | None = None


@dataclass(frozen=True, kw_only=True)
class ListRows(ServerMessage, type="list_rows"):
    seq: int
    version: int
    title: str
    language: str
    exact_accents: bool
    rows: str
    clue_language: str | None = None


@dataclass(frozen=True)
class ListFile(ServerMessage, type="list_file"):
    seq: int
    data: bytes
    exact_accents: bool


@dataclass(frozen=True)
class ListDescription(ServerMessage, type="list_description"):
    seq: int
    list: ListView
    units: tuple[UnitView, ...] = ()
    clue_language: str | None = None
