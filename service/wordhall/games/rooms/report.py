"""Who stands in a race's report, and with which results."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from wordhall.games.records import RoundResult
from wordhall.games.report import Entrant, Results, tabulate
from wordhall.games.rooms.members import Member
from wordhall.games.rooms.room import Room
from wordhall.games.rooms.sides import SideResult
from wordhall_protocol.reports import RaceDate, Report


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
    report = tabulate(words, [_entrant(history, *player) for player in players])
    played_at = next((each.played_at for each in races if each.race == race), None)
    return replace(report, race=race, played_at=played_at, races=races)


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


def _entrant(history: RaceHistory, member: Member, results: Results) -> Entrant:
    state = history.room.state
    teams = state.teams if history.race == state.number else ()
    more = {
        "typed_name": member.typed_name if state.generated_names else None,
        "team": teams[member.team] if teams and member.team is not None else None,
    }
    return Entrant(member.name, results, more)
