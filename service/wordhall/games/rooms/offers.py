"""A game on the players' own words."""

from collections.abc import Iterable
from random import Random

from msgspec.structs import replace

from wordhall.games.rooms.members import Member
from wordhall.games.rooms.room import Room
from wordhall.games.rooms.state import RoomState
from wordhall.sentences import say
from wordhall.words.alphabet import Alphabet
from wordhall.words.playable import typed_entry
from wordhall.words.rude_words import is_rude
from wordhall.words.wordlist import Entry
from wordhall_protocol.errors import Code, NotNow, Refusal
from wordhall_protocol.rooms import OfferWord

MOST_ROUNDS = 100


def checked_offer(request: OfferWord, alphabet: Alphabet, *, filtered: bool) -> Entry:
    entry = typed_entry(request.word, request.clue, alphabet)
    if filtered and (is_rude(entry.word) or is_rude(entry.clue or "")):
        raise Refusal(Code.BAD_NAME, say("nameError.rudeWord"))
    return entry


def dealt_offers(
    members: Iterable[Member], random: Random
) -> tuple[tuple[Entry, ...], tuple[tuple[int, ...], ...]]:
    """The rounds' words, and who set each."""
    rounds: dict[str, tuple[Entry, tuple[int, ...]]] = {}
    offering = [each for each in members if each.offer_word and each.status != "kicked"]
    if len(offering) < 2:
        raise NotNow(say("roomError.twoOffers"))
    for member in offering:
        offer = Entry(member.offer_word or "", member.offer_clue)
        entry, setters = rounds.get(offer.identity, (offer, ()))
        rounds[offer.identity] = entry if entry.clue else offer, (*setters, member.id)
    dealt = random.sample([*rounds.values()], min(len(rounds), MOST_ROUNDS))
    return tuple(entry for entry, _ in dealt), tuple(setters for _, setters in dealt)


def without_removed_setters(room: Room) -> RoomState:
    """A word still to come goes with its setters, if they were kicked or have deleted their data."""
    state = room.state
    kept = [
        index
        for index, setters in enumerate(state.setters)
        if index < state.round or any(each and each.status != "kicked" for each in map(room.member, setters))
    ]
    return replace(
        state, words=tuple(state.words[i] for i in kept), setters=tuple(state.setters[i] for i in kept)
    )
