"""Who may begin a challenge, go on with it, or practise its words."""

from collections.abc import Iterable
from typing import NamedTuple

from wordhall.games.challenges.attempt import Attempt
from wordhall.games.challenges.challenge import Challenge, is_closed, keeps_silent, require_open
from wordhall.games.classes.roster import NotInClass
from wordhall.sentences import say
from wordhall.words.wordlist import WordList
from wordhall_protocol.challenges import ChallengeSummary
from wordhall_protocol.errors import Code, NotNow, Refusal


class AttemptRow(NamedTuple):
    id: int
    player: int | None
    name: str
    status: str  # current, earlier or removed
    finished: int
    game: Attempt | None  # as it was dealt, or when it last left its player's seat
    moved_at: float = 0


def require_within_reach(challenge: Challenge, player: int, class_id: int | None, now: float) -> None:
    """For anyone but its owner."""
    if challenge.terms.for_class and not (challenge.owner == class_id and challenge.terms.is_for(player)):
        raise NotInClass
    if challenge.opens and now < challenge.opens:
        raise NotNow(say("challengeError.notYet"))


def is_past_mark(
    challenge: Challenge, latest: AttemptRow | None, tablet_since: float | None, now: float
) -> bool:
    """Anyone can tap any name on a class tablet, so it shows the result of no work from before that tap."""
    if tablet_since is None or latest is None or challenge.day or challenge.terms.purpose == "practice":
        return False
    return latest.moved_at < tablet_since and bool(latest.finished or is_closed(challenge.due, now))


def require_not_removed(latest: AttemptRow | None) -> None:
    if latest and latest.status == "removed":
        raise Refusal(Code.KICKED, say("challengeError.removed"))


def require_may_begin(challenge: Challenge, latest: AttemptRow | None, now: float) -> None:
    require_open(challenge.due, now)
    if challenge.terms.locked and latest is None:
        raise Refusal(Code.CHALLENGE_CLOSED, say("challengeError.locked"))


def require_may_move(challenge: Challenge, latest: AttemptRow | None, entry: int, now: float) -> None:
    require_not_removed(latest)
    if latest is None or latest.id != entry:
        raise NotNow(say("challengeError.another" if latest else "challengeError.beginAgain"))
    require_open(challenge.due, now)


def ended_attempt(challenge: Challenge, latest: AttemptRow | None, now: float) -> AttemptRow:
    """Only then may its words be practised."""
    if keeps_silent(challenge.terms.purpose, challenge.due, now):
        raise NotNow(say("challengeError.testOpen"))
    if not (latest and latest.game and (latest.finished or is_closed(challenge.due, now))):
        raise NotNow(say("challengeError.finishFirst"))
    return latest


def require_no_test(under_way: Iterable[Challenge], shown: WordList | None = None) -> None:
    """Any practice waits for a test that is under way, and so does whatever else would show its words."""
    for test in under_way:
        if shown is None or not shown.identities.isdisjoint(test.words.identities):
            raise NotNow(say("challengeError.testFirst", title=test.terms.title))


def waits(begun: ChallengeSummary) -> bool:
    """Practice can be done again, so it waits until its due time."""
    return not begun.closed and (
        begun.done < begun.words or (begun.purpose == "practice" and bool(begun.due))
    )


def waits_for_pupil(work: ChallengeSummary) -> bool:
    return waits(work) and bool(work.entry or not work.locked)


def can_begin(looked_at: ChallengeSummary) -> bool:
    return not (
        looked_at.entry
        or looked_at.own
        or looked_at.closed
        or looked_at.locked
        or looked_at.for_class
        or looked_at.opens
    )
