"""What the reader is given and what it hands back. All of it can be pickled, for a worker process."""

from dataclasses import dataclass, field
from typing import NamedTuple

from wordhall.words.reading.cells import tidy
from wordhall.words.wordlist import Entry
from wordhall_protocol.lists import LayoutView, SkippedView

MIB = 2**20
QUOTED_LENGTH = 40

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
    skipped: list[SkippedView] = field(default_factory=list)
    title: str | None = None
    language: str = ""
    exact_accents: bool = False
    layout: LayoutView | None = None

    def note(self, sentence: str) -> None:
        if sentence not in self.notes:
            self.notes.append(sentence)

    def name(self, sentence: str, text: str) -> None:
        """Note the first few cases of one kind, after a sentence about it."""
        place = next((i for i, note in enumerate(self.notes) if note.startswith(sentence)), None)
        if place is None:
            self.notes.append(f"{sentence}: {quote(text)}.")
        elif not (note := self.notes[place]).endswith("others."):
            self.notes[place] = note[:-1] + (f", {quote(text)}." if len(note) < 200 else " and others.")

    def skip(self, line: int, reason: str) -> None:
        if len(self.skipped) == (most := self.limits.entries):
            raise Unreadable(f"Over {most:,} lines of this list are repeats or can't be played; remove them.")
        self.skipped.append(SkippedView(line, reason))


@dataclass
class Reading(Remarks):
    entries: list[Entry] = field(default_factory=list)


def quote(text: str) -> str:
    """A piece of the list, short and safe enough to stand in a sentence."""
    text = tidy(text)
    return f'"{text}"' if len(text) <= QUOTED_LENGTH else f'"{text[:QUOTED_LENGTH]}…"'
