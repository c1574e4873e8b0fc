"""A class's gradebook and its files. It is read a few columns at a time, so that nobody waits for it."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from wordhall.games.classes.roster import Pupil, labels
from wordhall.games.classes.standing import Cell, Piece, grade_row
from wordhall.hub.background.worker import Worker
from wordhall.hub.report_files import workbook, zone_of
from wordhall.hub.session.player import Player
from wordhall.hub.teachers import taught
from wordhall.sentences import translated
from wordhall.spreadsheets.writing import Table, as_csv
from wordhall.store import classes, classwork
from wordhall.store.database import Transaction
from wordhall.store.store import Store
from wordhall_protocol.classwork import GetGradebook, Gradebook, GradeColumn, GradeRow

OUTCOMES_AT_ONCE = 15_000


@dataclass
class Gradebooks:
    store: Store
    worker: Worker

    async def gradebook(self, request: GetGradebook, player: Player) -> Gradebook:
        class_id = await self.store.read(lambda tx: taught(tx, request.class_, player.seat.player))
        pupils = await self.store.read(partial(classes.roster, class_id=class_id))
        pieces = await self.store.read(partial(classwork.marked_challenges, class_id=class_id))
        pieces += await self.store.read(partial(classwork.marked_games, class_id=class_id))
        names = labels(pupils)
        pieces.sort(key=lambda each: (each.at, each.sitting_id))
        longest = max((len(each.sitting.words) for each in pieces), default=0)
        step, cells = 1 + OUTCOMES_AT_ONCE // (len(pupils) * longest + 500), []
        for start in range(0, len(pieces), step):
            cells += await self.store.read(partial(_cells, pieces=pieces[start : start + step]))

        def put_together() -> Gradebook:
            columns = (_column(each, pupils, marks) for each, marks in zip(pieces, cells, strict=True))
            book = Gradebook(request.seq, tuple(columns), tuple(grade_row(each, cells) for each in pupils))
            return replace(book, csv=as_csv(_table(book, names, request)))

        book = await asyncio.to_thread(put_together)
        if not request.xlsx:
            return book
        tables = await asyncio.to_thread(
            lambda: (_table(book, names, request), _table(book, names, request, in_percent=True))
        )
        titles = (translated(request.language, key) for key in ("sheet.mark", "sheet.percent"))
        return replace(
            book, xlsx=await workbook(dict(zip(titles, tables, strict=True)), self.worker, player.connection)
        )


async def _cells(tx: Transaction, pieces: list[Piece]) -> list[dict[int, Cell]]:
    return [await classwork.cells(tx, each) for each in pieces]


def _column(piece: Piece, pupils: list[Pupil], marks: dict[int, Cell]) -> GradeColumn:
    meant = piece.meant_for(pupils, marks)
    return (piece._replace(pupils=tuple(meant)) if 0 < len(meant) < len(pupils) else piece).column()


def _percentages(row: GradeRow, columns: tuple[GradeColumn, ...]) -> Iterator[int | None]:
    """Work that a pupil is still doing has none, so that it stays out of any average."""
    for at, (mark, most) in enumerate(zip(row.marks, row.out_of, strict=True)):
        yield None if columns[at].open and at in row.unfinished else mark and round(100 * mark / most)


def _table(
    book: Gradebook, names: dict[int, str], options: GetGradebook, *, in_percent: bool = False
) -> Table:
    """A pupil may have missed some words of a race, so its percentages can't be worked out from the marks."""
    text, zone = partial(translated, options.language), zone_of(options)
    table: Table = [[text("sheet.name")]]
    for each in book.columns:
        title, day = (
            text(each.title_key) if each.title_key else each.title,
            datetime.fromtimestamp(each.at, zone).date(),
        )
        title += f" ({each.race})" * ((each.race or 1) > 1)
        scale = "%" if in_percent else f"/{each.out_of}"
        table[0].append(f"{title} · {text(f'gradebook.{each.purpose}')} · {day} ({scale})")
    for row in book.rows:
        table.append([names[int(row.id)], *(_percentages(row, book.columns) if in_percent else row.marks)])
    return table
