"""What a room's view has for its host alone: the roster, a page at a time."""

from dataclasses import asdict, replace

from wordhall.games.outcomes import team_id
from wordhall.games.rooms.members import Member
from wordhall.games.rooms.rematch import settings_for
from wordhall.games.rooms.room import Room
from wordhall.games.rooms.standings import Standings, by_score
from wordhall.words.scripts import script_for
from wordhall_protocol.rooms import (
    Dictate,
    FormerPlayer,
    GridCell,
    Progress,
    Rematch,
    RoomView,
    RosterPage,
    ShowRoster,
)

PAGE_SIZE = 60
STUCK_AT = 2  # misses left


def for_host(view: RoomView, room: Room, standings: Standings, wanted: ShowRoster) -> RoomView:
    members, page = [each for each in room.members if each.plays], None
    if len(members) > PAGE_SIZE:
        members, page = _page_of(members, wanted)
    present = sorted((each for each in members if each.status == "in"), key=by_score)
    return replace(
        view,
        standings=standings.among({each.id for each in members}) if page else standings.best(None),
        grid=tuple(_grid_cell(room, each) for each in present),
        former=tuple(
            FormerPlayer(str(each.id), each.name, each.status, erased=each.removed_from == 1)
            for each in members
            if each.status != "in"
        ),
        roster=page,
        projector=room.projector,
        dictate=_to_dictate(room),
        settings=_settings(room) if _may_rematch(room) else None,
    )


def _may_rematch(room: Room) -> bool:
    return room.state.phase == "over" or (room.state.phase == "lobby" and room.state.settings.friends)


def _settings(room: Room) -> dict[str, object]:
    settings = settings_for(room, Rematch())
    if settings.seconds is None:
        settings = replace(settings, seconds=0 if room.game.IN_TURNS else room.game.seconds)
    return {name.rstrip("_"): each for name, each in asdict(settings).items()}


def _to_dictate(room: Room) -> Dictate | None:
    state, entry = room.state, room.state.entry
    if not (entry and state.settings.is_test and state.phase == "round"):
        return None
    return Dictate(entry.word, entry.clue, script_for(entry, state.alphabet.language))


def team_of(member: Member) -> str | None:
    return None if member.team is None else team_id(member.team)


def _page_of(members: list[Member], wanted: ShowRoster) -> tuple[list[Member], RosterPage]:
    """By id, so that a pupil stays on one page whatever the scores do."""
    part = wanted.find.strip().casefold()
    found = [each for each in members if part in each.name.casefold()] if part else members
    pages = max(1, -(-len(found) // PAGE_SIZE))
    page, left = min(wanted.page, pages), sum(each.status == "left" for each in members)
    shown = sorted(found, key=lambda each: each.id)[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]
    return shown, RosterPage(page, pages, wanted.find, left)


def _grid_cell(room: Room, player: Member) -> GridCell:
    state, result = room.state, player.result
    left = room.game.allowance - (result.misses if result else 0)
    ended = state.round > 0 and state.phase != "round"
    progress: Progress
    if result is None or not result.counts:
        progress = "waiting"
    elif state.settings.is_test:  # her screen may be in the pupils' sight
        progress, left = "answered" if player.finished else "waiting", int(not player.finished)
    elif result.status == "solved":
        progress = "solved"
    elif result.status == "failed" or ended:
        progress = "failed"
    else:
        progress = "stuck" if result.misses and left <= STUCK_AT else "playing"
    away = player.away_since is not None
    about = player.name, team_of(player), bool(player.offer_word), player.id in state.round_setters
    return GridCell(str(player.id), progress, left, away, ended and not player.was_there, *about)
