"""Days and weeks, which are those of the server's zone. So a day of 23 or 25 hours is one day."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo

from wordhall.store.store import Store


@dataclass
class Calendar:
    store: Store
    zone: tzinfo | None  # none for the machine's

    def today(self) -> str:
        return date.fromordinal(self.day()).isoformat()

    def day(self, moment: float | None = None) -> int:
        """Its number, by default today's."""
        return datetime.fromtimestamp(self.store.now() if moment is None else moment, self.zone).toordinal()

    def seconds_left_today(self) -> float:
        return self._midnight(date.fromordinal(self.day() + 1)) - self.store.now()

    def start_of_week(self) -> float:
        today = date.fromordinal(self.day())
        return self._midnight(today - timedelta(today.weekday()))

    def _midnight(self, day: date) -> float:
        return datetime.combine(day, time(), self.zone).timestamp()
