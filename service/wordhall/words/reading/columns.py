"""Which cells of a table are words and which are clues: by their header, or else by their looks."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from statistics import fmean, median
from typing import NamedTuple

from wordhall.sentences import say
from wordhall.words.reading.cells import MARKER, without
from wordhall.words.reading.headers import WIDEST, Role, role_of
from wordhall.words.reading.results import Choices, Pair, Remarks, Unreadable, excerpt
from wordhall.words.reading.rows import COMMAS, Row, Table
from wordhall.words.wordlist import OR
from wordhall_protocol.lists import LayoutView


class Columns(NamedTuple):
    word: int
    clue: int | None
    open_ended: bool  # the clue is the last column, so a separator further on is part of it


def chosen_columns(
    header: list[str], sample: list[Row], choices: Choices, remarks: Remarks, *, in_order: bool
) -> Columns:
    """The person's choice comes first. With `in_order`, the file's kind says that words come before clues."""
    rows = [header, *(row.cells for row in sample)]
    width = min(
        WIDEST, max((i + 1 for cells in rows for i, cell in enumerate(cells) if cell.strip()), default=1)
    )
    word, clue = _named(header, sample) if any(header) else (0, 1) if in_order else _guessed(sample, remarks)
    if max(choices.word_column or 0, choices.clue_column or 0) > width:
        raise Unreadable(say("unreadable.noColumn", last=width))
    # A column that is given the other's job hands over its own.
    if choices.word_column and choices.word_column - 1 != word:
        word, clue = choices.word_column - 1, word if choices.word_column - 1 == clue else clue
    if choices.clue_column is not None:
        if choices.clue_column - 1 == word and (choices.word_column or clue is None):
            raise Unreadable(say("unreadable.sameColumn"))
        word = clue if choices.clue_column - 1 == word and clue is not None else word
        clue = choices.clue_column - 1 if choices.clue_column else None
    labels = (next(filter(str.strip, (_cell(cells, i) for cells in rows)), "") for i in range(width))
    shown = 0 if clue is None or clue >= width else clue + 1
    remarks.layout = LayoutView(bool(header), tuple(map(excerpt, labels)), word + 1, shown)
    if clue is None or choices.clue_column:
        return Columns(word, clue, open_ended=False)
    ends = (
        clue == len(header) - 1
        if header
        else clue > word and any(len(row.cells) == clue + 1 for row in sample)
    )
    return Columns(word, clue, ends)


def _named(header: list[str], sample: list[Row]) -> tuple[int, int | None]:
    roles = {index: role_of(cell) for index, cell in enumerate(header[:WIDEST]) if cell.strip()}

    def first(*wanted: Role | None, besides: int | None = None) -> int | None:
        return next(
            (i for each in wanted for i, role in roles.items() if role is each and i != besides), None
        )

    texts = _text_columns(sample)
    word = first(Role.WORD, Role.WORD_AT_A_PINCH)
    if word is None:  # a name that the reader doesn't know may be a language too
        likely = (i for i, role in roles.items() if role is Role.LANGUAGE or (role is None and i in texts))
        word = next(likely, min(texts, default=0))
    if len(roles) == 1:
        return word, word + 1
    return word, first(Role.CLUE, Role.LANGUAGE, Role.CLUE_AT_A_PINCH, None, besides=word)


def _guessed(sample: list[Row], remarks: Remarks) -> tuple[int, int | None]:
    texts = _text_columns(sample)
    word = min(texts, default=0)
    used = sorted({index for row in sample for index, cell in enumerate(row.cells[:WIDEST]) if cell.strip()})
    others = [i for i in used if i > word] + [i for i in used if i < word and not _is_numbering(sample, i)]
    clue = next((index for index in others if index in texts), others[0] if others else word + 1)
    if clue in texts and _mean_words(sample, word) >= max(3.5, 2.5 * _mean_words(sample, clue)):
        word, clue = clue, word
    if clue < word:
        remarks.note(say("note.cluesFirst", clue=clue + 1, word=word + 1))
    return word, clue


def is_all_words(table: Table, sample: list[Row]) -> bool:
    """Whether every cell is a word, as in `cat, dog, bird` on one line or on several."""
    if table.labelled and table.separator in COMMAS:
        return True
    rows = [row.filled for row in sample]
    cells = [cell for row in rows for cell in row]
    if len(rows) == 1 and len(cells) == 2:
        return table.separator in COMMAS and len(cells[1].split()) <= 2
    if len(rows) <= 1:
        return len(cells) > 2
    ends_open = [not row.cells[-1].strip() for row in sample]
    wrapped = table.typed and len(cells) > 2 and all(ends_open[:-1]) and not ends_open[-1]
    wide = wrapped or median(map(len, rows)) >= (3 if table.typed else 5)
    # The last item may be two, as in "lion and tiger".
    short = fmean(len(cell.split()) for cell in (cells[:-1] if wrapped else cells)) <= 1.5
    # A column of categories or of numbers gives a table away.
    varied = len({cell for cell in cells if _has_letter(cell)}) >= 0.8 * len(cells)
    return wide and short and varied


def pairs_in(rows: Iterable[Row], columns: Columns, separator: str, remarks: Remarks) -> Iterator[Pair]:
    word, clue, open_ended = columns
    rejoin = open_ended and separator in COMMAS
    left_out = False
    for line, cells in rows:
        if len(cells) == 1 and word == 0:
            yield line, cells[0], ""
            continue
        if rejoin and clue is not None and len(cells) > clue + 1:
            cells[clue:] = [separator.join(cells[clue:]).rstrip(f"{separator} ")]
            remarks.note(say("note.separatorInClue", text=separator))
        if not left_out and any(cell.strip() for i, cell in enumerate(cells) if i not in (word, clue)):
            left_out = True
            remarks.note(
                say("note.columns", word=word + 1, clue=clue + 1)
                if clue is not None and _cell(cells, clue)
                else say("note.column", word=word + 1)
            )
        yield line, _cell(cells, word), _cell(cells, clue)


def _text_columns(sample: list[Row]) -> set[int]:
    """The columns with many different texts, unlike one of categories or with a stray label."""
    texts = {(i, cell) for row in sample for i, cell in enumerate(row.cells[:WIDEST]) if _has_letter(cell)}
    counts = Counter(index for index, _ in texts)
    return {index for index, count in counts.items() if count > max(counts.values()) / 3}


def _is_numbering(sample: list[Row], column: int) -> bool:
    cells = _column(sample, column)
    return len(cells) < len(sample) / 2 or all(cell.strip("#(.)").isdecimal() for cell in cells)


def _mean_words(sample: list[Row], column: int) -> float:
    """Of a first answer without its bullet, in the rows that are no lone lines of prose."""
    cells = _column([row for row in sample if len(row.filled) > 1], column) or [""]
    return fmean(len(re.split(f"{OR}|, [-–¨]", without(MARKER, cell))[0].split()) for cell in cells)


def _column(sample: list[Row], column: int) -> list[str]:
    return [text for row in sample if (text := _cell(row.cells, column).strip())]


def _cell(cells: list[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""


def _has_letter(cell: str) -> bool:
    return any(map(str.isalpha, cell))
