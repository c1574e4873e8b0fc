"""Changes to a room's members: who is in, under what name, in which team, and who hosts."""

from collections import Counter
from collections.abc import Iterable
from functools import reduce
from itertools import chain, islice
from random import Random

from msgspec.structs import replace

from wordhall.games.events import Event
from wordhall.games.marking import Marking
from wordhall.games.outcomes import team_id
from wordhall.games.rooms.members import MADE_UP_TRIES, Member, seated
from wordhall.games.rooms.offers import checked_offer
from wordhall.games.rooms.room import Room
from wordhall.games.rooms.sides import SideTotal, totals_after
from wordhall.games.rooms.updates import Update, with_members
from wordhall.sentences import say
from wordhall.words.names import clean_name, is_taken, made_up_names, name_key, numbered_names
from wordhall.words.rude_words import is_rude_name
from wordhall_protocol.errors import Code, NameTaken, NotNow, Refusal
from wordhall_protocol.rooms import HandOver, Host, Kick, OfferWord, Readmit, Rename, SetTeams


def remove_or_readmit(room: Room, request: Kick | Readmit) -> Update:
    return _kick(room, request) if isinstance(request, Kick) else _readmit(room, request)


def with_team_totals(update: Update, marking: Marking) -> Update:
    """As the game's report now has them."""
    rounds = ({team_id(team): each for team, each in one.items()} for one in marking.team_outcomes())
    state = replace(update.room.state, totals=reduce(totals_after, rounds, dict[str, SideTotal]()))
    return replace(update, room=replace(update.room, state=state))


def _kick(room: Room, request: Kick) -> Update:
    """Their results stay in the games that are finished, unless the host asks to erase them."""
    member, state = _member(room, request.player), room.state
    if member.id == room.host:
        raise NotNow(say("roomError.kickHost"))
    first = 1 if request.erase else member.removed_from or state.number + (state.phase == "over")
    kicked = replace(member, status="kicked", name_key=None, removed_from=first)
    return with_members(Update(room, events=(Event("player_kicked", player=request.player),)), [kicked])


def _readmit(room: Room, request: Readmit) -> Update:
    member = _member(room, request.player)
    if member.status == "in":
        raise NotNow(say("roomError.alreadyIn"))
    welcome = replace(member, status="readmitted", removed_from=None)
    if member.status == "kicked" and member.name:  # their results show again, and need a name of their own
        welcome = welcome.named(_free_name(room, member))
    return with_members(Update(room, events=(Event("player_readmitted", player=request.player),)), [welcome])


def rename(room: Room, request: Rename) -> Update:
    name = clean_name(request.name)  # unfiltered, so that a host can overrule the filter for a real name
    member = _member(room, request.player)
    held = _held_names(room, besides=member)
    if is_taken(name, held):
        raise Refusal(Code.BAD_NAME, name_taken(name, member.id, held).message)
    renamed = member.named(name) if member.name_key else replace(member, name=name)
    return with_members(Update(room, renamed=renamed), [renamed])


def set_teams(room: Room, request: SetTeams, random: Random) -> Update:
    teams = [team_id(team) for team in range(len(room.state.teams))]
    if not teams or (request.player and request.team not in teams):
        raise NotNow(say("roomError.noSuchTeam"))
    if not request.player:
        return dealt_into_teams(Update(room), random)
    return with_members(
        Update(room), [replace(_player(room, request.player), team=teams.index(request.team or ""))]
    )


def dealt_into_teams(update: Update, random: Random) -> Update:
    """Evenly and by chance. Whoever is out of the room gets a team on coming back."""
    room, teams = update.room, len(update.room.state.teams)
    players = random.sample([*room.players.values()], len(room.players))
    dealt = [replace(each, team=place % teams if teams else None) for place, each in enumerate(players)]
    return with_members(
        update,
        [*dealt, *(replace(each, team=None) for each in room.others.values() if each.team is not None)],
    )


def hand_over(room: Room, request: HandOver) -> Update:
    """A host who doesn't play has nothing more to do there, and leaves."""
    if room.state.class_id:
        raise NotNow(say("classError.noHandOver"))
    heir, host = _player(room, request.player), room.member(room.host)
    leaving = [replace(host, status="left")] if host and not host.plays else []
    event = Event("room_handed_over", player=request.player)
    return with_members(Update(replace(room, host=heir.id), events=(event,)), leaving)


def taken_over(room: Room, host: int) -> Update:
    """A class's room goes to another of its teachers, or to the class itself when its host has lost it."""
    before = room.member(room.host)
    leaving = [before.leaving(has_results=True)] if before else []
    return with_members(Update(replace(room, host=host)), leaving)


def with_host_playing(update: Update, plays: bool) -> Update:
    room = update.room
    host = room.member(room.host)
    if host is None or host.plays == plays or host.status != "in":
        return update
    name = _free_name(room, host) if plays else host.name
    sizes = Counter(each.team for each in room.players.values())
    return with_members(
        update, [seated(room.state, replace(host, plays=plays, team=None), sizes, None).named(name)]
    )


def renamed_for(update: Update, settings: Host, random: Random) -> Update:
    """After made-up names were turned on or off. A typed name comes back only if a room would admit it."""
    named = [each for each in update.room.members if each.name_key]
    held, changed = {name_key(each.name) for each in named}, []
    for member in named:
        typed = member.name if settings.generated_names else member.typed_name
        if member.id == update.room.host or not typed:
            continue
        choices: Iterable[str] = ()
        if settings.generated_names:
            choices = islice(made_up_names(random, settings.names_language), MADE_UP_TRIES)
        elif not is_rude_name(typed) and name_key(typed) != name_key(member.name):
            choices = chain([typed], numbered_names(typed, member.id))
        name = next((each for each in choices if name_key(each) not in held), member.name)
        held.add(name_key(name))
        changed.append(replace(member, typed_name=typed).named(name))
    return with_members(update, changed)


def offer(room: Room, player: int, request: OfferWord) -> Update:
    state, member = room.state, room.players.get(player)
    if member is None or not state.settings.own_words or state.phase != "lobby":
        raise NotNow(say("roomError.noOffers"))
    entry = checked_offer(request, state.alphabet, filtered=not state.settings.friends)
    offered = replace(member, offer_word=entry.word, offer_clue=entry.clue)
    return with_members(Update(room, events=(Event("word_offered", player=str(player)),)), [offered])


def name_taken(name: str, player: int, held: Iterable[str]) -> NameTaken:
    keys = set(map(name_key, held))
    offer = next((each for each in numbered_names(name, player) if name_key(each) not in keys), name)
    return NameTaken(say("roomError.nameTaken", name=offer), offer)


def _free_name(room: Room, member: Member) -> str:
    held = _held_names(room, besides=member)
    return name_taken(member.name, member.id, held).suggestion if is_taken(member.name, held) else member.name


def _held_names(room: Room, besides: Member) -> list[str]:
    return [each.name for each in room.members if each.name_key and each.id != besides.id]


def _member(room: Room, player: str) -> Member:
    member = next((each for each in room.members if str(each.id) == player), None)
    if member is None:
        raise NotNow(say("roomError.notMember"))
    return member


def _player(room: Room, player: str) -> Member:
    if (member := _member(room, player)).id not in room.players:
        raise NotNow(say("roomError.notMember"))
    return member
