"""Finding a challenge: by its code, or for its owner alone."""

import asyncio

from wordhall.games.challenges.challenge import Challenge, UnknownChallenge
from wordhall.games.challenges.results import hardest_words
from wordhall.hub.codes import tidy_code
from wordhall.sentences import say
from wordhall.store import attempts, challenges
from wordhall.store.database import Transaction
from wordhall.store.store import Store
from wordhall.words.wordlist import WordList
from wordhall_protocol.errors import Code, Refusal


async def by_code(tx: Transaction, code: str) -> Challenge:
    """No daily has such a code, so none is reached before or after its day."""
    return await stored_as(tx, tidy_code(code))


async def stored_as(tx: Transaction, code: str) -> Challenge:
    if challenge := await challenges.find(tx, code):
        return challenge
    raise UnknownChallenge


async def owned(tx: Transaction, code: str, player: int) -> Challenge:
    challenge = await by_code(tx, code)
    if challenge.owner != player:
        raise Refusal(Code.NOT_HOST, say("challengeError.notOwner"))
    return challenge


async def hardest_of(store: Store, player: int, code: str) -> WordList:
    challenge = await store.read(lambda tx: owned(tx, code, player))
    entries = await store.read(lambda tx: attempts.history(tx, challenge))
    return await asyncio.to_thread(hardest_words, challenge, entries)
