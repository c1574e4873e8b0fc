"""Finding or drawing a day's daily, and a player's streak of them."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from wordhall.games.challenges import daily
from wordhall.games.challenges.challenge import Challenge, UnknownChallenge
from wordhall.hub.calendar import Calendar
from wordhall.hub.challenges.finder import stored_as
from wordhall.store import attempts, challenges
from wordhall.store.database import Transaction
from wordhall.store.store import Store

STREAK_LOOKBACK_DAYS = 7
PAST_DAYS = 90  # that can still be begun


@dataclass
class Dailies:
    store: Store
    calendar: Calendar
    random: Random

    async def find(self, language: str, day: str | None) -> Challenge:
        """The first to ask for a day's draws it. If two nodes do so at once, one's is kept."""
        today = self.calendar.today()
        day = day or today
        code = daily.code_of(day, language)
        if found := await self.store.read(lambda tx: challenges.find(tx, code)):
            return found
        if day not in (days_before(today, back) for back in range(PAST_DAYS + 1)):
            raise UnknownChallenge

        async def draw(tx: Transaction) -> Challenge:
            if found := await challenges.find(tx, code):  # a crowd asks at midnight
                return found
            recent = await challenges.daily_words(tx, language, days_before(day, daily.UNREPEATED_DAYS))
            await challenges.create(tx, code, *daily.draw(language, recent, self.random), day=day)
            return await stored_as(tx, code)

        return await self.store.write(draw)


def days_before(day: str, days: int) -> str:
    return (date.fromisoformat(day) - timedelta(days)).isoformat()


def streaks(stored: Mapping[str, int]) -> dict[str, int]:
    linked = daily.streaks({date.fromisoformat(day).toordinal(): each for day, each in stored.items()})
    return {date.fromordinal(day).isoformat(): each for day, each in linked.items()}


async def streak_around(tx: Transaction, player: int, day: str) -> tuple[int, bool]:
    """The streak that ended the day before, and whether this day counts."""
    counted = streaks(await attempts.counted_days(tx, player, days_before(day, STREAK_LOOKBACK_DAYS)))
    return counted.get(days_before(day, 1), 0), day in counted
