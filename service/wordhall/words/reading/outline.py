"""Which rows of a grid hold words, and in which unit. The others are a title, a header or remarks."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby

from wordhall.sentences import say
from wordhall.words.reading.cleaning import MARKER
from wordhall.words.reading.headers import is_header, role_of
from wordhall.words.reading.headings import is_numbered, name_in
from wordhall.words.reading.looks import Looks
from wordhall.words.reading.results import Result
from wordhall.words.reading.shapes import Grid, Row, Table
from wordhall.words.text import excerpt, tidy

TOP_ROWS = 12  # how far down a header may stand


class Outline:
    """It learns from a grid's first rows, and `body` then goes through any number of them."""

    def __init__(self, grid: Grid, sample: list[Row], headed: bool | None) -> None:
        self._grid, self._looks = grid, Looks(grid, sample)
        kinds = list(self._looks.kinds(sample))
        self._top, guess = (sample[0], grid.headed) if grid.headed is not None else _top_of(kinds, grid)
        self.headed = guess if headed is None else headed  # None if in doubt
        header = self._top if self.headed else Row(0, [])
        words = [row for row, kind in kinds if kind == "words" and row.line > header.line]
        self._unit_column = self._column_of_units(Table(grid, header, words))
        names = Counter(self._looks.text(row) for row, kind in kinds if kind == "heading")
        self._repeated = {name for name, count in names.items() if count > 1}
        self._header = header
        self.table = Table(grid, self._without_unit(header), list(self.body(sample, Result())))

    def body(self, rows: Iterable[Row], result: Result) -> Iterator[Row]:
        unit, outer, headings, begun = "", "", list[Row](), False
        header, awaited = self._header, self.headed
        for row, kind in self._looks.kinds(rows):
            if awaited and row.line == header.line and row.cells[0][:20] == header.cells[0][:20]:
                awaited = False
                result.note(say("note.header", line=row.line, text=excerpt(", ".join(row.filled))))
                if len(row.filled) == 1 and not role_of(row.filled[0]):
                    result.title = tidy(row.filled[0])
            elif kind == "heading":
                headings.append(row)
            elif kind != "words" or (row.line < self._top.line and not begun):
                result.skip(row.line, say("skip.aboveHeader") if kind == "words" else say(f"skip.{kind}"))
            elif self._grid.headed is None and header.cells[1:] and row.filled == header.filled:
                result.skip(row.line, say("skip.headerAgain"))
            else:
                if headings:
                    outer, named = self._named_by(headings, outer, not begun, result)
                    unit, headings = named or unit, []
                begun = True
                if self._unit_column is None:
                    yield Row(row.line, row.cells, unit) if unit else row
                    continue
                name = row.at(self._unit_column)
                is_bare = name.isdecimal() and not result.settings and self._grid.name != "own"
                name = f"{header.at(self._unit_column).capitalize()} {name}" if is_bare else name
                unit = name or (unit if self._grid.headed is None else "")  # a merged cell goes on beneath
                if (rest := self._without_unit(row)).filled:
                    yield rest._replace(unit=unit)
        for row in headings:
            result.skip(row.line, say("skip.heading"))

    def _named_by(self, rows: list[Row], outer: str, at_top: bool, result: Result) -> tuple[str, str]:
        """Of headings that stand together, the last numbered one names the unit, or the last new one."""
        texts, series = [self._looks.text(row) for row in rows], self._looks.series
        numbered = [at for at, text in enumerate(texts) if is_numbered(text, series)]
        at = max(numbered or [at for at, text in enumerate(texts) if text not in self._repeated], default=-1)
        used = {at}
        if at > 0 and any(is_numbered(each, series) for each in self._repeated):  # each term has a Week 1
            outer, used = name_in(texts[at - 1]), {at - 1, at}
        if at_top and (min(used) > 0 or self._unit_column is not None):
            result.title, used = tidy(name_in(texts[0])), {0, *used}
        for index in set(range(len(rows))) - used:
            result.skip(rows[index].line, say("skip.heading"))
        return outer, "" if at < 0 else " · ".join(filter(None, (outer, name_in(texts[at]))))

    def _without_unit(self, row: Row) -> Row:
        return Row(row.line, ["" if at == self._unit_column else cell for at, cell in enumerate(row.cells)])

    def _column_of_units(self, table: Table) -> int | None:
        """One that is so named, one of `Week 1` and the like, or a first one whose names come in runs."""
        if self._grid.headed is not None:
            return next((at for at, name in enumerate(table.header.cells) if role_of(name) == "unit"), None)
        if not table.rows or not table.has_columns:
            return None
        for at in table.used:
            role, cells = role_of(table.header.at(at)), table.column(at)
            numbered = sum(is_numbered(cell, self._looks.series) for cell in cells) >= 0.8 * len(cells)
            if role == "unit" or (numbered and role in (None, "other")):
                return at
        names = table.column(table.used[0])
        runs = [name for name, _ in groupby(names)]
        in_runs = 1 < len(runs) == len(set(runs)) <= len(table.rows) / 2 and not self._grid.typed
        is_merged = names == runs and table.rows[0].at(table.used[0]).istitle()
        is_whole = is_merged or len(names) == len(table.rows)
        return table.used[0] if in_runs and is_whole and not role_of(table.header.at(table.used[0])) else None


def _top_of(kinds: list[tuple[Row, str]], grid: Grid) -> tuple[Row, bool | None]:
    """The header or else the first row of words. Under words, `Front;Back` is only one more."""
    rows = [row for row, kind in kinds if kind == "words"] or [kinds[0][0]]
    headings = [row.line for row, kind in kinds if kind == "heading"]
    if headings[1:] and headings[0] < rows[0].line and grid.typed:  # another unit's words are no yardstick
        end = next((line for line in headings if line > rows[0].line), rows[-1].line + 1)
        rows = [row for row in rows if row.line < end]
    for at, row in enumerate(rows[:TOP_ROWS]):
        first, *others = row.filled
        is_named = grid.in_sheet and not (at or others) and role_of(first) == "word"
        if is_named or grid.name == "markdown" or (is_header(row, rows[at + 1 :]) and (others or not at)):
            return row, True
        may_be_word = others or first.islower() or MARKER.match(first) or grid.typed
        if may_be_word and not first.endswith(":"):
            break
    return rows[0], is_header(rows[0], rows[1:])
