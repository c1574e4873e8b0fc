"""A column for each unit, under its name. Where a name stands over two columns, the second holds clues."""

import re
from itertools import pairwise

from wordhall.sentences import say
from wordhall.words.reading.measure import differ
from wordhall.words.reading.names import is_series, name_in, names_columns, role_of
from wordhall.words.reading.shapes import Items, Result, Row, Rows, Table, Way, Ways


def ways(table: Table) -> Ways:
    def items(rows: Rows, result: Result) -> Items:
        header, body = table.header, list[Row]()
        for row in rows:
            if is_series(row.filled):  # more units, beneath the first
                yield from _units(header, body)
                header, body = row, []
            elif body or not (
                names_columns(row.filled) or all(re.search(r"\d|^-", cell) for cell in row.filled)
            ):
                body.append(row)
            else:
                result.skip(row.line, say("skip.heading"))  # names for its columns, dates or patterns
        yield from _units(header, body)

    names, columns = table.header.filled, [*map(table.column, table.used)]
    are_topics = not any(role_of(name) or name.islower() for name in names)
    if is_series(names) and (is_series(names[:2]) or not any(map(str.isalpha, "".join(table.column(0))))):
        yield Way(-0.5, items)
    elif names[1:] and columns[1:] and are_topics and not differ(columns):
        yield Way(0.3 - 0.22 * (len(names) > 2) - 0.22 * (len({*map(len, columns)}) > 1), items)


def _units(header: Row, rows: list[Row]) -> Items:
    starts = [at for at, name in enumerate(header.cells) if name.strip()]
    for start, end in pairwise([*starts, 2 * starts[-1] - starts[-2]]):
        texts = (at for at in range(start, end) if any(c.isalpha() for row in rows for c in row.at(at)))
        word, clue, unit = next(texts, -1), next(texts, -1), name_in(header.at(start))
        is_unit = role_of(unit) != "other"  # as a column of remarks is
        yield from ((row.line, row.at(word), row.at(clue), unit) for row in rows if row.at(word) and is_unit)
