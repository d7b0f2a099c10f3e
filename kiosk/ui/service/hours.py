"""When the cabinet is open, and when it is quiet."""

from datetime import date, timedelta
from functools import partial

from kiosk.cabinet.config.hours import (
    CLOSED,
    DAY_MINUTES,
    DAYS,
    OFF,
    OPEN,
    TimeSpan,
    clock_time,
    spans_of,
)
from kiosk.cabinet.config.settings import Layer
from kiosk.i18n import dated, joined, msg, weekday
from kiosk.ui.service.host import OperatorHost
from kiosk.ui.service.page import ServicePage, SettingRow
from kiosk.ui.widgets.rows import Choice, Row

_STEP_MINUTES = 30
_QUIET = "hours.quiet"
_WORDS = {OPEN: msg("Open all day"), CLOSED: msg("Closed"), OFF: msg("Off")}
_USUAL_HOURS, _USUAL_QUIET = TimeSpan.between(17 * 60, 60), TimeSpan.between(22 * 60, 8 * 60)
_DAY_NAMES = [weekday(date.min + timedelta(days)) for days in range(7)]  # it is a Monday
_SHARES = tuple(Choice(share, f"{share}%") for share in range(0, 101, 10))


class HoursPage(ServicePage):
    name = "service_hours"
    title = msg("OPENING HOURS")

    def rows(self) -> list[Row]:
        hours = self.host.office.hours
        help = msg("Hours past midnight belong to the day that they began.")
        return [
            *(
                self._opening(f"hours.{day}", name, help)
                for day, name in zip(DAYS, _DAY_NAMES, strict=True)
            ),
            self._opening(
                _QUIET, msg("Quiet hours"), msg("Every day, the volume is lower at these times.")
            ),
            self.setting(
                "hours.quiet_volume",
                msg("Quiet volume"),
                msg("A share of the usual volume."),
                _SHARES,
            ),
            Row(
                msg("The clock says"),
                hours.fault.advice if hours.fault else msg("The machine's own time and time zone."),
                note=joined((weekday(hours.wall_time), dated(hours.wall_time, "%H:%M"))),
            ),
        ]

    def _opening(self, key: str, label: str, help: str) -> Row:
        text = self.host.office.settings.get(key)
        return SettingRow(
            label,
            help,
            action=lambda: self.host.push(SpanPage(self.host, key, label)),
            note=_WORDS.get(text, text),
            keys=(key,),
        )


class SpanPage(ServicePage):
    """One day's hours, or the quiet hours."""

    name = "service_hours_day"

    def __init__(self, host: OperatorHost, key: str, title: str) -> None:
        super().__init__(host)
        self._key, self.title = key, title.upper()
        self._last_span = _USUAL_QUIET if key == _QUIET else _USUAL_HOURS

    def rows(self) -> list[Row]:
        text, quiet = self.host.office.settings.get(self._key), self._key == _QUIET
        timed = text not in _WORDS
        if timed:
            spans = spans_of(text)
            self._last_span = TimeSpan(spans[0].start, spans[-1].end)
        choices = [Choice(word, _WORDS[word]) for word in ([OFF] if quiet else [OPEN, CLOSED])]
        choices.insert(1, Choice(text if timed else str(self._last_span), msg("Set times")))
        several = msg("{times}. A change here makes one span of them.", times=text)
        help = several if "," in text else msg("Left and right choose.")
        rows: list[Row] = [
            SettingRow(msg("Hours"), help, tuple(choices), text, self._set, keys=(self._key,))
        ]
        if timed:
            rows += self._time_rows(
                *((msg("From"), msg("Until")) if quiet else (msg("Opens"), msg("Closes")))
            )
        if not quiet:
            share = partial(self._set_week, text)
            rows.append(
                Row(msg("Use for every day"), msg("The whole week gets these hours."), action=share)
            )
        return rows

    def _time_rows(self, first: str, last: str) -> list[Row]:
        start, end = self._last_span
        steps = range(0, 2 * DAY_MINUTES, _STEP_MINUTES)
        starts = {start, *(at for at in steps if at < DAY_MINUTES and (at - end) % DAY_MINUTES)}
        ends = {end, *(at for at in steps if start < at < start + DAY_MINUTES)}
        return [
            Row(
                first,
                msg("On the 24-hour clock."),
                tuple(Choice(at, clock_time(at)) for at in sorted(starts)),
                start,
                lambda at: self._set_span(at, end),
            ),
            Row(
                last,
                msg("It may be past midnight."),
                tuple(Choice(at, _closing_time(at)) for at in sorted(ends)),
                end,
                lambda at: self._set_span(start, at),
            ),
        ]

    def _set_span(self, start: int, end: int) -> None:
        self._set(str(TimeSpan.between(start, end % DAY_MINUTES)))

    def _set(self, text: str) -> None:
        self.host.office.settings.set(self._key, text, Layer.OPERATOR)

    def _set_week(self, text: str) -> None:
        for day in DAYS:
            self.host.office.settings.set(f"hours.{day}", text, Layer.OPERATOR)
        self.host.pop()


def _closing_time(minutes: int) -> str:
    time = clock_time(minutes)
    return msg("{time} the next day", time=time) if minutes > DAY_MINUTES else time
