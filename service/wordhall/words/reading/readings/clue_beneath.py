"""A word with its clue on the next line: as a list of definitions, in blocks, or line about."""

import re
from collections.abc import Callable
from functools import partial

from wordhall.sentences import say
from wordhall.words.reading.cleaning import MARKER
from wordhall.words.reading.measure import are_turned, differ, oddness
from wordhall.words.reading.shapes import Items, Result, Row, Rows, Table, Way, Ways, share

GoesOn = Callable[[Row, list[Row]], object]  # whether a row belongs to the entry so far

_LEAD = re.compile(r"^\s*[:~–—=-]\s|^\s+")
_LABEL = re.compile(r"^\w{1,12}:\s+")  # Q: and A:, or Example: on a third line
_NO_CLUE = re.compile(rf"$|{MARKER.pattern}|(?:\S+(?: \S+)?, ){{3}}")  # but more words
_GOES_ON: dict[str, GoesOn] = {
    "led": lambda row, entry: _is_led(row) and not _is_led(entry[0]),
    "blocks": lambda row, entry: row.line == entry[-1].line + 1,
    "line about": lambda row, entry: len(entry) == 1,
}


def ways(table: Table) -> Ways:
    is_bulleted = share(lambda row: MARKER.match(row.filled[0]), table.rows) > 0.6
    if table.grid.name == "tab" and not (table.header.cells or table.has_columns or is_bulleted):
        yield from [way for layout in _GOES_ON for way in _ways(layout, table.rows)][:1]


def _ways(layout: str, rows: list[Row]) -> Ways:
    entries, units = _entries(layout, rows), len({row.unit for row in rows})
    pairs = [(_text(first, True), _text(others[0])) for first, *others in entries if others]
    pairs = [
        (word, clue) for word, clue in pairs if word and not _NO_CLUE.match(clue) and oddness(word) < 0.6
    ]
    if len(pairs) >= max(2 + (layout == "line about"), 0.75 * len(entries), 3 * units - 3):
        words, clues = zip(*pairs, strict=True)
        items = partial(_items, layout, is_turned := are_turned(words, clues))
        labels = {tuple(row.filled[0].partition(": ")[0] for row in entry[:2]) for entry in entries}
        longer = (clue.count(" ") > word.count(" ") + (layout == "line about") for word, clue in pairs)
        if is_turned or all(longer) or (len(labels) == 1 and len({*labels.pop()}) == 2):  # Word: and Meaning:
            yield Way(-0.4, items)
        elif differ([words, clues]) and len(rows) <= 2.5 * len(entries):
            yield Way(0.05 if layout == "line about" and len(pairs) < 6 else -0.4, items)
        elif layout == "blocks" and len(rows) == 2 * len(pairs) > 4:  # or pairs of words: to and too
            yield Way(-0.01, items)


def _items(layout: str, is_turned: bool, rows: Rows, result: Result) -> Items:
    result.note("note.pairs")
    for first, *others in (entries := _entries(layout, rows)):
        clue = others[:1] + [row for row in others[1:] if not _LABEL.match(row.filled[0])]
        texts = _text(first, True), " ".join(map(_text, clue))
        if others or first not in (entries[0][0], entries[-1][0]) or not texts[0][:1].isupper():
            yield first.line, texts[is_turned], texts[not is_turned], first.unit
        else:
            result.skip(first.line, say("skip.prose"))


def _entries(layout: str, rows: Rows) -> list[list[Row]]:
    entries = list[list[Row]]()
    for row in rows:
        if not (entries and entries[-1][0].unit == row.unit and _GOES_ON[layout](row, entries[-1])):
            entries.append([])
        entries[-1].append(row)
    return entries


def _is_led(row: Row) -> bool:
    return bool(_LEAD.match("\t".join(row.cells)))


def _text(row: Row, is_first: bool = False) -> str:
    text = MARKER.sub("", row.filled[0]).removesuffix(":") if is_first else _LEAD.sub("", row.filled[0])
    return _LABEL.sub("", text)
