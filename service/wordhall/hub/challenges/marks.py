"""The marks of the challenges asked about last, each kept up to date at the cost of what changed."""

import asyncio
from dataclasses import replace
from itertools import count

from wordhall.games.challenges.challenge import Challenge
from wordhall.games.marking import HARDEST_SHOWN, Marking
from wordhall.hub.challenges.finder import owned
from wordhall.hub.reports import mark
from wordhall.sentences import say
from wordhall.store import attempts
from wordhall.store.store import Store
from wordhall.words.wordlist import WordList
from wordhall_protocol.errors import NotNow
from wordhall_protocol.reports import Report

MOST_KEPT = 100_000  # outcomes, besides those of the latest challenge


class ChallengeMarks:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._stamps = count(1)
        self._kept: dict[int, tuple[Marking, asyncio.Lock]] = {}  # the latest last

    async def of(self, challenge: Challenge) -> Marking:
        kept = self._kept.pop(challenge.id, None)
        while sum((len(m.lines) + 5) * len(m.sitting.words) for m, _ in self._kept.values()) > MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        if kept is None or kept[0].sitting != challenge.sitting:
            kept = Marking(challenge.sitting), asyncio.Lock()
        marking, turn = self._kept[challenge.id] = kept
        async with turn:
            entrants = await self._store.read(lambda tx: attempts.entrants(tx, challenge.id))
            await mark(self._store, marking, challenge.sitting_id, entrants, next(self._stamps))
        return marking

    async def report(self, challenge: Challenge, since: int | None) -> Report:
        """With `since`, of the rows only those that have been marked after that stamp."""
        marking = await self.of(challenge)
        report = marking.report()
        if since is None:
            return report
        stamps = {id: line.stamp for id, line in marking.lines.items()}
        return replace(
            report,
            rows=tuple(row for row in report.rows if stamps[row.entry.id] > since),
            ranks=tuple((row.entry.id, row.rank) for row in report.rows),
            stamp=max(stamps.values(), default=since),
        )

    async def all_words(self, player: int, code: str) -> WordList:
        challenge = await self._store.read(lambda tx: owned(tx, code, player))
        return replace(challenge.words, id="work", title=challenge.terms.title)

    async def hardest_words(self, player: int, code: str) -> WordList:
        challenge = await self._store.read(lambda tx: owned(tx, code, player))
        hardest = (await self.of(challenge)).report().hardest[:HARDEST_SHOWN]
        if not hardest:
            raise NotNow(say("roomError.noneMissed"))
        words = challenge.words.narrowed([challenge.words.entries[index] for index in hardest])
        return replace(words, id="hardest", title=challenge.terms.title)
