"""The sheets of an .xlsx workbook."""

import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import closing
from datetime import datetime, time

import openpyxl
from openpyxl.utils.escape import unescape

from wordhall.problems import Unreadable
from wordhall.sentences import say
from wordhall.spreadsheets.archive import Budget, measured_copy

Sheet = list[tuple[int, list[str]]]  # the rows that hold anything, each with its number

CELL_COST = 8  # bytes of the budget for each row and cell, the empty ones that a sheet only implies too

_OTHER_FORMATS = {
    "word/document.xml": say("unreadable.document", format="Word"),
    "content.xml": say("unreadable.export", format="OpenDocument"),
    "Index/Document.iwa": say("unreadable.export", format="Numbers / Pages"),
    "collection.anki2": say("unreadable.ankiDeck"),
}


def read_workbook(data: bytes, unpacked_bytes: int) -> tuple[dict[str, Sheet], dict[str, str]]:
    """The visible sheets that hold anything, and the workbook's custom properties, both by name."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _refuse_other_formats(archive.namelist())
            copy = measured_copy(archive, unpacked_bytes)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which don't matter here
            return _contents(copy, Budget(unpacked_bytes))
    except Unreadable:
        raise
    except Exception as error:  # openpyxl meets a damaged file with any exception at all
        raise Unreadable(say("unreadable.damaged")) from error


def _contents(file: io.BytesIO, budget: Budget) -> tuple[dict[str, Sheet], dict[str, str]]:
    sheets = {}
    with closing(openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)) as workbook:
        for sheet in workbook.worksheets:
            sheet.reset_dimensions()  # the size that a sheet claims is often wrong, either way
            if sheet.sheet_state == "visible" and (rows := list(_rows(sheet.values, budget))):
                sheets[sheet.title] = rows
        properties = workbook.custom_doc_props  # type: ignore[attr-defined]
        return sheets, {each.name: str(each.value) for each in properties}


def _refuse_other_formats(names: list[str]) -> None:
    for name, advice in _OTHER_FORMATS.items():
        if name in names:
            raise Unreadable(advice)
    if "xl/workbook.xml" not in names:
        raise Unreadable(say("unreadable.zip"))


def _rows(values: Iterable[tuple[object, ...]], budget: Budget) -> Iterator[tuple[int, list[str]]]:
    for number, row in enumerate(values, 1):
        budget.spend(CELL_COST * (1 + len(row)))
        if row:
            cells = [_shown(value, budget) for value in row]
            if any(map(str.strip, cells)):
                yield number, cells


def _shown(value: object, budget: Budget) -> str:
    match value:
        case None:
            return ""
        case str():
            budget.spend(len(value))  # one long text may be shared by any number of cells
            return str(unescape(value))
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"
        case datetime() if value.time() == time.min:
            return str(value.date())
        case _:
            return str(value)
