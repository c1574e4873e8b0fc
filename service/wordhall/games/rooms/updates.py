"""Every change to a room that others can see. Each is decided here, and stored as it is given."""

from collections.abc import Collection, Iterable, Mapping
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from wordhall.games.board import Board
from wordhall.games.events import Event
from wordhall.games.rooms.game import Step
from wordhall.games.rooms.members import Member, RoundResult
from wordhall.games.rooms.room import Room
from wordhall.games.rooms.state import RoomState
from wordhall.words.names import clean_name, name_key, numbered_names, same_name
from wordhall.words.wordlist import WordList
from wordhall_protocol.errors import Code, NameTaken, NotNow, Refusal
from wordhall_protocol.rooms import Adjust, Kick, Next, Readmit, Rename
from wordhall_protocol.sentences import say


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
    return _enter(update, room.state.next(Next(), now), now, random) if step.ends_round else update


def tick(room: Room, now: float, random: Random) -> Update | None:
    step = room.due(now, random)
    if step is None:
        return None
    if room.state.phase == "reveal":
        return go_on(room, Next(), now, random)
    update = take_step(room, step, now, random)
    return replace(update, events=step.events + update.events)


def go_on(room: Room, request: Next, now: float, random: Random) -> Update:
    return _enter(Update(room), room.state.next(request, now), now, random, by_host=True)


def finish(room: Room, now: float, random: Random) -> Update:
    return _enter(Update(room), room.state.finish(now), now, random, by_host=True)


def rematch(room: Room, pool: WordList, missed: Collection[str] | None, now: float, random: Random) -> Update:
    return _enter(Update(room), room.state.rematch(pool, random, missed), now, random)


def adjust(room: Room, request: Adjust, now: float) -> Update:
    state = room.state.adjust(request, now)
    event = Event("room_adjusted", locked=state.locked, paused=state.paused_at is not None, auto=state.auto)
    return Update(replace(room, state=state), events=(event,))


def kick(room: Room, request: Kick) -> Update:
    """Their results stay in the races that are finished, unless the host asks to erase them."""
    member, state = _member(room, request.player), room.state
    if member.id == room.host:
        raise NotNow(say("roomError.kickHost"))
    first = 1 if request.erase else member.removed_from or state.number + (state.phase == "over")
    kicked = replace(member, status="kicked", name_key=None, removed_from=first)
    return _with_members(Update(room, events=(Event("player_kicked", player=request.player),)), [kicked])


def readmit(room: Room, request: Readmit) -> Update:
    member = _member(room, request.player)
    if member.status == "in":
        raise NotNow(say("roomError.alreadyIn"))
    welcome = replace(member, status="readmitted", removed_from=None)
    if member.status == "kicked" and member.name:  # their results show again, and need a name of their own
        held = _held_names(room, besides=member)
        taken = any(same_name(member.name, each) for each in held)
        welcome = welcome.named(name_taken(member.name, member.id, held).suggestion if taken else member.name)
    return _with_members(Update(room, events=(Event("player_readmitted", player=request.player),)), [welcome])


def rename(room: Room, request: Rename) -> Update:
    name = clean_name(request.name)  # unfiltered, so that a host can overrule the filter for a real name
    member = _member(room, request.player)
    held = _held_names(room, besides=member)
    if any(same_name(name, each) for each in held):
        raise Refusal(Code.BAD_NAME, name_taken(name, member.id, held).message)
    renamed = member.named(name) if member.name_key else replace(member, name=name)
    return _with_members(Update(room), [renamed])


def name_taken(name: str, player: int, held: Iterable[str]) -> NameTaken:
    keys = set(map(name_key, held))
    offer = next((each for each in numbered_names(name, player) if name_key(each) not in keys), name)
    return NameTaken(say("roomError.nameTaken", name=offer), offer)


def _held_names(room: Room, besides: Member) -> list[str]:
    return [each.name for each in room.members if each.name_key and each.id != besides.id]


def _standing(member: Member) -> tuple[int, int, int, bool]:
    return member.score, member.played, member.solved, member.finished


def _enter(update: Update, state: RoomState, now: float, random: Random, *, by_host: bool = False) -> Update:
    """Leave the room's phase for that of `state`."""
    before = update.room.state
    if before.phase == "round":
        update = _end_round(update, now, cut_off=by_host)
    if 0 in (before.round, state.round):  # a race begins from nothing
        scored = [each for each in update.room.members if each.score or each.solved or each.played]
        update = _with_members(update, [replace(each, score=0, solved=0, played=0) for each in scored])
    room = replace(update.room, state=state, board=state.fresh_board(update.room.code))
    if state.phase in ("lobby", "round"):
        room = room.with_members(replace(each, result=None) for each in room.members)
    if room.board and state.phase == "round":
        room = replace(room, game=room.game.begin(room.round(now), room.board, random))
    event = Event("phase_changed", race=state.number, phase=state.phase, round=state.round)
    return replace(update, room=room, round_begun=state.phase == "round", events=(event,))


def _end_round(update: Update, now: float, *, cut_off: bool) -> Update:
    """Each player gets a result. A round that the host cuts off before any move counts for nobody."""
    room = update.room
    skipped = cut_off and not any(each.result for each in room.members if each.status != "kicked")
    if skipped:  # those who moved have been removed, and could be let back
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
    return replace(update, round_dropped=skipped or not counts)


def _with_results(update: Update, results: Mapping[int, RoundResult]) -> Update:
    room, players = update.room.with_results(results), frozenset(results)
    return replace(update, room=room, members=update.members | players, results=update.results | players)


def _with_members(update: Update, members: Iterable[Member]) -> Update:
    members = list(members)
    changed = update.members | {each.id for each in members}
    return replace(update, room=update.room.with_members(members), members=changed)


def _member(room: Room, player: str) -> Member:
    member = next((each for each in room.members if str(each.id) == player), None)
    if member is None:
        raise NotNow(say("roomError.notMember"))
    return member
