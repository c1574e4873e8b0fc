"""Lines of text to rows of cells: which separator a list uses, and what its quotes mean."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import NamedTuple

from wordhall.sentences import say
from wordhall.words.articles import has_article
from wordhall.words.reading.cells import LONGEST_MARKUP, MARKER, SURE_MARKER, without
from wordhall.words.reading.headers import WIDEST, is_surely_header, role_of
from wordhall.words.reading.results import Remarks
from wordhall.words.reading.titles import (
    TOP_ROWS,
    is_aside,
    is_comment,
    is_section_heading,
    reads_like_title,
)

SAMPLE = 500  # rows that a choice is based on
LONGEST_RECORD = 30  # lines; it bounds what a stray excerpt can swallow, and the work of finding that out
COMMAS = ",;،؛、，；"  # and semicolons: what may part words as well as a word and its clue


class Row(NamedTuple):
    line: int
    cells: list[str]  # never all blank

    @property
    def filled(self) -> list[str]:
        return [text for cell in self.cells if (text := cell.strip())]


@dataclass(frozen=True)
class Table:
    rows: Iterator[Row]
    separator: str = "\t"
    typed: bool = False  # by hand, with a space after each comma
    labelled: bool = False  # its lines began with labels such as "Week 5:", so they hold only words
    in_workbook: bool = False
    headed: bool | None = None  # known where a program wrote it, and then its cells are taken as they are


class _Separator(NamedTuple):
    text: str
    name: str
    sign: re.Pattern[str]
    in_prose: bool = False  # phrases have it too, so it separates only if most lines have it


_DASH = r"(?<!,)\s(?:--?|[–—])\s|[–—]\s|—"
# Where two are equally common, the earlier wins: a clue often holds ", " and seldom a tab.
_SEPARATORS = (
    _Separator("\t", "tab", re.compile(r"\S *\t")),
    _Separator("|", "bar", re.compile(r"\|")),
    _Separator(";", "semicolon", re.compile(r";(?!\s)")),
    _Separator(",", "comma", re.compile(r",(?![\s\d]|[-–¨]\w{0,3}$)")),
    _Separator(" - ", "dash", re.compile(_DASH)),
    _Separator(" = ", "equals", re.compile("="), in_prose=True),
    _Separator(": ", "colon", re.compile(r":\s"), in_prose=True),
    _Separator(" - ", "dash", re.compile(rf"{_DASH}|(?<=[^\s,])- (?=[^\s=:–—-])"), in_prose=True),
    *(_Separator(mark, "semicolon", re.compile(mark), in_prose=True) for mark in ";؛；"),
    *(_Separator(mark, "comma", re.compile(f"{mark}(?! ?[-–¨])"), in_prose=True) for mark in ",،、，"),
    _Separator("   ", "gap", re.compile(r"(?<=\S)(?: {3,}|\u3000+)(?=\S)"), in_prose=True),
)
_TAB = _SEPARATORS[0]
_COMMA = next(each for each in _SEPARATORS if each.text == "," and each.in_prose)
_QUOTED = re.compile(r'"[^"]*"|(?<=[,;\t])"[^"]*$|\([^()]*\)')
_NOT_BLANK = re.compile(r"[^\s,;-]")
_EXCEL_HINT = re.compile(r'"?sep=([,;|\t])"?[,;\s]*', re.IGNORECASE)
_FENCE = re.compile(r"```\w*\s*")


def table_of(lines: list[str], remarks: Remarks) -> Table:
    filled = list(islice((index for index, line in enumerate(lines) if line.strip()), SAMPLE))
    if filled and _FENCE.fullmatch(lines[filled[0]]):
        remarks.note(say("note.fence"))
        return table_of(["" if _FENCE.fullmatch(line) else line for line in lines], remarks)
    if filled and (hint := _EXCEL_HINT.fullmatch(lines[filled[0]])):
        return Table(delimited(lines, hint[1], remarks, start=filled[0] + 1), hint[1])
    sample = [lines[index] for index in filled]
    if sample and (own := re.match(r'"?Word"?([,;\t])"?Clue"?\1"?Language: ', sample[0])):
        return Table(delimited(lines, own[1], remarks), own[1])
    if len(sample) == 1 and (cards := _cards_on(sample[0])):
        remarks.note(say("note.cards"))
        return Table(Row(filled[0] + 1, card) for card in cards)
    if separator := _separator_of_header(sample[:TOP_ROWS]):
        return Table(delimited(lines, separator, remarks), separator)
    chosen = _likeliest_separator(sample, remarks)
    if len(chosen.text) > 1:
        return Table(_with_clues_whole(_cut_once(lines, chosen.sign), 5, remarks), chosen.text)
    # A wrapped line ends in a comma with no space after it, as only a spreadsheet's rows otherwise do.
    after = {found[1] for line in sample for found in re.finditer(f"{re.escape(chosen.text)}(.)", line)}
    typed = chosen.in_prose or (chosen.text in COMMAS and after == {" "})
    rows = delimited(lines, chosen.text, remarks, markers=True)
    return Table(
        _with_clues_whole(rows, 2, remarks) if chosen is _TAB and "\t" in "".join(sample[:2]) else rows,
        chosen.text,
        typed,
    )


def has_separator(line: str) -> bool:
    text = without(MARKER, line).strip()
    return any(each.sign.search(text) for each in _SEPARATORS)


def delimited(
    lines: list[str], separator: str, remarks: Remarks, *, start: int = 0, markers: bool = False
) -> Iterator[Row]:
    """Rows as CSV has them. With `markers`, the tab after a bullet or a number parts no cells."""
    index, noted = start, False
    blank = f"{separator} \t\xa0"
    while index < len(lines):
        line, span = lines[index], 1
        if '"' in line:
            cells, span = _quoted_record(lines[index : index + LONGEST_RECORD], separator)
        elif line.strip(blank):
            cells = line.split(separator)
        else:
            index += 1
            continue
        if markers and separator == "\t" and len(cells) > 1:
            cells = _with_marker_joined(cells)
        if span > 1 and not noted:
            noted = True
            remarks.note(say("note.longCell", line=index + 1))
        if any(map(str.strip, cells)):
            yield Row(index + 1, cells)
        index += span


def _quoted_record(lines: list[str], separator: str) -> tuple[list[str], int]:
    """The first record and how many lines it takes. Quotes that aren't CSV's are part of the text."""
    ended = (f"{line}\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        unpadded = re.sub(rf'" +(?={re.escape(separator)}|$)', '"', lines[0])
        if unpadded != lines[0]:
            return _quoted_record([unpadded], separator)
        return lines[0].split(separator), 1


def _with_marker_joined(cells: list[str]) -> list[str]:
    for index, cell in enumerate(cells[:-1]):
        if cell.strip():
            if MARKER.fullmatch(f"{cell}\t"):
                return [f"{cell}\t{cells[index + 1]}", *cells[index + 2 :]]
            break
    return cells


def _cut_once(lines: list[str], sign: re.Pattern[str]) -> Iterator[Row]:
    for number, line in enumerate(map(str.strip, lines), 1):
        marker = MARKER.match(line)
        if cut := sign.search(line, marker.end() if marker else 1):
            yield Row(number, [line[: cut.start()], line[cut.end() :]])
        elif line:
            yield Row(number, line.split("\t"))


def _with_clues_whole(rows: Iterator[Row], most_words: int, remarks: Remarks) -> Iterator[Row]:
    """Quizlet puts no quotes around a definition of two lines. A line of up to `most_words` is a word."""
    sample = list(islice(rows, SAMPLE))
    lengths = [len(row.cells[0].split()) for row in sample if len(row.filled) > 1]
    most_words, held = max([most_words, *lengths]), list[Row]()
    for row in chain(sample, rows):
        text = row.cells[0].strip()
        follows = held and len(row.cells) == 1 and len(held[0].filled) > 1 and len(lengths) >= len(sample) / 2
        if follows and not is_aside(text):
            if len(text.split()) - has_article(text) * 2 > most_words or text[0] in "(;,":
                remarks.name("note.clueGoesOn", text)
                held[0].cells[-1] = f"{held[0].cells[-1]} {text}"[:LONGEST_MARKUP]
                continue
            remarks.name("note.noClue", text)
        yield from held
        held = [row]
    yield from held


def _cards_on(line: str) -> list[list[str]]:
    """Quizlet can export all its cards on one line: `perro,dog; hound;gato,cat`."""
    between = r";(?! )(?=[^;]*?{})" if re.search(r";\S", line) else r";(?=[^;]*?{})"
    for separator in ("\t", " - ", ","):
        cards = [card for card in re.split(between.format(separator), line) if _NOT_BLANK.search(card)]
        if len(cards) > 1 and separator in cards[0]:
            return [card.rstrip("; ").split(separator, 1) for card in cards]
        if separator in (line.strip() if separator == "\t" else line.partition(",")[0]):
            break  # it parts one word from its clue, and the commas are the clue's
    return []


def _separator_of_header(lines: list[str]) -> str | None:
    """What stands between the names of columns. A tab is seldom there by chance, so one name will do."""
    for line in lines:
        names = _names_on(line, "\t")
        if len(names) > 1 and any(map(role_of, names)) and not SURE_MARKER.match(line):
            return "\t"
        for separator in f";|{COMMAS}":
            names = _names_on(line, separator)
            if is_surely_header(names) and all(map(role_of, names)):
                return separator
    return None


def _names_on(line: str, separator: str) -> list[str]:
    return [cell for cell in line.split(separator, WIDEST) if cell.strip()]


def _likeliest_separator(sample: list[str], remarks: Remarks) -> _Separator:
    lines = [_QUOTED.sub("q", without(MARKER, line)) for line in sample if not is_comment(line)]
    if len(lines) > 1 and reads_like_title(lines[0]):
        del lines[0]
    lines = [line for line in lines if not is_section_heading(line) or has_separator(line)]
    if len(lines) > 1 and lines[-2].rstrip().endswith(tuple(COMMAS)) and not has_separator(lines[-1]):
        del lines[-1]  # the end of a wrapped list needs no comma
    counts = {each: sum(1 for line in lines if each.sign.search(line)) for each in _SEPARATORS}
    half = len(lines) / 2
    likely = [each for each, count in counts.items() if count > (half if each.in_prose else 0)]
    # A tab at the end of a line is a spreadsheet's empty cell, or just untidy.
    if sum("\t" in line.strip() for line in lines) > half:
        return _TAB
    chosen = max(likely, key=counts.__getitem__, default=_TAB)
    if chosen is _TAB and any(_COMMA.sign.search(line) for line in lines) and not counts[_TAB]:
        remarks.note(say("note.commasKept"))
    elif chosen is not _TAB and len(lines) > 1 and (chosen.in_prose or counts[chosen] <= half):
        remarks.note(say(f"separator.{chosen.name}"))
    return chosen
