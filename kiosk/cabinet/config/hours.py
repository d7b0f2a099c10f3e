"""The settings that say when the cabinet is open, and when it is quiet."""

import re
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, Field

from kiosk.cabinet.config.section import Section
from kiosk.cabinet.spelling import OFF_WORDS, fold, quote

DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
DAY_MINUTES = 24 * 60
OPEN, CLOSED, OFF = "open", "closed", "off"

_TIME = r"\s*([0-9]{1,2})[:.]([0-5][0-9])\s*"
_SPAN = re.compile(rf"{_TIME}(?:[-\u2010-\u2015\u2212]|to){_TIME}")
_MOST_SPANS = 4
_DAY_NAMES = "mondays tuesdays wednesdays thursdays fridays saturdays sundays".split()  # noqa: SIM905
_DAY_GROUPS = {
    **dict.fromkeys(["weekdays", "weekday"], "mon-fri"),
    **dict.fromkeys(["weekends", "weekend"], "sat-sun"),
    **dict.fromkeys(["daily", "every day"], "mon-sun"),
}


class TimeSpan(NamedTuple):
    """Minutes from the midnight that begins a day. The end may lie in the next day."""

    start: int
    end: int

    @classmethod
    def between(cls, start: int, end: int) -> "TimeSpan":
        """From one time on the clock until it next shows the other."""
        return cls(start, end if end > start else end + DAY_MINUTES)

    def __str__(self) -> str:
        end = "24:00" if self.end == DAY_MINUTES else clock_time(self.end)
        return f"{clock_time(self.start)}-{end}"


def days_named(text: str) -> list[str]:
    """Those of `mon-fri`, `Saturday, Sunday` or `weekdays`. None, for any other word."""
    named: list[str] = []
    for part in re.split(r"\s*(?:[,&+/]|\band\b)\s*", text.casefold().strip()):
        ends = re.split(r"\s*(?:[-\u2010-\u2015]|\bto\b)\s*", _DAY_GROUPS.get(part, part))
        days = [
            n
            for end in ends
            for n, name in enumerate(_DAY_NAMES)
            if len(end) > 2 and name.startswith(end)
        ]
        if len(days) != len(ends) or len(days) > 2:
            return []
        named += [DAYS[(days[0] + n) % 7] for n in range((days[-1] - days[0]) % 7 + 1)]
    return sorted(set(named), key=DAYS.index)


def clock_time(minutes: int) -> str:
    return f"{minutes // 60 % 24:02}:{minutes % 60:02}"


def spans_of(text: str) -> list[TimeSpan]:
    """The times that a setting covers."""
    if text in (OPEN, CLOSED, OFF):
        return [TimeSpan(0, DAY_MINUTES)] if text == OPEN else []
    return [_span(part) for part in text.split(",")]


def _span(text: str) -> TimeSpan:
    if found := _SPAN.fullmatch(text):
        start, end = (int(found[n]) * 60 + int(found[n + 1]) for n in (1, 3))
        if start == end:
            raise ValueError(
                f'{quote(text.strip())} ends as it starts. For all day, write "00:00-24:00".'
            )
        if start < DAY_MINUTES and end <= DAY_MINUTES:
            return TimeSpan.between(start, end)
    raise ValueError(
        f'{quote(text.strip())} is not two times on the 24-hour clock. Write "17:00-01:00".'
    )


def _tidy(text: str) -> str:
    if text.count(",") >= _MOST_SPANS:
        raise ValueError(f"a day has at most {_MOST_SPANS} spans. Remove some.")
    return ", ".join(str(_span(part)) for part in text.split(","))


def _day(text: str) -> str:
    try:
        return fold(text) if fold(text) in (OPEN, CLOSED) else _tidy(text)
    except ValueError as error:
        raise ValueError(f"{error} A whole day can be {OPEN} or {CLOSED}.") from None


def minutes_of(text: str) -> int:
    """A time on the clock, from midnight."""
    found = re.fullmatch(_TIME, text)
    if not found or int(found[1]) >= 24:
        raise ValueError(f'{quote(text)} is not a time on the 24-hour clock. Write "05:00".')
    return int(found[1]) * 60 + int(found[2])


def _quiet(text: str) -> str:
    return OFF if fold(text) in OFF_WORDS else _tidy(text)


ClockTime = Annotated[str, AfterValidator(lambda text: clock_time(minutes_of(text)))]
_Day = Annotated[str, AfterValidator(_day)]


class HoursSettings(Section):
    mon: _Day
    tue: _Day
    wed: _Day
    thu: _Day
    fri: _Day
    sat: _Day
    sun: _Day
    quiet: Annotated[str, AfterValidator(_quiet)]
    quiet_volume: Annotated[int, Field(ge=0, le=100)]  # per cent of the usual

    @property
    def week(self) -> list[str]:
        """Each day's hours, from Monday."""
        return [getattr(self, day) for day in DAYS]

    @property
    def follow_the_clock(self) -> bool:
        """Whether any hours are set at all."""
        return self.quiet != OFF or any(day != OPEN for day in self.week)
