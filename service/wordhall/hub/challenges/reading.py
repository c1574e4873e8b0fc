"""What a player may ask about challenges: their own results, the daily's figures, and what waits."""

from dataclasses import dataclass, replace

from wordhall.games.challenges.challenge import Challenge
from wordhall.games.challenges.results import among_others
from wordhall.games.records import shared_ranks
from wordhall.hub.challenges.dailies import Dailies, days_before, streak_around
from wordhall.hub.challenges.finder import by_code
from wordhall.hub.challenges.playing import Removed
from wordhall.hub.session.player import Player
from wordhall.store import attempts, challenges
from wordhall.store.database import Transaction
from wordhall.store.store import Store
from wordhall_protocol.challenges import (
    ChallengeDetails,
    Challenges,
    DailyFigures,
    GetChallenge,
    GetChallenges,
    GetDaily,
    Score,
    WordResult,
)

MOST_SCORES = 100
MOST_ATTEMPTED = 50


@dataclass
class ChallengeQueries:
    store: Store
    dailies: Dailies

    async def challenge(self, request: GetChallenge, player: Player) -> ChallengeDetails:
        async def read(tx: Transaction) -> ChallengeDetails:
            return await _details(tx, await by_code(tx, request.code), player.seat.player, request.seq)

        return await self.store.read(read)

    async def daily(self, request: GetDaily, player: Player) -> ChallengeDetails:
        challenge, who = await self.dailies.find(request.language, request.day), player.seat.player

        async def read(tx: Transaction) -> ChallengeDetails:
            details = await _details(tx, challenge, who, request.seq)
            own = details.challenge.score if details.challenge.done == challenge.terms.size else None
            figures = DailyFigures(
                sum(await streak_around(tx, who, challenge.day or "")),
                self.dailies.seconds_left(),
                *among_others(await attempts.tally(tx, challenge.id), own),
            )
            return replace(details, daily=figures)

        return await self.store.read(read)

    async def listing(self, request: GetChallenges, player: Player) -> Challenges:
        who, yesterday = player.seat.player, days_before(self.dailies.today(), 1)

        async def read(tx: Transaction) -> Challenges:
            return Challenges(
                request.seq,
                await challenges.owned_by(tx, who, request.most),
                await challenges.waiting_for(tx, who, MOST_ATTEMPTED, yesterday),
                await challenges.played_by(tx, who, MOST_ATTEMPTED),
            )

        return await self.store.read(read)


async def _details(tx: Transaction, challenge: Challenge, player: int, seq: int) -> ChallengeDetails:
    entry = await attempts.of_player(tx, challenge.id, player)
    if entry and entry.status == "removed" and challenge.owner != player:
        raise Removed
    results = []
    for answer in await attempts.answers_of(tx, entry.id) if entry else ():
        word = challenge.words.entries[answer.word]
        results.append(
            WordResult(word.word, word.clue, answer.solved, answer.misses, answer.hints, answer.points)
        )
    scores = None
    if entry and challenge.terms.standings:
        best = await attempts.best_scores(tx, challenge.id, MOST_SCORES)
        ranks = shared_ranks(score for _, _, score in best)
        scores = tuple(
            Score(name, score, rank, number == entry.id)
            for (number, name, score), rank in zip(best, ranks, strict=True)
        )
    return ChallengeDetails(seq, await challenges.summary(tx, player, challenge.id), tuple(results), scores)
