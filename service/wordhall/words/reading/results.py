"""What the reader is given and what it hands back. All of it can be pickled, for a worker process."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from wordhall.problems import Unreadable
from wordhall.sentences import say
from wordhall.words.text import excerpt
from wordhall.words.wordlist import Entry
from wordhall_protocol.lists import LayoutView

MIB = 2**20
MOST_NAMED = 8


class Limits(NamedTuple):
    file_bytes: int
    entries: int
    unpacked_bytes: int  # of a workbook, which is a zip file


UPLOAD = Limits(file_bytes=MIB, entries=20_000, unpacked_bytes=16 * MIB)
SERVER_FILE = Limits(file_bytes=50 * MIB, entries=5_000_000, unpacked_bytes=100 * MIB)


class Choices(NamedTuple):
    """What a person has decided about a list. The reader guesses whatever is None."""

    language: str | None = None
    header: bool | None = None
    word_column: int | None = None  # from 1
    clue_column: int | None = None  # 0 for no clues
    reading: str | None = None
    separator: str | None = None
    encoding: str | None = None
    swap: bool = False
    exact_accents: bool = False
    usual_language: str = "en"  # where nothing tells the list's own


class Doubt(NamedTuple):
    question: str
    options: Sequence[tuple[str, dict[str, Any]]]  # each a label, and the choices that it stands for


@dataclass
class Result:
    """A list's entries, and all else that the reader finds out as it goes."""

    limits: Limits = UPLOAD
    entries: list[Entry] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    skipped: list[tuple[int, str]] = field(default_factory=list)  # each a line or a sheet's row, and why
    doubt: Doubt | None = None  # if a person should choose; the entries are by its first option
    title: str | None = None
    language: str = ""
    clue_language: str = ""
    exact_accents: bool = False
    layout: LayoutView | None = None
    settings: dict[str, str] = field(default_factory=dict)  # those that a download of Wordhall's holds
    examples: dict[str, list[str]] = field(default_factory=dict)  # by the key of a note that names them

    def note(self, sentence: str) -> None:
        if sentence not in self.notes and len(self.notes) < 20:
            self.notes.append(sentence)

    def name(self, key: str, text: str) -> None:
        if len(named := self.examples.setdefault(key, [])) <= MOST_NAMED:
            named.append(f'"{excerpt(text)}"' if len(named) < MOST_NAMED else "…")

    def skip(self, line: int, reason: str) -> None:
        if len(self.skipped) == (most := self.limits.entries):
            raise Unreadable(say("unreadable.manySkipped", most=most))
        self.skipped.append((line, reason))
