"""Going on under the same code: on new words, on missed ones, or with other settings."""

from collections.abc import Collection
from dataclasses import fields
from dataclasses import replace as replace_fields
from random import Random

from msgspec.structs import replace

from wordhall.games.rooms import roster, updates
from wordhall.games.rooms.game import RoomGame
from wordhall.games.rooms.room import Room
from wordhall.games.rooms.updates import Update
from wordhall.sentences import say
from wordhall.words.wordlist import WordList
from wordhall_protocol.errors import Code, Refusal
from wordhall_protocol.rooms import Host, Rematch


def settings_for(room: Room, request: Rematch) -> Host:
    """The room's own, with the request's in their place."""
    state, host = room.state, room.member(room.host)
    changes = {
        each.name: value for each in fields(Host) if (value := getattr(request, each.name, None)) is not None
    }
    own = Host(
        list=state.list,
        rounds=state.rounds,
        misses=Host.misses if state.spell else state.misses,
        style="spell" if state.spell and request.mode in (None, room.game.MODE) else "letters",
        play=bool(host and host.plays),
        auto=state.auto,
        generated_names=state.generated_names,
        mode=room.game.MODE,
        names_language=state.names_language,
        name=state.name,
        teams=len(state.teams) or None,
        team_names=state.teams,
        local=state.local and request.mode in (None, room.game.MODE),
        alone=state.alone,
        own_words=state.own_words and request.list is None and request.mode in (None, room.game.MODE),
        language=state.alphabet.language,
        reactions=state.reactions,
        **room.game.settings,
    )
    return replace_fields(own, **changes)


def rematch(
    room: Room, request: Rematch, pool: WordList, missed: Collection[str] | None, now: float, random: Random
) -> Update:
    settings = settings_for(room, request)
    game = RoomGame.of(settings)
    state = room.state.rematch(settings, pool, random, missed)
    room = replace(room, game=game, words=pool.entries if game.reads_list else ())
    update = updates.enter(Update(room, pool=pool if request.list else None), state, now, random)
    update = roster.with_host_playing(update, settings.play or state.local)
    if (state.local or state.alone) and len(update.room.players) > 1:
        raise Refusal(Code.TOO_MANY, say("roomError.othersHere"))
    most = None if state.teams else game.most_players
    if most and len(update.room.players) > most:
        raise Refusal(Code.TOO_MANY, say("roomError.useTeams", most=most))
    cleared = [
        replace(each, offer_word=None, offer_clue=None) for each in update.room.members if each.offer_word
    ]
    update = updates.with_members(update, cleared)
    return update if len(state.teams) == len(room.state.teams) else roster.dealt_into_teams(update, random)
