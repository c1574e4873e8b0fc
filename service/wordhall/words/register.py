"""Reading a class's register: a name on each line, "Surname, First", or a sheet with more columns."""

import csv
import re
from collections import Counter
from collections.abc import Sequence

from wordhall.problems import Unreadable
from wordhall.sentences import say
from wordhall.words.reading.files import WORKBOOK, lines_in
from wordhall.words.reading.shapes import MIB, UPLOAD, Result
from wordhall.words.text import excerpt, tidy
from wordhall_protocol.classes import MOST_PUPILS, PreviewRegister, RegisterPreview

MOST_ROWS, MOST_COLUMNS, MOST_SKIPPED, ROWS_ABOVE_HEADER = 2000, 40, 20, 10

_OF_A_PUPIL = r"((pupil|student|child)('?s)?|legal|preferred) "
_FIRST = re.compile(
    rf"(?i)({_OF_A_PUPIL})?((first|given|christian)[ _-]?(names?)?|forenames?"
    r"|prénoms?|prenom|vornamen?|rufname)"
)
_LAST = re.compile(
    rf"(?i)({_OF_A_PUPIL})?((last|family)[ _-]?(name)?|surname"
    r"|(primer )?apellidos?|nom de famille|nachname|familienname)"
)
_WHOLE = re.compile(
    rf"(?i)({_OF_A_PUPIL}|full )?names?|pupils?|students?|child(ren)?"
    r"|nombres?( completo| y apellidos)?|apellidos y nombre|alumn[oa]s?(/as?)?|estudiantes?"
    r"|noms?(,? (et )?prénom| de l.élève)?|élèves?|namen?(, vorname)?|schüler(.?in(nen)?)?"
)
_NUMBERING = re.compile(r"^(\d{1,3}[.):]? +|\d{1,3}[.)]|[-•*·] *)(?=\D)")
_TITLE = re.compile(
    r"(?i).*:$|total\b.*\d|(class|year|grade|form|register|clase|curso|classe|klasse)\b.*(\d|list|register)"
)
_ADDRESS = re.compile(r"\S+@\S+\.\S+")

Rows = Sequence[Sequence[str]]


def preview(request: PreviewRegister) -> RegisterPreview:
    rows, by_commas = _rows(request.data)
    header = next((at for at, row in enumerate(rows[:ROWS_ABOVE_HEADER]) if _named_columns(row)), None)
    skipped = [" ".join(row) for row in rows[: header or 0]]
    body = rows if header is None else rows[header + 1 :]
    if header is None and by_commas and (len(rows) == 1 or Counter(map(len, rows))[1] * 2 > len(rows)):
        body = [
            [name] for row in rows for name in (row if len(row) > 2 or len(rows) == 1 else [", ".join(row)])
        ]
    first, last = (
        _guessed_columns(body, by_commas) if header is None else _named_columns(rows[header]) or (0, 0)
    )
    if request.first_column:
        first, last = request.first_column, request.last_column
    names = []
    for row in body:
        name = _name(_cell(row, first), _cell(row, last) if last != first else "")
        if any(map(str.isalpha, name)) and not (_TITLE.match(name) or _named_columns(row)):
            names.append(name)
        else:
            skipped.append(" ".join(row))
    if not names:
        raise Unreadable(
            say("classError.noNames", text=excerpt(" ".join(rows[0]))) if rows else say("classError.noPupils")
        )
    if len(names) > MOST_PUPILS:
        raise Unreadable(say("classError.manyPupils", most=MOST_PUPILS, count=len(names)))
    top = max(body[:3], key=len) if header is None else rows[header]
    shown = tuple(map(excerpt, skipped[:MOST_SKIPPED]))
    return RegisterPreview(request.seq, tuple(names), shown, tuple(map(excerpt, top)), first, last)


def _rows(data: bytes) -> tuple[Rows, bool]:
    """Those that hold anything, and whether it was commas that parted their cells."""
    if len(data) > UPLOAD.file_bytes:
        raise Unreadable(say("classError.largeRegister", most=UPLOAD.file_bytes // MIB))
    if data.startswith(WORKBOOK):
        from wordhall.spreadsheets.workbook import read_workbook  # openpyxl is slow to import

        sheets, mark = read_workbook(data, UPLOAD.unpacked_bytes)[0].values(), ""
        cut = [cells for _, cells in next(iter(sheets), [])]
    else:
        lines = [line[:2000] for line in lines_in(data, None, None, Result()) if line.strip()]
        mark = next((each for each in "\t;" if 2 * sum(each in line for line in lines) >= len(lines)), ",")
        cut = [
            next(csv.reader([line], delimiter=mark, skipinitialspace=True)) for line in lines[: MOST_ROWS + 1]
        ]
    if len(cut) > MOST_ROWS:
        raise Unreadable(say("classError.longRegister", most=MOST_PUPILS))
    most = MOST_ROWS if len(cut) == 1 else MOST_COLUMNS
    rows = ([tidy(cell) for cell in row[:most]] for row in cut)
    return [row for row in rows if any(row)], mark == ","


def _named_columns(row: Sequence[str]) -> tuple[int, int] | None:
    """Beside a column of first names, one headed "Name" holds the surnames, and the other way round."""
    first, last, whole = (
        next((at for at, cell in enumerate(row, 1) if heading.fullmatch(cell.rstrip(":"))), 0)
        for heading in (_FIRST, _LAST, _WHOLE)
    )
    if first:
        return first, last or whole
    return (whole, last) if whole else None


def _guessed_columns(rows: Rows, by_commas: bool) -> tuple[int, int]:
    """Names have no digits, and there are more of them than of sexes or of sets."""

    def holds_names(column: int) -> bool:
        cells = [_NUMBERING.sub("", _cell(row, column)) for row in rows]
        names = [each for each in cells if sum(map(str.isalpha, each)) > 1 and not re.search(r"[\d@]", each)]
        return 2 * len(names) > len(rows) and (len(rows) < 6 or len(set(names)) > 3)

    found = [*filter(holds_names, range(1, max(map(len, rows), default=0) + 1))] or [1]
    first, whole = found[0], sum(" " in _cell(row, found[0]) for row in rows) > 0.6 * len(rows)
    if first + 1 not in found or (whole and not by_commas):
        return first, 0
    return (first + 1, first) if by_commas else (first, first + 1)


def _cell(row: Sequence[str], column: int) -> str:
    return row[column - 1] if 0 < column <= len(row) else ""


def _name(first: str, last: str) -> str:
    first, last = (_ADDRESS.sub("", _NUMBERING.sub("", each)) for each in (first, last))
    if not last and first.count(",") == 1:
        last, first = first.split(",")
    return tidy(f"{first} {last}")
