"""The rows of an .xlsx workbook, from the sheet that holds its list."""

import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import closing
from datetime import datetime, time

import openpyxl
from openpyxl.utils.escape import unescape

from wordhall.sentences import say
from wordhall.words.reading.archive import Budget, measured_copy
from wordhall.words.reading.cells import visible
from wordhall.words.reading.headers import is_surely_header
from wordhall.words.reading.results import Limits, Remarks, Unreadable, excerpt
from wordhall.words.reading.rows import Row, Table
from wordhall.words.reading.titles import TOP_ROWS

CELL_COST = 8  # bytes of the budget for each row and cell, the empty ones that a sheet only implies too

_OTHER_FORMATS = {
    "word/document.xml": say("unreadable.document", format="Word"),
    "content.xml": say("unreadable.export", format="OpenDocument"),
    "Index/Document.iwa": say("unreadable.export", format="Numbers / Pages"),
    "collection.anki2": say("unreadable.ankiDeck"),
}


def table_in(data: bytes, remarks: Remarks) -> Table:
    try:
        sheets = _sheets(data, remarks.limits)
    except Unreadable:
        raise
    except Exception as error:  # openpyxl meets a damaged file with any exception at all
        raise Unreadable(say("unreadable.damaged")) from error
    if not sheets:
        return Table(iter([]))
    # A cover or a page of notes is short and has no header.
    longest = max(map(len, sheets.values()))
    chosen = max(sheets, key=lambda name: (_has_header(sheets[name]), len(sheets[name]) >= longest / 2))
    if len(sheets) > 1:
        remarks.note(say("note.sheet", sheets=len(sheets), text=excerpt(chosen)))
    return Table(iter(sheets[chosen]), in_workbook=True)


def _sheets(data: bytes, limits: Limits) -> dict[str, list[Row]]:
    """The visible sheets that hold anything, by name."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        _refuse_other_formats(archive.namelist())
        copy = measured_copy(archive, limits.unpacked_bytes)
    budget, sheets = Budget(limits.unpacked_bytes), {}
    with (
        warnings.catch_warnings(action="ignore"),  # about styles and extensions, which don't matter here
        closing(openpyxl.load_workbook(copy, read_only=True, data_only=True, keep_links=False)) as workbook,
    ):
        for sheet in workbook.worksheets:
            sheet.reset_dimensions()  # the size that a sheet claims is often wrong, either way
            if sheet.sheet_state == "visible" and (rows := list(_rows(sheet.values, budget))):
                sheets[sheet.title] = rows
    return sheets


def _refuse_other_formats(names: list[str]) -> None:
    for name, advice in _OTHER_FORMATS.items():
        if name in names:
            raise Unreadable(advice)
    if "xl/workbook.xml" not in names:
        raise Unreadable(say("unreadable.zip"))


def _rows(values: Iterable[tuple[object, ...]], budget: Budget) -> Iterator[Row]:
    for number, row in enumerate(values, 1):
        budget.spend(CELL_COST * (1 + len(row)))
        if row:
            cells = [_shown(value, budget) for value in row]
            if any(map(str.strip, cells)):
                yield Row(number, cells)


def _shown(value: object, budget: Budget) -> str:
    match value:
        case None:
            return ""
        case str():
            budget.spend(len(value))  # one long text may be shared by any number of cells
            return visible(unescape(value))
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"
        case datetime() if value.time() == time.min:
            return str(value.date())
        case _:
            return str(value)


def _has_header(rows: list[Row]) -> bool:
    return any(is_surely_header(row.cells) for row in rows[:TOP_ROWS])
