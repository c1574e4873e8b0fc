"""What the reader is given, the shapes that a list takes on its way, and what comes back."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from wordhall.problems import Unreadable
from wordhall.sentences import say
from wordhall.words.text import excerpt
from wordhall.words.wordlist import Entry
from wordhall_protocol.lists import LayoutView

MIB = 2**20
SAMPLE = 250  # rows
WIDEST = 64  # columns that are looked at
MOST_NAMED = 8
COMMAS = ";,،؛、，；"  # and semicolons: what may part words as well as a word and its clue

Lines = list[tuple[int, str]]  # those that aren't blank, each with its number
Items = Iterator[tuple[int, str, str, str]]  # an entry's line, word, clue and unit, before any checks
Rows = Iterable["Row"]
Ways = Iterator["Way"]


class Limits(NamedTuple):
    file_bytes: int
    entries: int
    unpacked_bytes: int  # of a workbook, which is a zip file


UPLOAD = Limits(MIB, 20_000, 16 * MIB)
SERVER_FILE = Limits(50 * MIB, 5_000_000, 100 * MIB)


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
    skipped: Lines = field(default_factory=list)  # each with its reason
    doubt: Doubt | None = None  # the entries are by its first option
    title: str | None = None
    language: str = ""
    clue_language: str = ""
    exact_accents: bool = False
    layout: LayoutView | None = None
    settings: dict[str, str] = field(default_factory=dict)  # those that a download of Wordhall's holds
    examples: dict[str, list[str]] = field(default_factory=dict)  # by the key of a note that names them

    def note(self, key: str, /, **values: Any) -> None:
        if (sentence := say(key, **values)) not in self.notes:
            self.notes.append(sentence)

    def name(self, key: str, text: str) -> None:
        if len(named := self.examples.setdefault(key, [])) <= MOST_NAMED:
            named.append(f'"{excerpt(text)}"' if len(named) < MOST_NAMED else "…")

    def skip(self, line: int, reason: str) -> None:
        if len(self.skipped) == self.limits.entries:
            raise Unreadable(say("unreadable.manySkipped", most=self.limits.entries))
        self.skipped.append((line, reason))


class Row(NamedTuple):
    line: int
    cells: list[str]
    unit: str = ""

    @property
    def filled(self) -> list[str]:
        return [text for cell in self.cells if (text := cell.strip())]

    def at(self, column: int) -> str:
        return self.cells[column].strip() if 0 <= column < len(self.cells) else ""


class Grid(NamedTuple):
    """One way to cut a file into cells."""

    name: str
    top: list[Row]  # what a choice is based on
    rest: Rows  # which can be gone through once
    mark: str = "\t"
    strain: float = 0  # how far-fetched it is, on the scale of `measure`
    typed: bool = False  # with spaces beside its mark, as no program writes it
    headed: bool | None = None  # where the file says so
    exact: bool = False  # a program wrote it, so its cells are taken as they are


class Table(NamedTuple):
    """The first rows of a grid, under a header that may have no cells."""

    grid: Grid
    choices: Choices
    header: Row
    rows: list[Row]
    unit_column: int = -1

    def column(self, index: int) -> list[str]:
        return [text for row in self.rows if (text := row.at(index))]

    @property
    def used(self) -> list[int]:
        return sorted({at for row in self.rows for at, cell in enumerate(row.cells[:WIDEST]) if cell.strip()})

    @property
    def has_columns(self) -> bool:
        """Tabs that indent some words, or that line clues up, make none."""
        shapes = {tuple(at for at, cell in enumerate(row.cells) if cell.strip()) for row in self.rows}
        is_ragged = sorted(map(len, shapes))[-2:] in ([1, 1], [2, 2]) and self.grid.name == "tab"
        return len(self.used) > 1 and not (is_ragged and len(self.header.filled) <= 2)


class Way(NamedTuple):
    """How a reading would take a table."""

    strain: float
    items: Callable[[Rows, Result], Items]
    columns: tuple[int, int] = (0, 0)  # of the words and the clues, from 1


def share(has: Callable[[Any], object], among: Sequence[object]) -> float:
    return sum(bool(has(each)) for each in among) / max(1, len(among))
