"""A word on each line, however it is indented. Whatever follows it is its clue."""

from collections.abc import Iterable, Iterator

from wordhall.words.reading.results import Choices, Result
from wordhall.words.reading.shapes import Item, Row, Table, Way


def ways(table: Table, choices: Choices) -> Iterator[Way]:
    def items(rows: Iterable[Row], result: Result) -> Iterator[Item]:
        for row in rows:
            word, *others = row.cells if len(row.cells) == 1 else row.filled
            yield row.line, word, others[0] if others else "", row.unit

    if not table.has_columns:
        yield Way(0, items)
