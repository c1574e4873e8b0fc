"""Words side by side, with no clues: `cat, dog, bird` on one line or on several."""

import re
from statistics import fmean

from wordhall.words.reading.measure import differ
from wordhall.words.reading.names import is_series, role_of
from wordhall.words.reading.shapes import COMMAS, Items, Result, Row, Rows, Table, Way, Ways

_FULL_STOP = re.compile(r"^([^.]{4,})\.$")
_AND = re.compile(r"(?:^|\s)(?:and|&|y|e|et|und|och|og|ve|и)\s")


def ways(table: Table) -> Ways:
    *cells, last = [cell for row in table.rows for cell in row.filled]
    # `cat, lion and tiger.` ends in two words. After `salt and pepper`, `fish and chips` is one.
    ends = {*{row.unit: row.filled[-1] for row in table.rows}.values()}
    ends = ends if all(map(_AND.search, ends)) else {last}
    is_sentence = table.grid.typed and (_AND.match(last) or not any(map(_AND.search, {*cells} - ends)))

    def items(rows: Rows, result: Result) -> Items:
        result.note("note.allWords")
        for row, cell in ((each, cell) for each in rows for cell in each.filled):
            word = _FULL_STOP.sub(r"\1", cell) if table.grid.typed else cell
            words = _AND.split(word, maxsplit=1) if is_sentence and cell in ends else [word]
            if words[0] and words[1:]:
                result.name("note.lastAnd", cell)
            yield from ((row.line, word, "", row.unit) for word in words if word)

    def in_word_columns(rows: Rows) -> Rows:
        return (row._replace(cells=re.split("[,;]", ",".join(map(row.at, named)))) for row in rows)

    named = [at for at, name in enumerate(table.header.cells) if role_of(name.rstrip("0123456789")) == "word"]
    is_full = len(named) == 1 and fmean(len(row.filled) for row in in_word_columns(table.rows)) > 2.5
    fewest = min(len(row.filled) == 2 and row.filled[1].count(",") + 1 for row in table.rows)
    if is_full or is_series([*map(table.header.at, named)]):  # Word 1, Word 2
        yield Way(-0.7, lambda rows, result: items(in_word_columns(rows), result))
    elif fewest > 2 and last.count(" ") < 2 * last.count(",") and not cells[0].islower():
        yield Way(-0.2 if fewest > 3 else -0.1, lambda rows, result: items(map(_labelled, rows), result))
    elif len(table.used) > 1 and len(table.header.filled) < 2:
        yield Way(_strain(table) + 0.1 * bool(table.header.cells), items)


def _labelled(row: Row) -> Row:
    """Such as `Fruit: fig, pear, plum`."""
    return Row(row.line, row.filled[-1].split(","), row.filled[0] if row.filled[1:] else row.unit)


def _strain(table: Table) -> float:
    rows, typed = [row.filled for row in table.rows], table.grid.typed
    width, units = fmean(map(len, rows)), len({row.unit for row in table.rows})
    if len(rows) == 1 and width == 2:
        return 0 if table.grid.mark in COMMAS and len(rows[0][1].split()) <= 2 else 0.5
    is_wrapped = typed and all(not row.cells[-1].strip() for row in table.rows[:-1])
    if is_wrapped or len(rows) <= units * (1 + (typed and units > 1 and width > 2)):
        return -0.3  # lines that go on beneath, or a line for each unit
    if not (typed and (width > 5 or len(rows) < 3)) and differ([*map(table.column, table.used[:4])]):
        return 0.6
    are_forms = fmean(len({cell[0] for cell in row[:3]}) == 1 for row in rows) > 0.6  # see, saw, seen
    may_be_table = len({*map(len, rows)}) == 1 and ((are_forms and width < 8) or (width < 5 and not typed))
    return max(0.6 * (3 - width), 0.21 * may_be_table)
