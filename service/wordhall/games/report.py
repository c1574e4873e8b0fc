"""A race's results by player and by word."""

import csv
import io
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from wordhall.games.ranks import shared_ranks
from wordhall.words.reading.cells import guard
from wordhall_protocol.reports import Attempt, Report, ReportRow, ReportWord


class Played(NamedTuple):
    """One player's board in one closed round."""

    solved: bool
    misses: int
    seconds: float | None
    points: int


def build_report(
    seq: int, words: Sequence[str], players: Sequence[tuple[str, Mapping[int, Played]]]
) -> Report:
    """Each player comes as a name and their boards by the index of the word."""
    ranked = sorted(players, key=lambda player: (-_score(player[1]), player[0].casefold()))
    ranks = shared_ranks(_score(boards) for _, boards in ranked)
    rows = tuple(_row(*player, rank, len(words)) for player, rank in zip(ranked, ranks, strict=True))
    columns = tuple(
        _column(word, [boards[index] for _, boards in players if index in boards])
        for index, word in enumerate(words)
    )
    troubled = [index for index, word in enumerate(columns) if word.solved < word.players or word.misses]
    hardest = sorted(troubled, key=lambda index: _ease(columns[index]))
    return Report(seq, _as_csv(words, rows), columns, rows, tuple(hardest))


def most_missed(report: Report) -> list[str]:
    """The words that someone failed; if there are none, those that cost a miss."""
    hardest = [report.words[index] for index in report.hardest]
    return [each.word for each in [word for word in hardest if word.solved < word.players] or hardest]


def _ease(word: ReportWord) -> tuple[float, float]:
    return word.solved / word.players, -word.misses / word.players


def _score(boards: Mapping[int, Played]) -> int:
    return sum(board.points for board in boards.values())


def _row(name: str, boards: Mapping[int, Played], rank: int, word_count: int) -> ReportRow:
    times = [board.seconds or 0 for board in boards.values() if board.solved]
    return ReportRow(
        name=name,
        rank=rank,
        score=_score(boards),
        solved=len(times),
        accuracy=round(100 * len(times) / len(boards)) if boards else 0,
        misses=sum(board.misses for board in boards.values()),
        seconds=round(fmean(times)) if times else None,
        attempts=tuple(_attempt(boards[index]) if index in boards else None for index in range(word_count)),
    )


def _attempt(board: Played) -> Attempt:
    # Whole seconds, since Excel reads 1.5 as a date wherever the decimal mark is a comma.
    return board.solved, board.misses, None if board.seconds is None else round(board.seconds)


def _column(word: str, boards: list[Played]) -> ReportWord:
    return ReportWord(
        word, len(boards), sum(board.solved for board in boards), sum(board.misses for board in boards)
    )


def _as_csv(words: Sequence[str], rows: Sequence[ReportRow]) -> bytes:
    """With a byte order mark, so that Excel keeps the accents."""
    text = io.StringIO()
    writer = csv.writer(text)
    per_word = [guard(f"{word}: {part}") for word in words for part in ("solved", "misses", "seconds")]
    writer.writerow(["Name", "Rank", "Score", "Solved", "Accuracy %", "Misses", "Mean seconds", *per_word])
    for row in rows:
        totals = [guard(row.name), row.rank, row.score, row.solved, row.accuracy, row.misses, row.seconds]
        attempts = [(int(each[0]), *each[1:]) if each else ("", "", "") for each in row.attempts]
        writer.writerow([*totals, *(cell for attempt in attempts for cell in attempt)])
    return text.getvalue().encode("utf-8-sig")
