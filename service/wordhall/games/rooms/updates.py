"""Every change to a room that others can see. Each is decided here, and stored as it is given."""

from collections.abc import Iterable, Mapping
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from wordhall.games.board import Board
from wordhall.games.events import Event
from wordhall.games.records import RoundResult
from wordhall.games.rooms.game import Step
from wordhall.games.rooms.members import Member
from wordhall.games.rooms.offers import dealt_offers, without_removed_setters
from wordhall.games.rooms.room import Room
from wordhall.games.rooms.sides import SideResult, totals_after
from wordhall.games.rooms.state import RoomState
from wordhall.words.wordlist import WordList
from wordhall_protocol.rooms import Adjust, Next


class OwnMove(Struct, frozen=True, gc=False):
    """A step that changes only the mover's board and result. It holds while the room's version does."""

    room: int
    version: int
    round_id: int
    mover: Member  # with the new result
    board: Board | None
    changes_standing: bool


class Update(Struct, frozen=True):
    """A room as it is afterwards, and which of its parts are new."""

    room: Room
    members: frozenset[int] = frozenset()
    results: frozenset[int] = frozenset()  # whose result in the latest round
    boards: Mapping[int, Board] = {}
    round_begun: bool = False
    round_dropped: bool = False  # it has ended, and counts for nobody
    sides: Mapping[str, SideResult] = {}  # of a round between sides that has ended
    pool: WordList | None = None  # in place of the room's list
    events: tuple[Event, ...] = ()


def own_move(room: Room, player: int, step: Step) -> OwnMove | None:
    """None if the step changes more than is the mover's own."""
    if step.game is not None or step.ends_round or len(step.results) > 1:
        return None
    old = room.players[player]
    new = old.with_result(step.results[player])
    changes = _standing(new) != _standing(old)
    return OwnMove(room.id, room.version, room.state.round_id, new, step.board, changes)


def take_step(room: Room, step: Step, now: float, random: Random, mover: int | None = None) -> Update:
    boards = {mover: step.board} if mover and step.board else {}
    update = Update(replace(room, game=step.game or room.game), boards=boards)
    update = _with_results(update, step.results)
    if step.pauses:
        update = replace(
            update, room=replace(update.room, state=replace(room.state, paused_at=now, idle=True))
        )
    return enter(update, room.state.next(Next(), now), now, random) if step.ends_round else update


def tick(room: Room, now: float, random: Random) -> Update | None:
    step = room.due(now, random)
    if step is None:
        return None
    if room.state.phase == "reveal":
        return go_on(room, Next(), now, random)
    update = take_step(room, step, now, random)
    return replace(update, events=step.events + update.events)


def go_on(room: Room, request: Next, now: float, random: Random) -> Update:
    state = room.state
    if state.own_words and state.phase == "lobby":
        words, setters = dealt_offers(room.members, random)
        state = replace(state, words=words, setters=setters)
    elif state.own_words:
        state = without_removed_setters(room)
    return enter(Update(room), state.next(request, now), now, random, by_host=True)


def finish(room: Room, now: float, random: Random) -> Update:
    return enter(Update(room), room.state.finish(now), now, random, by_host=True)


def adjust(room: Room, request: Adjust, now: float) -> Update:
    state = room.state.adjust(request, now)
    event = Event("room_adjusted", locked=state.locked, paused=state.paused_at is not None, auto=state.auto)
    return Update(replace(room, state=state), events=(event,))


def _standing(member: Member) -> tuple[int, int, int, bool]:
    return member.score, member.played, member.solved, member.finished


def enter(update: Update, state: RoomState, now: float, random: Random, *, by_host: bool = False) -> Update:
    """Leave the room's phase for that of `state`."""
    before = update.room.state
    if before.phase == "round":
        update = _end_round(update, now, cut_off=by_host, withdrawn=state.withdrawn)
    if 0 in (before.round, state.round):  # a race begins from nothing
        scored = [each for each in update.room.members if each.score or each.solved or each.played]
        update = with_members(update, [replace(each, score=0, solved=0, played=0) for each in scored])
    state = replace(state, totals=update.room.state.totals if state.round else {})
    room = replace(update.room, state=state, board=state.fresh_board(update.room.code))
    if state.phase in ("lobby", "round"):
        room = room.with_members(replace(each, result=None) for each in room.members)
    if room.board and state.phase == "round":
        room = replace(room, game=room.game.begin(room.round(now), room.board, random))
    event = Event("phase_changed", race=state.number, phase=state.phase, round=state.round)
    return replace(update, room=room, round_begun=state.phase == "round", events=(event,))


def _end_round(update: Update, now: float, *, cut_off: bool, withdrawn: bool) -> Update:
    """Each player gets a result. A round that the host cuts off before any move counts for nobody."""
    room = update.room
    moved_yet = any(each.result for each in room.members if each.status != "kicked")
    skipped = (
        cut_off
        and not moved_yet
        and not (
            room.game.BY_SIDES
            and any(each.points for each in room.game.close_sides(room.round(now)).values())
        )
    )
    skipped |= withdrawn
    if skipped:  # whoever moved had a word that is withdrawn, or has been removed and could be let back
        moved = {each.id: RoundResult("skipped") for each in room.members if each.result}
        update = _with_results(update, moved)
    else:
        update = _with_results(update, room.game.close(room.round(now)))
    idle, absent = RoundResult("skipped" if skipped else "untouched"), RoundResult("absent")
    unmoved = [each for each in update.room.players.values() if each.result is None]
    update = _with_results(
        update, {each.id: idle if room.saw_round(each, now) else absent for each in unmoved}
    )
    counts = any(each.result and each.result.counts for each in update.room.members)
    room, dropped = update.room, skipped or not counts
    sides = {} if dropped else room.game.close_sides(room.round(now))
    room = replace(room, state=replace(room.state, totals=totals_after(room.state.totals, sides)))
    return replace(update, room=room, round_dropped=dropped, sides=sides if room.game.BY_SIDES else {})


def _with_results(update: Update, results: Mapping[int, RoundResult]) -> Update:
    room, players = update.room.with_results(results), frozenset(results)
    return replace(update, room=room, members=update.members | players, results=update.results | players)


def with_members(update: Update, members: Iterable[Member]) -> Update:
    members = list(members)
    changed = update.members | {each.id for each in members}
    return replace(update, room=update.room.with_members(members), members=changed)
