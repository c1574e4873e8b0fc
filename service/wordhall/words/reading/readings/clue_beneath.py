"""A word with its clue on the next line: as a list of definitions, in blocks, or line about."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from wordhall.sentences import say
from wordhall.words.reading.cleaning import MARKER
from wordhall.words.reading.measure import differ
from wordhall.words.reading.results import Choices, Result
from wordhall.words.reading.shapes import Item, Row, Table, Way

GoesOn = Callable[[Row, list[Row]], object]  # whether a row belongs to the entry so far

_LEAD = re.compile(r"^\s*[:~–—=-]\s|^\s+")
_WORDS_IN_A_ROW = re.compile(r"(?:\S+(?: \S+)?, ){3}")
_GOES_ON: tuple[GoesOn, ...] = (
    lambda row, entry: _LEAD.match("\t".join(row.cells)) and not _LEAD.match("\t".join(entry[0].cells)),
    lambda row, entry: row.line == entry[-1].line + 1,
    lambda row, entry: len(entry) == 1,
)


def ways(table: Table, choices: Choices) -> Iterator[Way]:
    is_bulleted = sum(bool(MARKER.match(row.filled[0])) for row in table.rows) > 0.6 * len(table.rows)
    if table.grid.name != "tab" or table.header.cells or table.has_columns or is_bulleted:
        return
    for goes_on in _GOES_ON:
        items = list(_items(goes_on, table.rows, Result()))
        clued = ((MARKER.sub("", word) or word, clue) for _, word, clue, _ in items if not MARKER.match(clue))
        pairs = [(word, clue) for word, clue in clued if clue and not _WORDS_IN_A_ROW.match(clue)]
        least = max(2, 0.75 * len(items), 3 * len({item[3] for item in items}) - 3)  # more than the units
        if len(pairs) >= least and len(table.rows) <= 2.5 * len(items):
            are_long = all(len(clue.split()) > len(word.split()) + 1 for word, clue in pairs)
            if differ(list(zip(*pairs, strict=True))) and (goes_on is not _GOES_ON[2] or len(pairs) > 2):
                may_be_chance = goes_on is _GOES_ON[2] and len(pairs) < 6 and not are_long
                yield Way(0.05 if may_be_chance else -0.4, partial(_items, goes_on))
            elif goes_on is _GOES_ON[1] and len(pairs) > 2:  # they may be pairs of words, such as to and too
                yield Way(-0.01, partial(_items, goes_on))


def _items(goes_on: GoesOn, rows: Iterable[Row], result: Result) -> Iterator[Item]:
    result.note(say("note.pairs"))
    entries = list[list[Row]]()
    for row in rows:
        if not (entries and entries[-1][0].unit == row.unit and goes_on(row, entries[-1])):
            entries.append([])
        entries[-1].append(row)
    if len(entries[0]) == 1 and entries[0][0].filled[0].istitle():
        result.title = entries.pop(0)[0].filled[0]
    for first, *others in entries:
        clue = " ".join(_LEAD.sub("", row.filled[0]) for row in others)
        yield first.line, first.filled[0].removesuffix(":"), clue, first.unit
