"""Results by player and by word, over the words that each was there for: a room's or a challenge's."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from wordhall.games.records import RoundResult, shared_ranks
from wordhall_protocol.reports import Attempt, Report, ReportRow, ReportWord

Results = Mapping[int, RoundResult]  # one player's, by the index of the word


class Entrant(NamedTuple):
    name: str
    results: Results
    more: Mapping[str, Any] = {}  # further fields of their `ReportRow`

    @property
    def score(self) -> int:
        return sum(each.points for each in self.results.values())


def tabulate(words: Sequence[str], entrants: Sequence[Entrant]) -> Report:
    """Without its `seq`, its dates and its files."""
    entrants = sorted(entrants, key=lambda each: (-each.score, not each.results, each.name.casefold()))
    ranks = shared_ranks(each.score for each in entrants)
    rows = tuple(_row(each, rank, len(words)) for each, rank in zip(entrants, ranks, strict=True))
    columns = tuple(
        _column(word, [own[index] for _, own, _ in entrants if index in own and own[index].counts])
        for index, word in enumerate(words)
    )
    troubled = [index for index, word in enumerate(columns) if word.solved < word.players or word.misses]
    return Report(0, b"", columns, rows, tuple(sorted(troubled, key=lambda index: _ease(columns[index]))))


def most_missed(report: Report) -> set[str]:
    """The words that someone failed; if there are none, those that cost a miss."""
    hardest = [report.words[index] for index in report.hardest]
    return {each.word for each in [word for word in hardest if word.solved < word.players] or hardest}


def _ease(word: ReportWord) -> tuple[float, float]:
    return word.solved / word.players, -word.misses / word.players


def _row(entrant: Entrant, rank: int, words: int) -> ReportRow:
    results = {index: each for index, each in entrant.results.items() if each.counts}
    solved = [each for each in results.values() if each.status == "solved"]
    times = [each.seconds for each in solved if each.seconds is not None]
    return ReportRow(
        name=entrant.name,
        rank=rank,
        score=entrant.score,
        solved=len(solved),
        accuracy=round(100 * len(solved) / len(results)) if results else 0,
        misses=sum(each.misses for each in results.values()),
        seconds=round(fmean(times)) if times else None,
        attempts=tuple(_attempt(results.get(index)) for index in range(words)),
        played=len(results),
        own_words=tuple(index for index, each in entrant.results.items() if each.status == "set"),
        **entrant.more,
    )


def _attempt(result: RoundResult | None) -> Attempt | None:
    if result is None:
        return None
    # Whole seconds, since Excel reads 1.5 as a date wherever the decimal mark is a comma.
    return result.status == "solved", result.misses, None if result.seconds is None else round(result.seconds)


def _column(word: str, results: list[RoundResult]) -> ReportWord:
    solved = sum(each.status == "solved" for each in results)
    return ReportWord(word, len(results), solved, sum(each.misses for each in results))
