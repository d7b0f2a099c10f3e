"""When the cabinet earns, and what is played on it: what an owner needs to set a price."""

from datetime import date, timedelta
from typing import NamedTuple

from kiosk.cabinet.money.audit import Audit
from kiosk.cabinet.money.figures import Figures
from kiosk.cabinet.money.pricing import format_money
from kiosk.cabinet.money.statements import TITLE_HEADS, title_lines
from kiosk.ui.kit.screen import Bindings, stick
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas
from kiosk.ui.paint.geometry import Box
from kiosk.ui.service.page import BODY
from kiosk.ui.service.report import BooksReport, draw_table
from kiosk.ui.widgets import panels

_DAYS = 28
_CHART = BODY._replace(h=568)
_PLOT = Box(_CHART.x + 210, _CHART.y + 96, _CHART.w - 240, _CHART.h - 186)
_TITLES = Box(BODY.x, _CHART.bottom + 20, BODY.w, BODY.h - _CHART.h - 20)


class _Bar(NamedTuple):
    money: int
    label: str
    under: str = ""


class ChartsPage(BooksReport):
    name = "service_charts"
    _by_hour = False
    _pages_back = 0

    def bindings(self) -> Bindings:
        if self._by_hour:
            return super().bindings() | stick("TURN PAGE", self._turn)
        return super().bindings() | stick("WEEKS / PAGE", self._turn, self._go_back)

    def draw(self, canvas: Canvas) -> None:
        title = "TAKINGS BY HOUR" if self._by_hour else "TAKINGS BY DAY"
        panels.heading(canvas, title, f"Page {self._by_hour + 1} of 2")
        if (audit := self.audit) is None:
            return
        if self._by_hour:
            bars = [_Bar(money, f"{hour:02}") for hour, money in enumerate(audit.by_hour)]
            self._draw_chart(canvas, "ALL TIME", bars)
        else:
            days = self._days(audit)
            takings = (audit.by_day.get(day.isoformat(), Figures()).money_in for day in days)
            bars = [
                _Bar(money, str(day.day), f"{day:%a}"[:2])
                for day, money in zip(days, takings, strict=True)
            ]
            self._draw_chart(canvas, f"{days[0]:%d %b} to {days[-1]:%d %b %Y}".upper(), bars)
        draw_table(canvas, TITLE_HEADS, title_lines(audit), _TITLES, 300)
        panels.footnote(
            canvas, "The titles' figures are for all time. Length is of finished games."
        )

    def _draw_chart(self, canvas: Canvas, span: str, bars: list[_Bar]) -> None:
        currency = self.host.config.pricing.currency
        total, most = sum(bar.money for bar in bars), max(bar.money for bar in bars)
        panels.panel(canvas, _CHART, f"{span}: {format_money(total, currency)}")
        top = _round_up(most)
        for money in (0, top // 2, top):
            y = _PLOT.bottom - _PLOT.h * money // top
            canvas.fill(Box(_PLOT.x, y, _PLOT.w, 2), theme.LINE)
            label = format_money(money, currency)
            canvas.text(label, _PLOT.x - 16, y + 9, color=theme.DIM, align=RIGHT, room=170)
        for bar, column in zip(bars, _PLOT.columns(len(bars), 12), strict=True):
            if bar.money:
                height = max(_PLOT.h * bar.money // top, 4)
                ink = theme.HOT if bar.money == most else theme.AMBER
                canvas.fill(column._replace(y=_PLOT.bottom - height, h=height), ink)
            canvas.text(bar.label, column.cx, _PLOT.bottom + 34, align=CENTRE)
            canvas.text(bar.under, column.cx, _PLOT.bottom + 66, color=theme.DIM, align=CENTRE)

    def _days(self, audit: Audit) -> list[date]:
        last = date.fromisoformat(audit.day) - timedelta(_DAYS * self._pages_back)
        return [last - timedelta(back) for back in reversed(range(_DAYS))]

    def _turn(self, step: int) -> None:
        self._by_hour = not self._by_hour

    def _go_back(self, step: int) -> None:
        if audit := self.audit:
            first = date.fromisoformat(min([*audit.by_day, audit.day]))
            furthest = (date.fromisoformat(audit.day) - first).days // _DAYS
            self._pages_back = min(max(self._pages_back - step, 0), furthest)


def _round_up(money: int) -> int:
    """A round top for the scale, whose half is round too."""
    unit: int = 10 ** (len(str(money)) - 1)
    return next(unit * n for n in (2, 4, 6, 8, 10) if unit * n >= money)
