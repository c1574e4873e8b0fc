"""A question, several answers beside it, and further on a key that says which of them is right."""

from functools import partial

from wordhall.words.reading.shapes import Items, Result, Rows, Table, Way, Ways


def ways(table: Table) -> Ways:
    varied, half = [at for at in table.used if len({*table.column(at)}) > 1], len(table.rows) / 2
    asked = [at for at in varied if sum(" " in cell for cell in table.column(at)) > half]
    after = [at for at in varied if asked and at > asked[0]]
    for key in after[2:]:
        items = partial(_items, asked[0], range(after[0], key))
        if sum(bool(word) for _, word, _, _ in items(table.rows, Result())) >= 1.6 * half:
            yield Way(-0.4 if len(table.header.filled) > 3 else 0, items)


def _items(question: int, columns: range, rows: Rows, result: Result) -> Items:
    """The key is a number, a letter or the answer itself. Of several, the first counts."""
    result.note("note.quiz", key=columns.stop + 1)
    for row in rows:
        answers, key = [*map(row.at, columns)], row.at(columns.stop)
        signs = {sign: text for each in ("12345", "ABCDE") for sign, text in zip(each, answers, strict=False)}
        right = key if key in answers else signs.get(key.partition(",")[0].upper(), "")
        yield row.line, right, row.at(question), row.unit
