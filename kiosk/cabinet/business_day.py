"""The business day, which runs on past midnight, as a night's trade does."""

from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from kiosk.cabinet.config.hours import minutes_of


class Moment(NamedTuple):
    """A time, and where the books put it."""

    time: float
    day: str
    hour: int


class Calendar:
    def __init__(self, clock: Callable[[], float], day_starts: Callable[[], str]) -> None:
        self._clock, self._day_starts = clock, day_starts

    def now(self) -> Moment:
        now = self._clock()
        local = datetime.fromtimestamp(now)
        return Moment(now, (local - self._offset).date().isoformat(), local.hour)

    def end_of_day(self) -> float:
        midnight = datetime.combine(date.fromisoformat(self.now().day), time())
        return (midnight + timedelta(days=1) + self._offset).timestamp()

    @property
    def _offset(self) -> timedelta:
        return timedelta(minutes=minutes_of(self._day_starts()))
