"""Finding a challenge: by its code, or for its owner alone."""

from wordhall.games.challenges import access
from wordhall.games.challenges.challenge import Challenge, UnknownChallenge
from wordhall.games.marking import Marking
from wordhall.games.outcomes import Entrant
from wordhall.hub.codes import tidy_code
from wordhall.sentences import say
from wordhall.store import challenges, classes, sittings
from wordhall.store.database import Transaction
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
    if not await classes.acts_for(tx, player, challenge.owner):
        raise Refusal(Code.NOT_HOST, say("challengeError.notOwner"))
    return challenge


async def require_within_reach(tx: Transaction, challenge: Challenge, player: int) -> None:
    class_id = await classes.class_of(tx, player) if challenge.terms.for_class else None
    access.require_within_reach(challenge, player, class_id, tx.now)


async def require_no_test(tx: Transaction, player: int, shown: WordList | None = None) -> None:
    begun = await challenges.unfinished_by(tx, player)
    tests = [await stored_as(tx, each.code) for each in begun if each.purpose == "test" and not each.closed]
    access.require_no_test(tests, shown)


async def own_marking(tx: Transaction, challenge: Challenge, entry: int) -> Marking:
    """Of one attempt alone."""
    marking = Marking(challenge.sitting)
    marking.put(Entrant(str(entry), "own"), await sittings.outcomes_of(tx, challenge.sitting_id, str(entry)))
    return marking
