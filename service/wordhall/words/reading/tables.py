"""A table's words and clues. Its first rows decide how it is read, and the rest stream through."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice

from wordhall.sentences import say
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
from wordhall.words.reading.languages import stated_language
from wordhall.words.reading.preamble import split_preamble
from wordhall.words.reading.results import Choices, Pair, Remarks, excerpt
from wordhall.words.reading.rows import COMMAS, SAMPLE, Row, Table
from wordhall.words.reading.titles import EMPHASISED, SECTION, SENTENCE, is_comment, is_section_heading
from wordhall.words.reading.vocabulary import swapped, with_remarks_in_clues, without_last_and

_BARE_NUMBER = re.compile(r"\s*\d+\s")


def pairs_of(table: Table, choices: Choices, remarks: Remarks, *, from_sheet: bool) -> Iterator[Pair]:
    sample = list(islice(table.rows, SAMPLE))
    if table.headed is None:
        header, sample = split_preamble(sample, choices.header, from_sheet or table.in_workbook, remarks)
    else:
        header = (
            sample.pop(0) if sample and (table.headed if choices.header is None else choices.header) else None
        )
    names = header.cells if header else []
    if header and header.filled:
        remarks.note(say("note.header", line=header.line, text=excerpt(", ".join(header.filled))))
    rows: Iterable[Row] = chain(sample, table.rows)
    own = table.headed is None and table.separator in ",;\t" and is_own_header(names)
    guessing = table.headed is None and not own
    if guessing:
        lone = [row.cells[0] for row in sample if len(row.filled) == 1]
        rare = [
            each
            for each in (EMPHASISED, SENTENCE)
            if sum(map(bool, map(each.fullmatch, lone))) < len(sample) / 3
        ]
        rows = _without_asides(rows, header, rare, remarks)
        sample = list(_without_asides(sample, header, rare, Remarks(remarks.limits)))
        if not header and _is_aligned_with_tabs(table, sample):
            rows, sample = (
                (Row(row.line, row.filled) for row in rows),
                [Row(row.line, row.filled) for row in sample],
            )
    columns = chosen_columns(names, sample, choices, remarks, in_order=table.headed is False)
    undecided = choices.word_column is None and choices.clue_column is None
    if guessing and undecided and sum(map(bool, names)) <= 1 and is_all_words(table, sample):
        remarks.note(say("note.allWords"))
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


def _without_asides(
    rows: Iterable[Row], header: Row | None, rare: list[re.Pattern[str]], remarks: Remarks
) -> Iterator[Row]:
    """A line on its own is a heading if it has one of the looks that are `rare` in this list."""
    for row in rows:
        if not header and row.cells[0].isalpha():  # nearly every line of a dictionary
            yield row
            continue
        first, *others = row.filled
        stands_out = is_section_heading(first) or any(each.fullmatch(first) for each in rare)
        names_unit = len(others) == 1 and SECTION.fullmatch(first) and not others[0].islower()
        if header and others and row.filled == header.filled:
            remarks.skip(row.line, say("skip.headerAgain"))
        elif is_comment(row.cells[0]):
            remarks.skip(row.line, say("skip.comment"))
        elif names_unit or (stands_out and not others):
            remarks.skip(row.line, say("skip.heading"))
        else:
            yield row


def _undecorated(pairs: Iterator[Pair], remarks: Remarks) -> Iterator[Pair]:
    """Without the bullets, numbers and formatting that a document or a web page gave the list."""
    sample = list(islice(pairs, SAMPLE))
    pairs = chain(sample, pairs)
    if any(has_markup(word) or has_markup(clue) for _, word, clue in sample):
        remarks.note(say("note.markup"))
        pairs = ((line, without_markup(word), without_markup(clue)) for line, word, clue in pairs)
    marker = _marker_of([word for _, word, _ in sample])
    if any(marker.match(word) for _, word, _ in sample):
        remarks.note(say("note.markers"))
        pairs = ((line, without(marker, word), clue) for line, word, clue in pairs)
    return pairs


def _marker_of(words: list[str]) -> re.Pattern[str]:
    if sum(1 for word in words if MARKER.match(word)) > len(words) / 2:
        return MARKER
    if len(words) > 2 and all(word.split()[:1] == [str(number)] for number, word in enumerate(words, 1)):
        return _BARE_NUMBER
    return SURE_MARKER
