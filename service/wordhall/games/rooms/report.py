"""A race's results by player and by word, over the rounds that each was there for."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from wordhall.games.records import shared_ranks
from wordhall.games.rooms.members import Member, RoundResult
from wordhall.games.rooms.room import Room
from wordhall.games.rooms.sides import SideResult
from wordhall_protocol.reports import Attempt, RaceDate, Report, ReportRow, ReportWord

Results = Mapping[int, RoundResult]  # one player's, by the index of the word


class RaceHistory(NamedTuple):
    """What is stored of the rounds of one race that have ended."""

    room: Room
    race: int
    words: Sequence[str]
    results: Mapping[int, Results]  # by player
    races: tuple[RaceDate, ...]  # all of the room's
    sides: Sequence[Mapping[str, SideResult]] = ()  # for each word, if it was played between sides


def build_report(history: RaceHistory) -> Report:
    """Without its `seq` and its files."""
    _, race, words, _, races, sides = history
    players = _side_results(history) if any(sides) else _player_results(history)
    players.sort(key=lambda player: (-_score(player[1]), not player[1], player[0].name.casefold()))
    ranks = shared_ranks(_score(own) for _, own in players)
    rows = tuple(_row(history, *player, rank) for player, rank in zip(players, ranks, strict=True))
    columns = tuple(
        _column(word, [own[index] for _, own in players if index in own and own[index].counts])
        for index, word in enumerate(words)
    )
    troubled = [index for index, word in enumerate(columns) if word.solved < word.players or word.misses]
    hardest = tuple(sorted(troubled, key=lambda index: _ease(columns[index])))
    played_at = next((each.played_at for each in races if each.race == race), None)
    return Report(0, b"", columns, rows, hardest, race, played_at, races)


def _player_results(history: RaceHistory) -> list[tuple[Member, Results]]:
    room, race, results = history.room, history.race, history.results
    under_way = race == room.state.number and room.state.phase != "over"
    return [
        (
            member,
            {
                index: each
                for index, each in results.get(member.id, {}).items()
                if each.counts or each.status == "set"
            },
        )
        for member in room.members
        if member.shows_in(race) and (member.id in results or (under_way and member.status == "in"))
    ]


def _side_results(history: RaceHistory) -> list[tuple[Member, Results]]:
    """A team or a computer stands in the report as a member would."""
    rows: dict[str, tuple[Member, dict[int, RoundResult]]] = {}
    for index, sides in enumerate(history.sides):
        for side, each in sides.items():
            member = (history.room.member(int(side)) if side.isdecimal() else None) or Member(
                0, each.name, None
            )
            if member.shows_in(history.race):
                rows.setdefault(side, (member, {}))[1][index] = RoundResult(
                    each.status, each.misses, each.seconds, each.points
                )
    return [*rows.values()]


def most_missed(report: Report) -> set[str]:
    """The words that someone failed; if there are none, those that cost a miss."""
    hardest = [report.words[index] for index in report.hardest]
    return {each.word for each in [word for word in hardest if word.solved < word.players] or hardest}


def _ease(word: ReportWord) -> tuple[float, float]:
    return word.solved / word.players, -word.misses / word.players


def _score(results: Results) -> int:
    return sum(each.points for each in results.values())


def _row(history: RaceHistory, member: Member, results: Results, rank: int) -> ReportRow:
    own_words = tuple(index for index, each in results.items() if each.status == "set")
    score, results = _score(results), {index: each for index, each in results.items() if each.counts}
    teams = history.room.state.teams if history.race == history.room.state.number else ()
    times = [each.seconds or 0 for each in results.values() if each.status == "solved"]
    return ReportRow(
        name=member.name,
        rank=rank,
        score=score,
        solved=len(times),
        accuracy=round(100 * len(times) / len(results)) if results else 0,
        misses=sum(each.misses for each in results.values()),
        seconds=round(fmean(times)) if times else None,
        attempts=tuple(_attempt(results.get(index)) for index in range(len(history.words))),
        played=len(results),
        typed_name=member.typed_name if history.room.state.generated_names else None,
        team=teams[member.team] if teams and member.team is not None else None,
        own_words=own_words,
    )


def _attempt(result: RoundResult | None) -> Attempt | None:
    if result is None:
        return None
    # Whole seconds, since Excel reads 1.5 as a date wherever the decimal mark is a comma.
    return result.status == "solved", result.misses, None if result.seconds is None else round(result.seconds)


def _column(word: str, results: list[RoundResult]) -> ReportWord:
    solved = sum(each.status == "solved" for each in results)
    return ReportWord(word, len(results), solved, sum(each.misses for each in results))
