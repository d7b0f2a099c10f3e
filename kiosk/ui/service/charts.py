"""When the cabinet earns, and what is played on it: what an owner needs to set a price."""

import math
from datetime import date, timedelta
from typing import NamedTuple

from kiosk.cabinet.config.amounts import format_money
from kiosk.cabinet.money.audit import Audit, Extent
from kiosk.cabinet.money.figures import Figures
from kiosk.cabinet.money.statements import TITLE_HEADS, title_lines
from kiosk.i18n import day_and_month, joined, msg, msg_as
from kiosk.ui.kit.screen import Bindings, stick
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas
from kiosk.ui.paint.geometry import Shape
from kiosk.ui.paint.regions import Page, Regions, UprightPage
from kiosk.ui.service.report import BooksReport, draw_table
from kiosk.ui.widgets import panels

_DAYS = 28
_LABEL_WIDTH = 50
_DAY_MARKS = (
    msg_as("weekday", "Mo"),
    msg_as("weekday", "Tu"),
    msg_as("weekday", "We"),
    msg_as("weekday", "Th"),
    msg_as("weekday", "Fr"),
    msg_as("weekday", "Sa"),
    msg_as("weekday", "Su"),
)


class _Regions(Regions):
    chart, titles = Page.body.down(568, ..., gap=20)


class _Upright(_Regions, shape=Shape.UPRIGHT):
    chart, titles = UprightPage.body.down(1000, ..., gap=20)


class _Bar(NamedTuple):
    money: int
    label: str
    under: str = ""


class ChartsPage(BooksReport):
    name = "service_charts"
    _by_hour = False
    _pages_back = 0

    @property
    def extent(self) -> Extent:
        return (
            Extent(_DAYS, self._days(self.audit)[-1].isoformat()) if self.audit else Extent(_DAYS)
        )

    def bindings(self) -> Bindings:
        if self._by_hour:
            return super().bindings() | stick(msg("TURN PAGE"), self._turn)
        return super().bindings() | stick(msg("WEEKS / PAGE"), self._turn, self._go_back)

    def draw(self, canvas: Canvas) -> None:
        title = msg("TAKINGS BY HOUR") if self._by_hour else msg("TAKINGS BY DAY")
        panels.heading(canvas, title, msg("Page {n} of {last}", n=self._by_hour + 1, last=2))
        if (audit := self.audit) is None:
            return
        if self._by_hour:
            bars = [_Bar(money, f"{hour:02}") for hour, money in enumerate(audit.by_hour)]
            self._draw_chart(canvas, msg("ALL TIME"), bars)
        else:
            days = self._days(audit)
            takings = (audit.by_day.get(day.isoformat(), Figures()).money_in for day in days)
            bars = [
                _Bar(money, str(day.day), _DAY_MARKS[day.weekday()])
                for day, money in zip(days, takings, strict=True)
            ]
            self._draw_chart(canvas, _span(days[0], days[-1]), bars)
        draw_table(canvas, TITLE_HEADS, title_lines(audit), _Regions.on(canvas).titles)
        panels.footnote(
            canvas, msg("The titles' figures are for all time. Length is of finished games.")
        )

    def _draw_chart(self, canvas: Canvas, span: str, bars: list[_Bar]) -> None:
        currency = self.host.config.pricing.currency
        total, most = sum(bar.money for bar in bars), max(bar.money for bar in bars)
        chart, top = _Regions.on(canvas).chart, _round_up(most)
        panels.panel(canvas, chart, joined((span, format_money(total, currency)), ": "))
        scale, plot = chart.pad(24, 96, 30, 90).across(170, ..., gap=16)
        for money in (0, top // 2, top):
            y = plot.bottom - plot.h * money // top
            canvas.fill(plot._replace(y=y, h=2), theme.LINE)
            label = scale._replace(y=y - 16, h=32)
            canvas.write(format_money(money, currency), label, color=theme.DIM, align=RIGHT)
        pitch = plot.w / len(bars)
        every = math.ceil(_LABEL_WIDTH / pitch)
        columns = plot.columns(len(bars), 12 / every**2)
        for index, (bar, column) in enumerate(zip(bars, columns, strict=True)):
            if bar.money:
                height = max(plot.h * bar.money // top, 4)
                ink = theme.HOT if bar.money == most else theme.AMBER
                canvas.fill(column.band(-height, height), ink)
            if index % every:
                continue
            label, under = column.band(column.h + 9, 64).part(pitch * every - 2, 64).down(..., ...)
            canvas.write(bar.label, label, align=CENTRE)
            canvas.write(bar.under, under, color=theme.DIM, align=CENTRE)

    def _days(self, audit: Audit) -> list[date]:
        last = date.fromisoformat(audit.day) - timedelta(_DAYS * self._pages_back)
        return [last - timedelta(back) for back in reversed(range(_DAYS))]

    def _turn(self, step: int) -> None:
        self._by_hour = not self._by_hour

    def _go_back(self, step: int) -> None:
        if audit := self.audit:
            first = date.fromisoformat(min(audit.first_day, audit.day))
            furthest = (date.fromisoformat(audit.day) - first).days // _DAYS
            self._pages_back = min(max(self._pages_back - step, 0), furthest)
            self.read_again()


def _span(first: date, last: date) -> str:
    days = {"first": day_and_month(first), "last": day_and_month(last)}
    return msg("{first} to {last} {year}", **days, year=last.year).upper()


def _round_up(money: int) -> int:
    """A round top for the scale, whose half is round too."""
    unit: int = 10 ** (len(str(money)) - 1)
    return next(unit * n for n in (2, 4, 6, 8, 10) if unit * n >= money)
