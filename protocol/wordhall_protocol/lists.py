"""A player's own word lists."""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta

from wordhall_protocol.base import Query, Request, ServerMessage, Upload
from wordhall_protocol.session import ListView

ListId = Annotated[str, Meta(pattern=r"^[\w-]{1,64}$")]


@dataclass(frozen=True, kw_only=True)
class ListSource(Upload):
    """A file's bytes, or pasted text as UTF-8, and how to read them."""

    data: bytes
    name: Annotated[str, Meta(max_length=255)] = ""  # the file's
    language: Annotated[str, Meta(pattern=r"^[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8}){0,3}$")] | None = None
    swap: bool = False
    exact_accents: bool = False


@dataclass(frozen=True)
class PreviewList(Query, ListSource, type="preview_list"):
    pass


@dataclass(frozen=True)
class SaveList(Request, ListSource, type="save_list"):
    title: Annotated[str, Meta(max_length=1000)]
    list: ListId | None = None  # the list to replace; else a new one is made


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
    format: Literal["csv", "text"] = "csv"


@dataclass(frozen=True)
class DescribeList(Query, type="describe_list"):
    """Tells whoever holds a practice link what it is for, without the words."""

    list: str


@dataclass(frozen=True)
class EntryView:
    word: str
    clue: str | None


@dataclass(frozen=True)
class SkippedView:
    line: int
    reason: str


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


@dataclass(frozen=True)
class ListFile(ServerMessage, type="list_file"):
    seq: int
    data: bytes
    exact_accents: bool


@dataclass(frozen=True)
class ListDescription(ServerMessage, type="list_description"):
    seq: int
    list: ListView
