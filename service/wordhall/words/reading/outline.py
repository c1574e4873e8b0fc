"""Which rows hold words, and in which unit: by the headings above them, or by a column."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import groupby, islice

from wordhall.sentences import say
from wordhall.words.reading.looks import Looks
from wordhall.words.reading.names import is_header, is_numbered, name_in, role_of, series_in
from wordhall.words.reading.shapes import SAMPLE, Choices, Grid, Lines, Result, Row, Rows, Table, share
from wordhall.words.text import excerpt, tidy


def body_of(looks: Looks, result: Result) -> Iterator[tuple[int, str, str]]:
    """Each line of words with its unit, which is the last numbered or new one of the headings above it."""
    counts = Counter(name_in(text) for _, text, kind in islice(looks.kinds(), SAMPLE) if kind == "heading")
    has_terms = any(counts[name] > 1 and is_numbered(name, looks.series) for name in counts)  # two of Week 1
    unit, term, headings, begun = "", "", Lines(), False
    for line, text, kind in looks.kinds():
        if kind == "heading":
            headings.append((line, name_in(text)))
        elif kind != "words":
            result.skip(line, say(f"skip.{kind}"))
        else:
            numbered = [at for at, (_, name) in enumerate(headings) if is_numbered(name, looks.series)]
            for at in (numbered or [at for at, (_, name) in enumerate(headings) if counts[name] < 2])[-1:]:
                unit = headings.pop(at)[1]
                term = headings.pop(at := at - 1)[1] if at and has_terms else term
                result.title = tidy(headings.pop(0)[1]) if at and not begun else result.title
            while headings:
                result.skip(headings.pop()[0], say("skip.heading"))
            begun = True
            yield line, text, f"{term} · {unit}" if term else unit
    for line, _ in headings:
        result.skip(line, say("skip.heading"))


def tables_of(grid: Grid, choices: Choices) -> Iterator[Table]:
    """Two, if its first row may or may not be a header."""
    top, *below = rows = [row._replace(cells=[cell[:400] for cell in row.cells[:SAMPLE]]) for row in grid.top]
    guess = top.filled and is_header(top, [row for row in below if row.filled and top.unit in ("", row.unit)])
    known = [bool(each) for each in (choices.header, grid.headed, guess) if each is not None]
    for headed in known[:1] or (False, True):
        table = Table(grid, choices, top if headed else Row(0, []), rows[headed:])
        table = table._replace(unit_column=_column_of_units(table))
        body = [row for row in rows_of(table, rows, Result()) if row.filled]
        yield table._replace(header=_without_unit(table, table.header), rows=body)


def rows_of(table: Table, rows: Rows, result: Result) -> Rows:
    """Those beneath the header, however many."""
    rows, unit, is_exact = iter(rows), "", table.grid.exact
    header = next(rows) if table.header.cells else table.header
    if (names := header.filled) and header.line:  # JSON's names stand on no line of their own
        result.note("note.header", line=header.line, text=excerpt(", ".join(names)))
        result.title = result.title if names[1:] or role_of(names[0]) else tidy(names[0])
    for row in rows:
        if names[1:] and row.filled == names and not is_exact:
            result.skip(row.line, say("skip.headerAgain"))
        elif table.unit_column < 0:
            yield row
        else:
            name, result.title = row.at(table.unit_column), result.title or tidy(row.unit) or None
            if name.isdecimal() and not (is_exact and table.grid.name != "json"):
                name = f"{header.at(table.unit_column).capitalize()} {name}"
            unit = name if name or is_exact else unit  # a merged cell goes on beneath
            if (rest := _without_unit(table, row)).filled:
                yield rest._replace(unit=unit)


def _without_unit(table: Table, row: Row) -> Row:
    return Row(row.line, ["" if at == table.unit_column else cell for at, cell in enumerate(row.cells)])


def _column_of_units(table: Table) -> int:
    """One that is so named, one of `Week 1` and the like, or an outer one whose names come in runs."""
    roles = [*map(role_of, table.header.cells)]
    if "unit" in roles or table.grid.exact or not table.has_columns:
        return roles.index("unit") if "unit" in roles else -1
    for at in table.used:
        is_unit = partial(is_numbered, series=series_in(table.column(at)))
        if share(is_unit, table.column(at)) >= 0.8 and role_of(table.header.at(at)) in (None, "other"):
            return at
    ends = table.used[:1] + [at for at in table.used[2:][-1:] if table.rows[0].at(at).istitle()]
    return next((at for at in ends if _comes_in_runs(table, at) and not role_of(table.header.at(at))), -1)


def _comes_in_runs(table: Table, at: int) -> bool:
    names, runs = table.column(at), [name for name, _ in groupby(table.column(at))]
    is_whole = len(names) == len(table.rows) or (names == runs and table.rows[0].at(at).istitle())  # merged
    return is_whole and 1 < len(runs) == len(set(runs)) <= len(table.rows) / 2 and not table.grid.typed
