"""Finding or drawing a day's daily, and a player's streak of them."""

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


@dataclass
class Dailies:
    store: Store
    calendar: Calendar
    random: Random

    async def find(self, language: str, day: str | None) -> Challenge:
        """The first to ask for today's draws it. If two nodes do so at once, one's is kept."""
        today = self.calendar.today()
        code = daily.code_of(day or today, language)
        if found := await self.store.read(lambda tx: challenges.find(tx, code)):
            return found
        if day not in (None, today):
            raise UnknownChallenge

        async def draw(tx: Transaction) -> Challenge:
            if found := await challenges.find(tx, code):  # a crowd asks at midnight
                return found
            recent = await challenges.daily_words(tx, language, days_before(today, daily.UNREPEATED_DAYS))
            await challenges.create(tx, code, *daily.draw(language, recent, self.random), day=today)
            return await stored_as(tx, code)

        return await self.store.write(draw)


def days_before(day: str, days: int) -> str:
    return (date.fromisoformat(day) - timedelta(days)).isoformat()


async def streak_around(tx: Transaction, player: int, day: str) -> tuple[int, bool]:
    """The streak that ended the day before, and whether a daily of this day is finished."""
    days = [days_before(day, back) for back in range(1, STREAK_LOOKBACK_DAYS + 1)]
    finished = await attempts.finished_days(tx, player, days[-1])
    return daily.streak_after(finished.get(each, 0) for each in days), day in finished
