"""Every change to a room that others can see. Each is decided here, and stored as it is given."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from wordhall.games.classes.ladder import Asked, Try
from wordhall.games.events import Event
from wordhall.games.outcomes import Entrant, Outcome, team_id, team_outcomes
from wordhall.games.rooms.evening import colours, tally_after
from wordhall.games.rooms.members import Member
from wordhall.games.rooms.offers import dealt_offers, without_removed_setters
from wordhall.games.rooms.room import Room
from wordhall.games.rooms.sides import totals_after
from wordhall.games.rooms.state import RoomState
from wordhall.sentences import say
from wordhall.words.wordlist import WordList
from wordhall_protocol.errors import NotNow
from wordhall_protocol.rooms import Adjust, Next, Overrule


class Update(Struct, frozen=True):
    """A room as it is afterwards, and which of its parts are new."""

    room: Room
    members: frozenset[int] = frozenset()
    outcomes: Mapping[str, Outcome] = {}  # in the latest round, by player or side
    round_begun: bool = False
    ended: tuple[int, str] | None = None  # the id and the word of a round that has ended
    entrants: Sequence[Entrant] = ()  # of that round, if it counts
    blanks: Sequence[tuple[int, Try, Asked]] = ()  # each of a player who was there for a test's word
    renamed: Member | None = None  # by the host, and so in every report
    pool: WordList | None = None  # in place of the room's list
    events: tuple[Event, ...] = ()


def tick(room: Room, now: float, random: Random) -> Update | None:
    step = room.due(now, random)
    if step is None:
        return None
    if room.state.phase == "reveal":
        return go_on(room, Next(), now, random)
    state = replace(room.state, paused_at=now, idle=True) if step.pauses else room.state
    update = Update(replace(room, game=step.game or room.game, state=state))
    if step.ends_round:
        update = enter(update, state.next(Next(), now), now, random)
    return replace(update, events=step.events + update.events)


def go_on(room: Room, request: Next, now: float, random: Random) -> Update:
    state = room.state
    if state.settings.own_words and state.phase == "lobby":
        words, setters = dealt_offers(room.members, random)
        state = replace(state, words=words, setters=setters)
    elif state.settings.own_words:
        state = without_removed_setters(room)
    elif not state.rounds:
        state = replace(state, words=state.words[: room.game.rounds_for(len(room.players)) or None])
    return enter(Update(room), state.next(request, now), now, random, by_host=True)


def finish(room: Room, now: float, random: Random) -> Update:
    return enter(Update(room), room.state.finish(now), now, random, by_host=True)


def adjust(room: Room, request: Adjust, now: float) -> Update:
    state = room.state.adjust(request, now)
    event = Event(
        "room_adjusted", locked=state.locked, paused=state.paused_at is not None, auto=state.settings.auto
    )
    return Update(replace(room, state=state), events=(event,))


def overrule(room: Room, request: Overrule, now: float) -> Update:
    """The reveal begins again, so that everyone sees the change."""
    state = room.state
    if state.phase != "reveal" or request.round not in (None, state.round):
        raise NotNow(say("roomError.movedOn"))
    game = room.game.overruled(request.right)
    room = replace(room, game=game, state=replace(state, began_at=state.paused_at or now))
    outcomes = game.close(room.round(now))
    results = {int(player): each for player, each in outcomes.items()}
    event = Event("round_overruled", round=state.round, right=request.right)
    return Update(room.with_results(results), frozenset(results), outcomes, events=(event,))


def enter(update: Update, state: RoomState, now: float, random: Random, *, by_host: bool = False) -> Update:
    """Leave the room's phase for that of `state`."""
    before = update.room.state
    if before.phase == "round":
        cut_off = by_host and not (before.settings.is_test and state.phase == "round")  # she ends every word
        update = _end_round(update, now, cut_off=cut_off, withdrawn=state.withdrawn)
    if 0 in (before.round, state.round):  # a game begins from nothing
        scored = [each for each in update.room.members if each.score or each.solved or each.played]
        update = with_members(update, [replace(each, score=0, solved=0, played=0) for each in scored])
    state = replace(state, totals=update.room.state.totals if state.round else {})
    room = replace(update.room, state=state)
    if state.phase in ("lobby", "round"):
        room = room.with_members(replace(each, result=None) for each in room.members)
    tally = tally_after(room) if state.phase == "over" else state.tally
    room = replace(room, state=replace(state, tally=tally, colours=colours(room)))
    if room.word and state.phase == "round":
        room = replace(room, game=room.game.begin(room.round(now), room.word, random))
    event = Event("phase_changed", race=state.number, phase=state.phase, round=state.round)
    return replace(update, room=room, round_begun=state.phase == "round", events=(event,))


def _end_round(update: Update, now: float, *, cut_off: bool, withdrawn: bool) -> Update:
    """Each player gets an outcome. A round that the host cuts off before any move counts for nobody."""
    room, round = update.room, update.room.round(now)
    settled = room.game.close(round)
    moved = any(each.result for each in room.members if each.status != "kicked")
    skipped = withdrawn or (cut_off and not moved and not any(each.points for each in settled.values()))
    outcomes = {}
    for member in room.members:
        outcome = member.result
        if outcome is None and member.id in room.players:
            outcome = Outcome("untouched" if room.saw_round(member, now) else "absent")
        if skipped and outcome and outcome.counts:
            outcome = Outcome("skipped")
        if outcome := (not skipped and settled.get(str(member.id))) or outcome:
            outcomes[member.id] = replace(outcome, team=member.team)
    counts = any(each.counts for each in outcomes.values())
    changed = {player: each for player, each in outcomes.items() if each != _result_of(room, player)}
    room = room.with_results(changed)
    entrants, sides = _entrants(room, settled) if counts else ([], {})
    room = replace(room, state=replace(room.state, totals=totals_after(room.state.totals, sides)))
    stored = {str(player): each for player, each in changed.items()} | (sides if room.game.IN_TURNS else {})
    ended = (room.state.round_id, room.state.entry.word) if room.state.entry else None
    update = replace(update, room=room, members=update.members.union(changed))
    blank = [player for player, each in changed.items() if each.status == "untouched"]
    tried = room.try_at(("word", "", False)) if room.state.settings.is_test else None
    blanks = [(player, *tried) for player in blank if tried]
    return replace(update, outcomes=stored, ended=ended, entrants=entrants, blanks=blanks)


def _entrants(room: Room, settled: Mapping[str, Outcome]) -> tuple[list[Entrant], dict[str, Outcome]]:
    """Who stands in the report for the round that has ended, and how each side did."""
    made_up, teams = room.state.settings.generated_names, [*map(team_id, range(len(room.state.teams)))]
    members = [each for each in room.members if each.result]
    players = [
        Entrant(str(each.id), each.name, each.typed_name if made_up else None, each.team) for each in members
    ]
    if not room.game.IN_TURNS:
        shown = (each.result for each in members if each.result and each.status != "kicked")
        return players, {teams[team]: each for team, each in team_outcomes(shown).items()}
    named = {side.id: Entrant(side.id, side.name) for side in room.game.sides(room.round(0))}
    named |= {each.id: each for each in players}
    sides = {id: replace(each, team=teams.index(id)) if id in teams else each for id, each in settled.items()}
    return [named[id] for id in sides if id in named], sides


def _result_of(room: Room, player: int) -> Outcome | None:
    return (room.players.get(player) or room.others[player]).result


def with_members(update: Update, members: Iterable[Member]) -> Update:
    members = list(members)
    changed = update.members | {each.id for each in members}
    return replace(update, room=update.room.with_members(members), members=changed)
