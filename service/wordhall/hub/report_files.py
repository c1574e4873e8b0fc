"""A report as a file for a spreadsheet."""

import asyncio
import csv
import io
import re
from dataclasses import replace
from datetime import date, datetime, timedelta, timezone
from functools import partial

import structlog

from wordhall.hub.background.worker import JobFailed, Worker
from wordhall.hub.session.connection import Connection
from wordhall.sentences import translated
from wordhall.words.reading.cells import guard
from wordhall_protocol.reports import GetChallengeReport, GetReport, Report, ReportEntry, ReportRow

log = structlog.get_logger()

Cell = str | int | date | None
Table = list[list[Cell]]

TOTALS = ["sheet.name", "sheet.rank", "sheet.score", "sheet.solved", "sheet.accuracy", "sheet.misses"]
PER_WORD = ["sheet.wordSolved", "sheet.wordMisses"]
LONGEST_CELL, WIDEST_COLUMN = 32_767, 60  # the first is Excel's limit
_NOT_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]")


async def with_files(
    report: Report, request: GetReport | GetChallengeReport, worker: Worker, client: Connection
) -> Report:
    untimed = isinstance(request, GetChallengeReport)
    table = await asyncio.to_thread(as_table, report, request.utc_offset, request.language, untimed)
    data = await asyncio.to_thread(as_csv, table)
    try:
        xlsx = await worker.run(partial(as_xlsx, table, request.language), client) if request.xlsx else None
    except JobFailed as failure:
        log.warning("workbook_failed", reason=failure.reason)
        raise
    return replace(report, seq=request.seq, csv=data, xlsx=xlsx)


def as_table(report: Report, utc_offset: int | None, language: str = "en", untimed: bool = False) -> Table:
    """Programs read the columns by position, so new ones go last. A challenge has hints for seconds."""
    zone = None if utc_offset is None else timezone(timedelta(minutes=utc_offset))
    typed = any(row.typed_name for row in report.rows)
    teams = any(row.team for row in report.rows)
    ranked = any(row.score for row in report.rows)
    text = partial(translated, language)
    total, third = (
        ("sheet.hints", "sheet.wordHints") if untimed else ("sheet.meanSeconds", "sheet.wordSeconds")
    )
    per_word = [text(key, word=each.word) for each in report.words for key in (*PER_WORD, third)]
    last = ["sheet.date", *["sheet.typedName"] * typed, *["sheet.team"] * teams]
    last += ["sheet.status", "sheet.played", "sheet.wrong"] * untimed
    table: Table = [[*map(text, TOTALS), text(total), *per_word, *map(text, last)]]
    for row in report.rows:
        entry = row.entry
        moment = entry.moved_at if entry else report.played_at
        day = datetime.fromtimestamp(moment, zone).date() if moment else None
        cells = [row.name or text("sheet.deleted"), *_figures(row, ranked)]
        cells += [day, *[row.typed_name] * typed, *[row.team] * teams]
        if entry:
            cells += [text(f"entry.{entry.status}"), row.played, _wrong_tries(report, entry)]
        table.append(cells)
    return table


def _figures(row: ReportRow, ranked: bool) -> list[Cell]:
    hints = row.entry and row.entry.hints
    totals = [row.rank if ranked else None, row.score, row.solved, row.accuracy, row.misses]
    totals.append(sum(hints) if hints else row.seconds)
    cells: list[Cell] = [total if row.played or row.score else None for total in totals]
    for index, attempt in enumerate(row.attempts):
        if attempt:
            solved, misses, seconds = attempt
            cells += int(solved), misses, hints[index] if hints else seconds
        else:
            cells += None, None, None
    return cells


def _wrong_tries(report: Report, entry: ReportEntry) -> str:
    tried = zip(report.words, entry.wrong, strict=True)
    return "; ".join(f"{each.word}: {', '.join(wrong)}" for each, wrong in tried if wrong)[:LONGEST_CELL]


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
        sheet.column_dimensions[getattr(column[0], "column_letter", "")].width = min(
            max(12, longest + 2), WIDEST_COLUMN
        )
        for cell in column:
            if isinstance(cell.value, str):
                cell.data_type = "s"  # or a name that begins with = would be a formula
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
