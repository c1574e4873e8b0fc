"""The shapes that a list takes on its way: a grid of cells, a table with units, and then items."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from wordhall.words.reading.results import Result

SAMPLE = 250  # rows that a choice is based on
WIDEST = 64  # columns that are looked at
COMMAS = ",;،؛、，；"  # and semicolons: what may part words as well as a word and its clue

Item = tuple[int, str, str, str]  # an entry's line, word, clue and unit, before any checks


class Row(NamedTuple):
    line: int
    cells: list[str]  # never all blank
    unit: str = ""

    @property
    def filled(self) -> list[str]:
        return [text for cell in self.cells if (text := cell.strip())]

    def at(self, column: int | None) -> str:
        return self.cells[column].strip() if column is not None and column < len(self.cells) else ""


class Grid(NamedTuple):
    """One way to cut a file into cells."""

    name: str
    rows: Callable[[Result], Iterable[Row]]
    separator: str = "\t"
    strain: float = 0  # how far-fetched it is, on the scale of `measure`
    typed: bool = False  # with spaces beside its separator, as no program writes it
    in_sheet: bool = False  # where a header is usual
    headed: bool | None = None  # known where a program wrote it, and then its cells are taken as they are


class Table(NamedTuple):
    """The first rows of a grid, without what only speaks about the list."""

    grid: Grid
    header: Row
    rows: list[Row]

    def column(self, index: int) -> list[str]:
        return [text for row in self.rows if (text := row.at(index))]

    @property
    def used(self) -> list[int]:
        return sorted({at for row in self.rows for at, cell in enumerate(row.cells[:WIDEST]) if cell.strip()})

    @property
    def has_columns(self) -> bool:
        """Tabs that indent some words, or that line clues up, make none."""
        shapes = {tuple(at for at, cell in enumerate(row.cells) if cell.strip()) for row in self.rows}
        widths = sorted(map(len, shapes))
        is_ragged = widths[-2:] in ([1, 1], [2, 2]) and self.grid.separator == "\t" and not self.header.cells
        return len(self.used) > 1 and not is_ragged


class Way(NamedTuple):
    """How a reading would take a table."""

    strain: float
    items: Callable[[Iterable[Row], Result], Iterator[Item]]
    columns: tuple[int, int] = (0, 0)  # of the words and the clues, from 1
