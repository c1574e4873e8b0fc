"""Setting a challenge, and what only its owner may ask."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from random import Random

import structlog

from wordhall.games.challenges.challenge import (
    Challenge,
    friends_word,
    is_closed,
    require_in_order,
    terms_of,
    words_for,
)
from wordhall.games.classes import roster
from wordhall.hub.background.deletion import Deletion
from wordhall.hub.background.worker import Worker
from wordhall.hub.challenges.finder import owned
from wordhall.hub.challenges.marks import ChallengeMarks
from wordhall.hub.codes import CHALLENGE_CODE_LENGTH, new_code
from wordhall.hub.lists.finder import ListFinder
from wordhall.hub.media.keeper import MediaKeeper
from wordhall.hub.report_files import with_files
from wordhall.hub.session.limits import SlowDown
from wordhall.hub.session.online import Online
from wordhall.hub.session.player import Player
from wordhall.hub.teachers import taught
from wordhall.sentences import say
from wordhall.store import attempts, challenges, classes, deletion, quota
from wordhall.store.database import OutcomeUnknown, Transaction, Unavailable
from wordhall.store.media import Holder
from wordhall.store.store import Store
from wordhall.words.names import clean_name
from wordhall_protocol.challenges import (
    AdjustChallenge,
    ChallengeSummary,
    ChangeEntry,
    DeleteChallenge,
    RemoveEntries,
    SetChallenge,
)
from wordhall_protocol.errors import BadMessage, Code, NotNow, Refusal
from wordhall_protocol.reports import GetChallengeReport, Report
from wordhall_protocol.session import State

log = structlog.get_logger()

MOST_CHALLENGES = 2000


@dataclass
class Owning:
    store: Store
    online: Online
    finder: ListFinder
    deletion: Deletion
    marks: ChallengeMarks
    worker: Worker
    keeper: MediaKeeper
    random: Random

    async def set(self, request: SetChallenge, player: Player) -> State:
        who = player.seat.player
        if (request.list is None) == (request.word is None):
            raise BadMessage(say("challengeError.needsWords"))
        if is_closed(request.due, self.store.now()):
            raise NotNow(say("challengeError.pastDue"))
        require_in_order(request.opens, request.due)
        owner, pupils = await self.store.read(partial(_for_whom, request=request, player=who))
        if request.list is None:
            source = friends_word(request)
        else:
            source = await self.finder.select(who, request.list, request, to_host=True)
        words = words_for(request, source, self.random, has_voice=self.keeper.has_voice(source))
        terms, code = terms_of(request, words, pupils), new_code(self.random, CHALLENGE_CODE_LENGTH)
        addressed = self.keeper.addressed(words, terms.speaks)
        words = addressed.words

        async def create(tx: Transaction) -> tuple[int, ChallengeSummary]:
            await _for_whom(tx, request, who)
            if await challenges.count_owned(tx, owner) >= MOST_CHALLENGES:
                raise Refusal(Code.TOO_MANY, say("limit.challenges", most=MOST_CHALLENGES))
            challenge = await challenges.create(
                tx, code, terms, words, owner=owner, due=request.due, opens=request.opens
            )
            if challenge is None:
                raise SlowDown
            await quota.check(tx, owner)
            await addressed.hold(tx, Holder("challenge", challenge), owner, words.entries, request.opens or 0)
            return challenge, await challenges.summary(tx, who, challenge)

        challenge, summary = await player.commit_with(request.seq, create)
        self.keeper.speaker.wake()
        if terms.for_class and not summary.opens:
            self.online.tell_class(owner)
        log.info(
            "challenge_set",
            player=player.id,
            challenge=challenge,
            kind=terms.kind,
            purpose=terms.purpose,
            words=terms.size,
        )
        return replace(player.state(request.seq), challenge=summary)

    async def adjust(self, request: AdjustChallenge, player: Player) -> State:
        async def change(tx: Transaction) -> tuple[int, ChallengeSummary]:
            challenge = await owned(tx, request.code, player.seat.player)
            await challenges.save(tx, challenge.adjusted(request, tx.now))
            return challenge.id, await challenges.summary(tx, player.seat.player, challenge.id)

        challenge, summary = await player.commit_with(request.seq, change)
        if summary.for_class:
            self.online.tell_class(int(summary.for_class))
        log.info("challenge_adjusted", player=player.id, challenge=challenge, closed=summary.closed)
        return replace(player.state(request.seq), challenge=summary)

    async def change_entry(self, request: ChangeEntry, player: Player) -> State:
        async def change(tx: Transaction) -> int:
            challenge = await owned(tx, request.code, player.seat.player)
            await _change_entry(tx, challenge, request)
            await challenges.save(tx, challenge)
            return challenge.id

        challenge = await player.commit_with(request.seq, change)
        log.info(
            "entry_changed", player=player.id, challenge=challenge, entry=request.entry, action=request.action
        )
        return player.state(request.seq)

    async def remove_entries(self, request: RemoveEntries, player: Player) -> State:
        async def remove(tx: Transaction) -> int:
            challenge = await owned(tx, request.code, player.seat.player)
            for entry in map(int, request.entries):
                if await attempts.by_id(tx, challenge.id, entry):
                    await attempts.set_aside(tx, entry, "removed")
            await challenges.save(tx, challenge)
            return challenge.id

        challenge = await player.commit_with(request.seq, remove)
        log.info("entries_removed", player=player.id, challenge=challenge, count=len(request.entries))
        return player.state(request.seq)

    async def delete(self, request: DeleteChallenge, player: Player) -> State:
        async def mark(tx: Transaction) -> int:
            challenge = await owned(tx, request.code, player.seat.player)
            await deletion.mark_challenge(tx, challenge.id)
            return challenge.id

        challenge = await player.commit_with(request.seq, mark)
        log.info("challenge_deleted", player=player.id, challenge=challenge)
        await self.deletion.finish("challenge", challenge)
        return player.state(request.seq)

    async def report(self, request: GetChallengeReport, player: Player) -> Report:
        challenge = await self.store.read(lambda tx: owned(tx, request.code, player.seat.player))
        if not request.since:  # reading its report is use enough to keep it
            with suppress(Unavailable, OutcomeUnknown):
                await self.store.write(lambda tx: challenges.note_use(tx, challenge.id))
        report = replace(await self.marks.report(challenge, request.since), played_at=challenge.set_at)
        if request.since is not None:
            return replace(report, seq=request.seq)
        return await with_files(report, request, self.worker, player.connection)


async def _for_whom(tx: Transaction, request: SetChallenge, player: int) -> tuple[int, list[int]]:
    """Its owner, and the pupils that it names."""
    if request.class_ is None:
        if request.pupils:
            raise BadMessage(say("classError.needsClass"))
        return player, []
    class_id = await taught(tx, request.class_, player)
    pupils = await classes.roster(tx, class_id) if request.pupils else []
    return class_id, [roster.find(pupils, each).id for each in dict.fromkeys(request.pupils or ())]


async def _change_entry(tx: Transaction, challenge: Challenge, request: ChangeEntry) -> None:
    entry = await attempts.by_id(tx, challenge.id, int(request.entry))
    if entry is None:
        raise NotNow(say("challengeError.noEntry"))
    if request.action == "rename":
        name = clean_name(request.name)  # unfiltered, so that an owner can overrule the filter
        if not await attempts.rename(tx, challenge.id, entry.id, name):
            raise Refusal(Code.BAD_NAME, say("challengeError.nameTaken"))
    elif request.action == "undo" and challenge.terms.for_class:
        await attempts.erase(tx, challenge.sitting_id, entry)
    elif request.action == "undo":
        raise NotNow(say("classError.needsClass"))
    elif request.action == "remove":
        await attempts.set_aside(tx, entry.id, "removed")
    elif entry.player and entry.game and entry.status == "current":
        await attempts.set_aside(tx, entry.id, "earlier")
        await attempts.add(tx, challenge.id, entry.player, entry.name, may_share=challenge.terms.for_class)
    else:
        raise NotNow(say("challengeError.noRetry"))
