"""What the reader is allowed and what it hands back. All of it can be pickled, for a worker process."""

from dataclasses import dataclass

from wordhall.words.wordlist import Entry

MIB = 2**20


@dataclass(frozen=True)
class Limits:
    file_bytes: int
    entries: int
    unpacked_bytes: int  # of a workbook, which is a zip file
    word_cells: int = 64
    clue_characters: int = 300
    keys: int = 120


UPLOAD = Limits(file_bytes=MIB, entries=20_000, unpacked_bytes=16 * MIB)
SERVER_FILE = Limits(file_bytes=50 * MIB, entries=5_000_000, unpacked_bytes=100 * MIB)


@dataclass(frozen=True, slots=True)
class Skipped:
    line: int  # from 1; in a workbook, the row
    reason: str


@dataclass(frozen=True)
class Reading:
    language: str
    entries: list[Entry]
    skipped: list[Skipped]
    notes: list[str]  # each choice that the reader made where the list left room for doubt
    title: str | None = None


class Unreadable(Exception):
    """A list that can't be played. Its text is one plain sentence that says what to do."""
