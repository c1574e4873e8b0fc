"""A table's words and clues. Its first rows decide how it is read, and the rest stream through."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from wordhall.words.reading.cells import MARKER, SURE_MARKER, has_markup, unguard, without, without_markup
from wordhall.words.reading.columns import (
    Columns,
    Pair,
    columns_guessed,
    columns_named,
    is_all_words,
    pairs_in,
)
from wordhall.words.reading.grammar import has_part_of_speech, with_part_of_speech_in_clue, without_last_and
from wordhall.words.reading.headers import WIDEST, is_own_header, language_of
from wordhall.words.reading.heading import filled, split_heading
from wordhall.words.reading.remarks import Remarks
from wordhall.words.reading.rows import COMMAS, SAMPLE, Row, Table
from wordhall.words.reading.titles import is_comment, is_section_heading

_BARE_NUMBER = re.compile(r"\s*\d+\s")


def pairs_of(table: Table, remarks: Remarks, *, from_sheet: bool) -> Iterator[Pair]:
    header, sample = split_heading(list(islice(table.rows, SAMPLE)), from_sheet, remarks)
    rows = chain(sample, table.rows)
    if is_own_header(header) and table.separator in ",;\t":
        literal = pairs_in(rows, columns_named(header, sample), table.separator, remarks)
        return ((line, unguard(word), unguard(clue)) for line, word, clue in literal)
    body = _without_asides(rows, remarks)
    sample = [row for row in sample if not _is_heading(row)]
    pairs: Iterator[Pair]
    if sum(map(bool, header)) <= 1 and is_all_words(table, sample):
        remarks.note("Every item was read as a word of its own, without a clue.")
        pairs = ((line, cell, "") for line, cells in body for cell in cells if cell.strip())
        if table.typed and table.separator in COMMAS:
            pairs = without_last_and(pairs, remarks)
    elif not header and _is_aligned_with_tabs(table, sample):
        closed_up = (Row(row.line, filled(row)) for row in body)
        pairs = pairs_in(closed_up, Columns(0, 1, open_ended=False), table.separator, remarks)
    else:
        columns = columns_named(header, sample) if header else columns_guessed(sample, remarks)
        languages = dict(enumerate(map(language_of, header[:WIDEST])))
        clues = None if columns.clue is None else languages.get(columns.clue)
        remarks.column_languages = languages.get(columns.word), clues
        pairs = pairs_in(body, columns, table.separator, remarks)
    return _undecorated(pairs, remarks)


def _is_aligned_with_tabs(table: Table, sample: list[Row]) -> bool:
    """Tabs that indent some words, or that line clues up, put the same thing in different columns."""
    shapes = {tuple(i for i, cell in enumerate(row.cells) if cell.strip()) for row in sample}
    widest = max(map(len, shapes), default=0)
    return table.separator == "\t" and widest <= 2 and sum(len(shape) == widest for shape in shapes) > 1


def _is_heading(row: Row) -> bool:
    return is_section_heading(row.cells[0]) and len(filled(row)) == 1


def _without_asides(rows: Iterable[Row], remarks: Remarks) -> Iterator[Row]:
    for row in rows:
        if row.cells[0].isalpha():  # nearly every line of a dictionary, which needs no closer look
            yield row
        elif is_comment(row.cells[0]):
            remarks.skip(row.line, "It is a comment.")
        elif _is_heading(row):
            remarks.skip(row.line, "It is a heading.")
        else:
            yield row


def _undecorated(pairs: Iterator[Pair], remarks: Remarks) -> Iterator[Pair]:
    """Without the bullets, numbers and formatting that a document or a web page gave the list."""
    sample = list(islice(pairs, SAMPLE))
    pairs = chain(sample, pairs)
    if any(has_markup(word) or has_markup(clue) for _, word, clue in sample):
        remarks.note("Formatting, such as HTML tags, was removed.")
        pairs = ((line, without_markup(word), without_markup(clue)) for line, word, clue in pairs)
    marker = _marker_of([word for _, word, _ in sample])
    if any(marker.match(word) for _, word, _ in sample):
        remarks.note("Numbers and bullets before the words were removed.")
        pairs = ((line, without(marker, word), clue) for line, word, clue in pairs)
    if any(has_part_of_speech(word) for _, word, _ in sample):
        remarks.note("Parts of speech, such as (v.), were moved from the words to their clues.")
        pairs = map(with_part_of_speech_in_clue, pairs)
    return pairs


def _marker_of(words: list[str]) -> re.Pattern[str]:
    if sum(1 for word in words if MARKER.match(word)) > len(words) / 2:
        return MARKER
    if len(words) > 2 and all(word.split()[:1] == [str(number)] for number, word in enumerate(words, 1)):
        return _BARE_NUMBER
    return SURE_MARKER
