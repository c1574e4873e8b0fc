"""An evening with friends: its usual settings, its colours, its tally across games, and its wrong solves."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any

from wordhall.games.outcomes import rank_among, team_id
from wordhall.games.rooms.game import Round
from wordhall.games.rooms.room import Room
from wordhall.games.rooms.standings import Standings
from wordhall_protocol.errors import Refusal
from wordhall_protocol.rooms import Host, Standing, WrongSolve

POINTS_FOR_PLACES = {1: 3, 2: 2, 3: 1}
MOST_IN_TALLY, MOST_WRONG_SOLVES, LONGEST_WRONG_SOLVE = 40, 20, 80
COLOURS = 12
ON_AMONG_FRIENDS = ("play", "speed_points", "open_boards")


def with_usual_switches(settings: Host) -> Host:
    is_on = settings.friends and not settings.is_test
    usual: dict[str, Any] = {name: is_on for name in ON_AMONG_FRIENDS if getattr(settings, name) is None}
    return replace(settings, **usual)


def colours(room: Room) -> dict[int, int]:
    """Those given so far, and for each newcomer a free one, as far as they go."""
    given = {player: colour for player, colour in room.state.colours.items() if player in room.players}
    for player in sorted(room.players.keys() - given.keys()) if room.state.settings.friends else ():
        if len(given) == COLOURS:
            break
        # From a place of their own, so that another newcomer seldom takes it before it is stored.
        wanted = ((player + step) % COLOURS for step in range(COLOURS))
        given[player] = next(colour for colour in wanted if colour not in given.values())
    return given


def tally_after(room: Room) -> dict[int, int]:
    """For a game that has just ended. A team's place counts for each of its members."""
    standings, tally = Standings(room), dict(room.state.tally)
    lines = () if room.state.settings.local else standings.sides or standings.best(None)
    places = {line.id: POINTS_FOR_PLACES.get(line.rank, 0) for line in lines if line.score}
    for member in room.members:
        side = team_id(member.team) if room.state.teams and member.team is not None else str(member.id)
        if places.get(side) and (member.played or member.score or member.id in room.players):
            tally[member.id] = tally.get(member.id, 0) + places[side]
    return tally


def tally_lines(room: Room) -> tuple[Standing, ...] | None:
    tally = room.state.tally
    if not tally or room.state.phase not in ("lobby", "over"):
        return None
    shown = [
        each
        for each in room.members
        if each.status != "kicked" and (each.id in tally or each.id in room.players)
    ]
    shown.sort(key=lambda each: (-tally.get(each.id, 0), each.id))
    keys = [-tally.get(each.id, 0) for each in shown]
    return tuple(
        Standing(str(each.id), each.name, -key, 0, rank_among(keys, key))
        for each, key in islice(zip(shown, keys, strict=True), MOST_IN_TALLY)
    )


def wrong_solves(round: Round) -> tuple[WrongSolve, ...]:
    def each_one() -> Iterator[WrongSolve]:
        for player in round.players.values():
            for text in dict.fromkeys(player.result.wrong_tries if player.result else ()):
                with suppress(Refusal):
                    yield WrongSolve(player.name, round.shown(text, LONGEST_WRONG_SOLVE))

    return tuple(islice(each_one(), MOST_WRONG_SOLVES))
