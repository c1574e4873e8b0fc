"""What a player may ask about challenges: their own results, the daily's figures, and what waits."""

from dataclasses import dataclass, replace
from functools import partial

from wordhall.games.challenges import access
from wordhall.games.challenges.challenge import Challenge, keeps_silent
from wordhall.games.challenges.daily import among_others
from wordhall.hub.challenges.dailies import PAST_DAYS, Dailies, days_before, streak_around, streaks
from wordhall.hub.challenges.finder import by_code, own_marking, require_no_test, require_within_reach
from wordhall.hub.challenges.marks import ChallengeMarks
from wordhall.hub.codes import tidy_code
from wordhall.hub.session.player import Player
from wordhall.store import attempts, challenges, classes
from wordhall.store.database import Transaction
from wordhall.store.seats import Seat
from wordhall.store.store import Store
from wordhall_protocol.challenges import (
    ChallengeDetails,
    Challenges,
    ChallengeSummary,
    DailyFigures,
    DailyRecord,
    GetChallenge,
    GetChallenges,
    GetDaily,
    GetDailyRecord,
    Score,
)
from wordhall_protocol.errors import NotNow

MOST_SCORES = 100
MOST_ATTEMPTED = 50


@dataclass
class ChallengeQueries:
    store: Store
    dailies: Dailies
    marks: ChallengeMarks

    async def challenge(self, request: GetChallenge, player: Player) -> ChallengeDetails:
        challenge = await self.store.read(lambda tx: by_code(tx, request.code))
        details = await self.store.read(lambda tx: _details(tx, challenge, player.seat, request.seq))
        silent = details.challenge.purpose == "test" and not details.challenge.closed
        if silent or not (details.challenge.entry and challenge.terms.standings):
            return details
        rows = (await self.marks.of(challenge)).ranked_rows()
        scores = [
            Score(row.name, row.score, row.rank, row.entry.id == details.challenge.entry, row.mark)
            for row in rows
            if row.rank and row.entry.done
        ]
        return replace(details, scores=tuple(scores[:MOST_SCORES]))

    async def daily(self, request: GetDaily, player: Player) -> ChallengeDetails:
        challenge, who = await self.dailies.find(request.language, request.day), player.seat.player

        async def read(tx: Transaction) -> ChallengeDetails:
            details = await _details(tx, challenge, player.seat, request.seq)
            own = details.challenge.score if details.challenge.done == challenge.terms.size else None
            figures = DailyFigures(
                sum(await streak_around(tx, who, challenge.day or "")),
                self.dailies.calendar.seconds_left_today()
                if challenge.day == self.dailies.calendar.today()
                else 0,
                *among_others(await attempts.tally(tx, challenge.id), own),
            )
            return replace(details, daily=figures)

        return await self.store.read(read)

    async def daily_record(self, request: GetDailyRecord, player: Player) -> DailyRecord:
        today = self.dailies.calendar.today()
        played = await self.store.read(partial(attempts.dailies_of, player=player.seat.player))
        stored = sorted((each.day, each.streak) for each in played if each.streak)
        counted = streaks(dict(stored))
        streak = counted.get(today) or counted.get(days_before(today, 1), 0)
        best = max(counted.values(), default=0)
        return DailyRecord(request.seq, today, days_before(today, PAST_DAYS), streak, best, played)

    async def listing(self, request: GetChallenges, player: Player) -> Challenges:
        who, yesterday = player.seat.player, days_before(self.dailies.calendar.today(), 1)
        own = await self.store.read(
            lambda tx: challenges.owned_by(tx, who, request.most, request.with_classes)
        )
        begun = await self.store.read(
            lambda tx: challenges.attempted_by(tx, who, 8 * MOST_ATTEMPTED, yesterday)
        )
        waiting = [each for each in begun if access.waits(each) and not each.for_class]
        played = [each for each in begun if not (access.waits(each) or each.day)]
        if player.seat.pupil:
            waiting[:0] = await self.store.read(partial(_class_work, pupil=who))
        if player.seat.tablet_since is not None:
            waiting, played = [replace(each, score=0) for each in waiting], []
        codes = [*map(tidy_code, request.opened)]
        looked_at = await self.store.read(lambda tx: challenges.by_codes(tx, who, codes))
        opened = tuple(filter(access.can_begin, looked_at))
        return Challenges(request.seq, own, (*waiting,)[:MOST_ATTEMPTED], (*played,)[:MOST_ATTEMPTED], opened)


async def _class_work(tx: Transaction, pupil: int) -> list[ChallengeSummary]:
    work = await challenges.open_to_pupil(tx, pupil, await classes.class_of(tx, pupil) or 0)
    return [*filter(access.waits_for_pupil, work)]


async def _details(tx: Transaction, challenge: Challenge, seat: Seat, seq: int) -> ChallengeDetails:
    player = seat.player
    latest = await attempts.of_player(tx, challenge.id, player)
    if not await classes.acts_for(tx, player, challenge.owner):
        await require_within_reach(tx, challenge, player)
        access.require_not_removed(latest)
    summary = await challenges.summary(tx, player, challenge.id)
    if access.is_past_mark(challenge, latest, seat.tablet_since, tx.now):
        return ChallengeDetails(seq, replace(summary, score=0), ())
    purpose = challenge.terms.purpose
    if latest is None or purpose == "practice" or keeps_silent(purpose, challenge.due, tx.now):
        return ChallengeDetails(seq, summary, ())
    try:
        if not challenge.day:
            await require_no_test(tx, player, challenge.words)
    except NotNow:
        return ChallengeDetails(seq, summary, ())
    (line,) = (await own_marking(tx, challenge, latest.id)).lines.values()
    results = line.results(challenge.words.entries, finished_only=purpose != "test")
    return ChallengeDetails(seq, replace(summary, score=line.row.score), results, mark=line.row.mark)
