"""Setting a challenge, and what only its owner may ask."""

from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

import structlog

from wordhall.games.challenges.challenge import friends_word, is_closed, terms_of, words_for
from wordhall.hub.background.deletion import Deletion
from wordhall.hub.background.worker import Worker
from wordhall.hub.challenges.finder import owned
from wordhall.hub.challenges.marks import ChallengeMarks
from wordhall.hub.codes import CHALLENGE_CODE_LENGTH, new_code
from wordhall.hub.lists.finder import ListFinder
from wordhall.hub.media.keeper import MediaKeeper
from wordhall.hub.report_files import with_files
from wordhall.hub.session.limits import SlowDown
from wordhall.hub.session.player import Player
from wordhall.sentences import say
from wordhall.store import attempts, challenges, deletion, quota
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
    finder: ListFinder
    deletion: Deletion
    marks: ChallengeMarks
    worker: Worker
    keeper: MediaKeeper
    random: Random

    async def set(self, request: SetChallenge, player: Player) -> State:
        owner = player.seat.player
        if (request.list is None) == (request.word is None):
            raise BadMessage(say("challengeError.needsWords"))
        if is_closed(request.due, self.store.now()):
            raise NotNow(say("challengeError.pastDue"))
        if request.list is None:
            source = friends_word(request)
        else:
            source = await self.finder.select(owner, request.list, request, to_host=True)
        words = words_for(request, source, self.random, has_voice=self.keeper.has_voice(source))
        terms, code = terms_of(request, words), new_code(self.random, CHALLENGE_CODE_LENGTH)
        addressed = self.keeper.addressed(words, terms.speaks)
        words = addressed.words

        async def create(tx: Transaction) -> tuple[int, ChallengeSummary]:
            if await challenges.count_owned(tx, owner) >= MOST_CHALLENGES:
                raise Refusal(Code.TOO_MANY, say("limit.challenges", most=MOST_CHALLENGES))
            challenge = await challenges.create(tx, code, terms, words, owner=owner, due=request.due)
            if challenge is None:
                raise SlowDown
            await quota.check(tx, owner)
            await addressed.hold(tx, Holder("challenge", challenge), owner, words.entries)
            return challenge, await challenges.summary(tx, owner, challenge)

        challenge, summary = await player.commit_with(request.seq, create)
        self.keeper.speaker.wake()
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
        log.info("challenge_adjusted", player=player.id, challenge=challenge, closed=summary.closed)
        return replace(player.state(request.seq), challenge=summary)

    async def change_entry(self, request: ChangeEntry, player: Player) -> State:
        async def change(tx: Transaction) -> int:
            challenge = await owned(tx, request.code, player.seat.player)
            await _change_entry(tx, challenge.id, request)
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


async def _change_entry(tx: Transaction, challenge: int, request: ChangeEntry) -> None:
    entry = await attempts.by_id(tx, challenge, int(request.entry))
    if entry is None:
        raise NotNow(say("challengeError.noEntry"))
    if request.action == "rename":
        name = clean_name(request.name)  # unfiltered, so that an owner can overrule the filter
        if not await attempts.rename(tx, challenge, entry.id, name):
            raise Refusal(Code.BAD_NAME, say("challengeError.nameTaken"))
    elif request.action == "remove":
        await attempts.set_aside(tx, entry.id, "removed")
    elif entry.player and entry.game and entry.status == "current":
        await attempts.set_aside(tx, entry.id, "earlier")
        await attempts.add(tx, challenge, entry.player, entry.name)
    else:
        raise NotNow(say("challengeError.noRetry"))
