"""A table's words and clues. Its first rows decide how it is read, and the rest stream through."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice

from wordhall.words.reading.cells import (
    MARKER,
    SURE_MARKER,
    has_markup,
    tidy,
    unguard,
    without,
    without_markup,
)
from wordhall.words.reading.columns import chosen_columns, is_all_words, pairs_in
from wordhall.words.reading.headers import is_own_header, settings_in
from wordhall.words.reading.heading import split_heading
from wordhall.words.reading.languages import stated_language
from wordhall.words.reading.results import Choices, Pair, Remarks, quote
from wordhall.words.reading.rows import COMMAS, SAMPLE, Row, Table
from wordhall.words.reading.titles import EMPHASISED, SECTION, is_comment, is_section_heading
from wordhall.words.reading.vocabulary import swapped, with_remarks_in_clues, without_last_and

_BARE_NUMBER = re.compile(r"\s*\d+\s")


def pairs_of(table: Table, choices: Choices, remarks: Remarks, *, from_sheet: bool) -> Iterator[Pair]:
    sample = list(islice(table.rows, SAMPLE))
    if table.headed is None:
        header, sample = split_heading(sample, choices.header, from_sheet or table.in_workbook, remarks)
    else:
        header = (
            sample.pop(0) if sample and (table.headed if choices.header is None else choices.header) else None
        )
    names = header.cells if header else []
    if header and header.filled:
        remarks.note(f"Line {header.line}, {quote(', '.join(header.filled))}, was read as the header.")
    rows: Iterable[Row] = chain(sample, table.rows)
    own = table.headed is None and table.separator in ",;\t" and is_own_header(names)
    guessing = table.headed is None and not own
    if guessing:
        plain = (
            sum(bool(EMPHASISED.fullmatch(row.cells[0])) for row in sample if len(row.filled) == 1)
            < len(sample) / 2
        )
        rows = _without_asides(rows, header, plain, remarks)
        sample = list(_without_asides(sample, header, plain, Remarks(remarks.limits)))
        if not header and _is_aligned_with_tabs(table, sample):
            rows, sample = (
                (Row(row.line, row.filled) for row in rows),
                [Row(row.line, row.filled) for row in sample],
            )
    columns = chosen_columns(names, sample, choices, remarks, in_order=table.headed is False)
    undecided = choices.word_column is None and choices.clue_column is None
    if guessing and undecided and sum(map(bool, names)) <= 1 and is_all_words(table, sample):
        remarks.note("Every item was read as a word of its own, without a clue.")
        remarks.layout = remarks.layout and replace(remarks.layout, word_column=0, clue_column=0)
        pairs: Iterator[Pair] = ((line, cell, "") for line, cells in rows for cell in cells if cell.strip())
        if table.typed and table.separator in COMMAS:
            pairs = without_last_and(pairs, remarks)
    else:
        pairs = pairs_in(rows, columns, table.separator, remarks)
    if guessing:
        pairs = _undecorated(pairs, remarks)
    elif own:
        pairs = ((line, unguard(word), unguard(clue)) for line, word, clue in pairs)
    if settings := own and settings_in(names):
        remarks.title = tidy(settings.get("title", "")) or remarks.title
        remarks.language = "" if choices.swap else stated_language(settings.get("language")) or ""
        remarks.exact_accents |= settings.get("exact accents") == "yes"
    else:
        pairs = with_remarks_in_clues(pairs, remarks)
    return with_remarks_in_clues(swapped(pairs, remarks), remarks) if choices.swap else pairs


def _is_aligned_with_tabs(table: Table, sample: list[Row]) -> bool:
    """Tabs that indent some words, or that line clues up, put the same thing in different columns."""
    shapes = {tuple(i for i, cell in enumerate(row.cells) if cell.strip()) for row in sample}
    widest = max(map(len, shapes), default=0)
    return table.separator == "\t" and widest <= 2 and sum(len(shape) == widest for shape in shapes) > 1


def _without_asides(rows: Iterable[Row], header: Row | None, plain: bool, remarks: Remarks) -> Iterator[Row]:
    """In a `plain` list, a line that stands out in bold or in brackets is a heading."""
    for row in rows:
        first = row.cells[0]
        if not header and first.isalpha():  # nearly every line of a dictionary, which needs no closer look
            yield row
        elif header and len(row.filled) > 1 and row.filled == header.filled:
            remarks.skip(row.line, "It repeats the header.")
        elif is_comment(first):
            remarks.skip(row.line, "It is a comment.")
        elif (
            len(row.filled) == 1
            and (is_section_heading(row.filled[0]) or (plain and EMPHASISED.fullmatch(first)))
        ) or (len(row.filled) == 2 and SECTION.fullmatch(first) and not row.filled[1].islower()):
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
    return pairs


def _marker_of(words: list[str]) -> re.Pattern[str]:
    if sum(1 for word in words if MARKER.match(word)) > len(words) / 2:
        return MARKER
    if len(words) > 2 and all(word.split()[:1] == [str(number)] for number, word in enumerate(words, 1)):
        return _BARE_NUMBER
    return SURE_MARKER
