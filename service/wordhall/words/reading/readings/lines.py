"""A word on each line, however it is indented. Whatever follows it is its clue."""

from wordhall.words.reading.shapes import Items, Result, Rows, Table, Way, Ways


def ways(table: Table) -> Ways:
    def items(rows: Rows, result: Result) -> Items:
        for row in rows:
            word, *others = row.cells if len(row.cells) == 1 else row.filled
            yield row.line, word, others[0] if others else "", row.unit

    if not table.has_columns:
        yield Way(0, items)
