"""A report as a file for a spreadsheet."""

import csv
import io
import re
from datetime import date, datetime, timedelta, timezone
from functools import partial

from wordhall.words.reading.cells import guard
from wordhall_protocol.reports import Report
from wordhall_protocol.sentences import translated

Cell = str | int | date | None
Table = list[list[Cell]]

TOTALS = ["sheet.name", "sheet.rank", "sheet.score", "sheet.solved", "sheet.accuracy", "sheet.misses"]
PER_WORD = ["sheet.wordSolved", "sheet.wordMisses", "sheet.wordSeconds"]
_NOT_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]")


def as_table(report: Report, utc_offset: int | None, language: str = "en") -> Table:
    """Programs read the columns by position, so new ones go last. The zone is the server's by default."""
    zone = None if utc_offset is None else timezone(timedelta(minutes=utc_offset))
    day = datetime.fromtimestamp(report.played_at, zone).date() if report.played_at else None
    typed = any(row.typed_name for row in report.rows)
    teams = any(row.team for row in report.rows)
    ranked = any(row.score for row in report.rows)
    text = partial(translated, language)
    per_word = [text(key, word=each.word) for each in report.words for key in PER_WORD]
    last = ["sheet.date", *["sheet.typedName"] * typed, *["sheet.team"] * teams]
    table: Table = [[*map(text, TOTALS), text("sheet.meanSeconds"), *per_word, *map(text, last)]]
    for row in report.rows:
        totals = [row.rank if ranked else None, row.score, row.solved, row.accuracy, row.misses, row.seconds]
        cells: list[Cell] = [
            row.name or text("sheet.deleted"),
            *(total if row.played or row.score else None for total in totals),
        ]
        for attempt in row.attempts:
            cells += (int(attempt[0]), *attempt[1:]) if attempt else (None, None, None)
        table.append([*cells, day, *[row.typed_name] * typed, *[row.team] * teams])
    return table


def as_csv(table: Table) -> bytes:
    """With a byte order mark, so that Excel keeps the accents."""
    text = io.StringIO()
    csv.writer(text).writerows([guard(cell) if type(cell) is str else cell for cell in row] for row in table)
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(table: Table, language: str = "en") -> bytes:
    from openpyxl import Workbook  # slow to load, and only a worker's process needs it
    from openpyxl.styles import Alignment, Font

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = translated(language, "sheet.title"), "B2"
    for row in table:
        sheet.append([_NOT_XML.sub("\ufffd", cell) if type(cell) is str else cell for cell in row])
    for column in sheet.columns:
        column[0].font, column[0].alignment = Font(bold=True), Alignment(wrap_text=True)
        longest = max((len(str(cell.value or "")) for cell in column[1:]), default=0)
        sheet.column_dimensions[getattr(column[0], "column_letter", "")].width = max(12, longest + 2)
        for cell in column:
            if isinstance(cell.value, str):
                cell.data_type = "s"  # or a name that begins with = would be a formula
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
