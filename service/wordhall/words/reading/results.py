"""What the reader is given and what it hands back. All of it can be pickled, for a worker process."""

from dataclasses import dataclass, field
from typing import NamedTuple

from wordhall.sentences import say
from wordhall.words.reading.cells import tidy
from wordhall.words.wordlist import Entry
from wordhall_protocol.lists import LayoutView

MIB = 2**20
QUOTED_LENGTH = 40
MOST_NAMED = 8

Pair = tuple[int, str, str]  # a line's number, its word and its clue, before any checks


class Limits(NamedTuple):
    file_bytes: int
    entries: int
    unpacked_bytes: int  # of a workbook, which is a zip file
    word_cells: int = 64
    clue_characters: int = 300
    keys: int = 120


UPLOAD = Limits(file_bytes=MIB, entries=20_000, unpacked_bytes=16 * MIB)
SERVER_FILE = Limits(file_bytes=50 * MIB, entries=5_000_000, unpacked_bytes=100 * MIB)


class Choices(NamedTuple):
    """What a person has decided about a list. The reader guesses whatever is None."""

    language: str | None = None
    header: bool | None = None
    word_column: int | None = None  # from 1
    clue_column: int | None = None  # 0 for no clues
    swap: bool = False
    exact_accents: bool = False
    usual_language: str = "en"  # where nothing tells the list's own


class Skipped(NamedTuple):
    line: int  # from 1; in a workbook, the row
    reason: str


class Unreadable(Exception):
    """A list that can't be played. Its text is one plain sentence that says what to do."""

    def __init__(self, sentence: str, row: int | None = None) -> None:
        super().__init__(sentence)
        self.row = row


@dataclass
class Remarks:
    """What the reader finds out about a list besides its entries, gathered as it goes."""

    limits: Limits
    notes: list[str] = field(default_factory=list)  # each choice made where the list left room for doubt
    skipped: list[Skipped] = field(default_factory=list)
    title: str | None = None
    language: str = ""
    exact_accents: bool = False
    layout: LayoutView | None = None
    reworded: set[int] = field(default_factory=set)  # the lines whose word has lost a remark
    examples: dict[str, list[str]] = field(default_factory=dict)  # by the key of a note that names them

    def note(self, sentence: str) -> None:
        if sentence not in self.notes:
            self.notes.append(sentence)

    def name(self, key: str, text: str) -> None:
        if len(named := self.examples.setdefault(key, [])) <= MOST_NAMED:
            named.append(f'"{excerpt(text)}"' if len(named) < MOST_NAMED else "…")

    def skip(self, line: int, reason: str) -> None:
        if len(self.skipped) == (most := self.limits.entries):
            raise Unreadable(say("unreadable.manySkipped", most=most))
        self.skipped.append(Skipped(line, reason))


@dataclass
class Reading(Remarks):
    entries: list[Entry] = field(default_factory=list)


def excerpt(text: str) -> str:
    """A piece of the list, short and safe enough to stand in a sentence."""
    text = tidy(text)
    return text if len(text) <= QUOTED_LENGTH else f"{text[:QUOTED_LENGTH]}…"
