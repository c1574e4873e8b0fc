"""A report as a file for a spreadsheet."""

import asyncio
import csv
import io
import re
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta, timezone, tzinfo
from functools import partial
from zoneinfo import ZoneInfo

import structlog

from wordhall.hub.background.worker import JobFailed, Worker
from wordhall.hub.session.connection import Connection
from wordhall.sentences import translated
from wordhall.words.letters import Spelling
from wordhall.words.reading.cells import guard
from wordhall_protocol.reports import FileOptions, GetChallengeReport, GetReport, Report, ReportRow

log = structlog.get_logger()

Cell = str | int | date | None
Table = list[list[Cell]]

LONGEST_CELL, WIDEST_COLUMN = 32_767, 60  # the first is Excel's limit
_NOT_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]")


async def with_files(
    report: Report, request: GetReport | GetChallengeReport, worker: Worker, client: Connection
) -> Report:
    marks = await asyncio.to_thread(marks_table, report, request)
    report = replace(report, seq=request.seq, csv=await asyncio.to_thread(as_csv, marks))
    if not request.xlsx:
        return report
    words = await asyncio.to_thread(words_table, report, request.language)
    sheets = {
        translated(request.language, "sheet.title"): marks,
        translated(request.language, "sheet.byWord"): words,
    }
    try:
        return replace(report, xlsx=await worker.run(partial(as_xlsx, sheets), client))
    except JobFailed as failure:
        log.warning("workbook_failed", reason=failure.reason)
        raise


def marks_table(report: Report, options: FileOptions) -> Table:
    """For a gradebook: the name and the mark come first. An empty column is left out."""
    text, zone = partial(translated, options.language), _zone_of(options)
    ranked = any(row.score for row in report.rows)
    hinted = any(any(row.entry.hints) for row in report.rows)
    rows: list[dict[str, Cell]] = []
    for row in (each for each in _by_name(report) if each.entry.status != "earlier"):
        tried = zip(report.words, row.entry.wrong, strict=True)
        tries = "; ".join(f"{each.word}: {', '.join(wrong)}" for each, wrong in tried if wrong)
        figures: dict[str, Cell] = {"score": row.score, "rank": row.rank if ranked else None}
        figures |= {"solved": row.solved, "misses": row.misses}
        figures |= {"hints": sum(row.entry.hints) if hinted else None, "meanSeconds": row.seconds}
        rows.append(
            {"name": row.name or text("sheet.deleted")}
            | {"mark": row.mark, "outOf": row.out_of, "percent": None if row.mark is None else row.accuracy}
            | {"typedName": row.typed_name, "team": row.team}
            | {"days": len(row.entry.days) if report.purpose == "practice" else None}
            | {"status": text(_status_of(row)) if report.marked and report.mode == "challenge" else None}
            | (
                figures
                if report.purpose != "practice" and (row.played or row.score)
                else dict.fromkeys(figures)
            )
            | {"date": datetime.fromtimestamp(row.entry.moved_at, zone).date() if row.entry.begun else None}
            | {"wrong": tries or None}
        )
    columns = ["name", "mark", "outOf", "percent"] if report.marked else ["name"]
    columns += [name for name in [*rows[0]][4:] if any(row[name] is not None for row in rows)] if rows else []
    return [[text(f"sheet.{name}") for name in columns], *([row[name] for name in columns] for row in rows)]


def words_table(report: Report, language: str) -> Table:
    """Earlier attempts are here too."""
    text = partial(translated, language)
    first_time = report.marked or report.purpose == "practice"
    heads = (
        "sheet.wordRight" if first_time else "sheet.wordSolved",
        "sheet.wordMisses",
        "sheet.wordWrong",
    )
    table: Table = [
        [text("sheet.name"), *(text(head, word=each.word) for each in report.words for head in heads)]
    ]
    for row in _by_name(report):
        earlier = f" ({text('entry.earlier')})" * (row.entry.status == "earlier")
        table.append([(row.name or text("sheet.deleted")) + earlier])
        for at, (figures, wrong) in enumerate(zip(row.attempts, row.entry.wrong, strict=True)):
            right = figures and int(at in row.first_time if first_time else figures[0])
            table[-1] += right, figures and figures[1], ", ".join(wrong) or None
    return table


def _status_of(row: ReportRow) -> str:
    entry = row.entry
    return (
        "entry.afterAnswers"
        if entry.after_answers
        else f"entry.{entry.status if entry.begun else 'notBegun'}"
    )


def _by_name(report: Report) -> list[ReportRow]:
    """Álvaro stands among the As, and those with no name last."""
    letters = Spelling("en").solving_form
    return sorted(report.rows, key=lambda row: (not row.name, [*map(letters, row.name.split())]))


def _zone_of(options: FileOptions) -> tzinfo | None:
    with suppress(KeyError, ValueError, OSError):
        if options.timezone:
            return ZoneInfo(options.timezone)
    return None if options.utc_offset is None else timezone(timedelta(minutes=options.utc_offset))


def as_csv(table: Table) -> bytes:
    """With a byte order mark, so that Excel keeps the accents."""
    text = io.StringIO()
    csv.writer(text).writerows([guard(cell) if type(cell) is str else cell for cell in row] for row in table)
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(sheets: dict[str, Table]) -> bytes:
    from openpyxl import Workbook  # slow to load, and only a worker's process needs it
    from openpyxl.styles import Alignment, Font

    book, file = Workbook(), io.BytesIO()
    book.remove(book.worksheets[0])
    for title, table in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "B2"
        for row in table:
            sheet.append(
                [_NOT_XML.sub("\ufffd", cell[:LONGEST_CELL]) if type(cell) is str else cell for cell in row]
            )
        for column in sheet.columns:
            column[0].font, column[0].alignment = Font(bold=True), Alignment(wrap_text=True)
            longest = max((len(str(cell.value or "")) for cell in column[1:]), default=0)
            sheet.column_dimensions[column[0].column_letter].width = min(max(12, longest + 2), WIDEST_COLUMN)
            for cell in column:
                if isinstance(cell.value, str):
                    cell.data_type = "s"  # or a name that begins with = would be a formula
    book.save(file)
    return file.getvalue()
