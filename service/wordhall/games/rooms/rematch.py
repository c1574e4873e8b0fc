"""Going on under the same code: on new words, on missed ones, or with other settings."""

from collections.abc import Collection
from dataclasses import replace as replace_fields
from random import Random
from typing import Any

from msgspec.structs import replace

from wordhall.games.rooms import roster, updates
from wordhall.games.rooms.game import RoomGame
from wordhall.games.rooms.room import Room
from wordhall.games.rooms.updates import Update
from wordhall.sentences import say
from wordhall.words.wordlist import WordList, has_media
from wordhall_protocol.errors import Code, Refusal
from wordhall_protocol.rooms import Host, Rematch


def settings_for(room: Room, request: Rematch) -> Host:
    """The room's own, with the request's in their place. What only one game can do ends with that game."""
    host, kept = room.member(room.host), room.state.settings
    if request.mode not in (None, kept.mode):
        rounds = kept.rounds or room.state.rounds
        kept = replace_fields(kept, style="letters", local=False, own_words=False, rounds=rounds)
        kept = RoomGame.BY_MODE.get(request.mode, RoomGame).taking_over(kept)
    if "test" in (request.mode, request.purpose):
        kept = replace_fields(kept, teams=None, local=False, own_words=False)
    present: dict[str, Any] = {
        "play": bool(host and host.plays) and "test" not in (request.mode, request.purpose),
        "own_words": kept.own_words and request.list is None,
        "language": room.state.alphabet.language[:2],
    }
    asked = {
        name: value for name, value in vars(request).items() if value is not None and hasattr(kept, name)
    }
    if kept.class_:
        asked["generated_names"] = False
    return replace_fields(kept, **present | asked)


def rematch(
    room: Room, request: Rematch, pool: WordList, missed: Collection[str] | None, now: float, random: Random
) -> Update:
    settings = settings_for(room, request)
    game = RoomGame.of(settings, pool)
    state = room.state.rematch(settings, game.playable(pool), random, missed)
    room = replace(room, game=game, sitting=None, words=pool.entries if game.reads_list else ())
    update = updates.enter(
        Update(room, pool=pool if request.list or has_media(pool) else None), state, now, random
    )
    update = roster.with_host_playing(update, bool(settings.play or state.settings.local))
    if (state.settings.local or state.settings.alone) and len(update.room.players) > 1:
        raise Refusal(Code.TOO_MANY, say("roomError.othersHere"))
    most = None if state.teams else game.most_players
    if most and len(update.room.players) > most:
        raise Refusal(Code.TOO_MANY, say("roomError.useTeams", most=most))
    if room.state.phase != "lobby" or room.state.alphabet.language != state.alphabet.language:
        offering = (each for each in update.room.members if each.offer_word)
        update = updates.with_members(
            update, [replace(each, offer_word=None, offer_clue=None) for each in offering]
        )
    before = room.state.settings
    if before.generated_names != settings.generated_names:
        update = roster.renamed_for(update, settings, random)
    same_teams = len(state.teams) == len(before.team_names) and before.local == settings.local
    return update if same_teams else roster.dealt_into_teams(update, random)
