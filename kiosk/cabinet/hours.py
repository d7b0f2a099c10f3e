"""Whether the cabinet is open, and how loud it may be, by the clock on the wall."""

import logging
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime, time, timedelta

from kiosk.cabinet import timekeeping
from kiosk.cabinet.config.hours import DAYS, HoursSettings, spans_of
from kiosk.hw.events import Fault

_log = logging.getLogger(__name__)
_NETWORK_TIME_SECONDS = 120  # how long it may take to arrive after a start


class Hours:
    """Follows the settings and the clock. With no time that it can trust, it stays open."""

    def __init__(
        self,
        settings: Callable[[], HoursSettings],
        clock: Callable[[], float],
        report: Callable[[Fault], None],
    ) -> None:
        self._settings, self._clock, self._report = settings, clock, report
        self._started_at = clock()
        self._looked_at: tuple[int, HoursSettings] | None = None
        self._confirmed = self._ignored = False
        self.closed = False
        #: The share of the usual volume that quiet hours allow.
        self.loudness = 1.0
        #: Why the hours are being ignored, if they are.
        self.fault: Fault | None = None
        self.follow()

    def follow(self) -> None:
        """Look at the clock. This is cheap enough to call on every frame."""
        now, hours = self._clock(), self._settings()
        if self._ignored or self._looked_at == (int(now), hours):
            return
        self._looked_at = int(now), hours
        timekeeping.follow_time_zone()
        doubt = self._doubt(now) if hours.follow_the_clock else None
        self._tell_of(doubt, now)
        closed = quiet = False
        if hours.follow_the_clock and not doubt:
            closed = not _is_within(hours.week, self.wall_time)
            quiet = _is_within([hours.quiet] * len(DAYS), self.wall_time)
        if closed != self.closed:
            _log.info("Closing time." if closed else "Opening time.")
        self.closed, self.loudness = closed, hours.quiet_volume / 100 if quiet else 1.0

    def ignore(self) -> None:
        """Stay open from now on, as pictures and benchmarks need."""
        self._ignored, self.closed, self.loudness = True, False, 1.0

    @property
    def wall_time(self) -> datetime:
        """Local time. It waits out the hour that repeats in autumn, so nothing opens twice."""
        moment = self._clock()
        while (local := datetime.fromtimestamp(moment)).fold:
            moment -= 60
        return local

    @property
    def opens_at(self) -> datetime | None:
        """The next opening, unless every day is closed."""
        now = self.wall_time
        starts = (start for start, _ in _spans_near(self._settings().week, now) if start > now)
        return min(starts, default=None)

    def _doubt(self, now: float) -> Fault | None:
        if self._confirmed and timekeeping.is_plausible(now):
            return None  # a clock that was set keeps running when the network goes
        doubt = timekeeping.doubt_about(now)
        self._confirmed = doubt is None
        return doubt

    def _tell_of(self, doubt: Fault | None, now: float) -> None:
        if doubt is timekeeping.UNCONFIRMED and 0 <= now - self._started_at < _NETWORK_TIME_SECONDS:
            doubt = None
        if doubt and doubt != self.fault:
            self._report(doubt)
        self.fault = doubt


def _is_within(week: Sequence[str], now: datetime) -> bool:
    return any(start <= now < end for start, end in _spans_near(week, now))


def _spans_near(week: Sequence[str], now: datetime) -> Iterator[tuple[datetime, datetime]]:
    """From yesterday's, which may run past midnight, to those of a week today."""
    for offset in range(-1, len(DAYS) + 1):
        midnight = datetime.combine(now.date() + timedelta(offset), time())
        for start, end in spans_of(week[midnight.weekday()]):
            yield midnight + timedelta(minutes=start), midnight + timedelta(minutes=end)
