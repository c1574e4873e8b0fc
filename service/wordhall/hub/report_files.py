"""A report as a file for a spreadsheet."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta, timezone, tzinfo
from functools import partial
from zoneinfo import ZoneInfo

import structlog

from wordhall.hub.background.worker import JobFailed, Worker
from wordhall.hub.session.connection import Connection
from wordhall.sentences import translated
from wordhall.spreadsheets.writing import Cell, Table, as_csv, as_xlsx
from wordhall.words.letters import Spelling
from wordhall_protocol.reports import FileOptions, GetChallengeReport, GetReport, Report, ReportRow

log = structlog.get_logger()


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
    return replace(report, xlsx=await workbook(sheets, worker, client))


async def workbook(sheets: dict[str, Table], worker: Worker, client: Connection) -> bytes:
    try:
        return await worker.run(partial(as_xlsx, sheets), client)
    except JobFailed as failure:
        log.warning("workbook_failed", reason=failure.reason)
        raise


def marks_table(report: Report, options: FileOptions) -> Table:
    """For a gradebook: the name and the mark come first. An empty column is left out."""
    text, zone = partial(translated, options.language), zone_of(options)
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


def zone_of(options: FileOptions) -> tzinfo | None:
    with suppress(KeyError, ValueError, OSError):
        if options.timezone:
            return ZoneInfo(options.timezone)
    return None if options.utc_offset is None else timezone(timedelta(minutes=options.utc_offset))
