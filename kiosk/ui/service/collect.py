"""Emptying the cash box, and the periods that earlier collections closed."""

from collections.abc import Hashable
from functools import partial

from kiosk.cabinet.config.pricing import Unit
from kiosk.cabinet.money.periods import Period
from kiosk.cabinet.money.pricing import format_money
from kiosk.cabinet.money.statements import PERIOD_HEADS, box_lines, period_line, when
from kiosk.hw.controls import Control
from kiosk.ui.kit.dialog import ConfirmScreen
from kiosk.ui.kit.screen import Binding, Bindings, Host, stick
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.paint.geometry import Box, spread
from kiosk.ui.service.page import BODY
from kiosk.ui.service.report import BooksReport, ReportPage, draw_table, line_box, lines_in
from kiosk.ui.widgets import panels

_CASH_BOX, _RIGHT = BODY.columns(2, 20)
_TRADE = _RIGHT._replace(h=404)
_COUNT = Box(_RIGHT.x, _TRADE.bottom + 20, _RIGHT.w, BODY.h - _TRADE.h - 20)
_FEWEST_DIGITS = 5


class CollectPage(BooksReport):
    """The count opens at what the box should hold, so that a true box takes no typing."""

    name = "service_collect"
    _counted: int | None = None  # until the operator changes it
    _place = 0  # the digit under the cursor, from the right

    def bindings(self) -> Bindings:
        if self.audit is None:
            return {Control.B: self.back()}
        return stick("COUNT", self._move, self._turn) | {
            Control.A: Binding("COLLECT", lambda: self._ask(self._count)),
            Control.B: self.back(),
            Control.C: Binding("NO COUNT", lambda: self._ask(None)),
        }

    def focus(self, token: Hashable) -> None:
        assert isinstance(token, int)
        self._place = token

    def draw(self, canvas: Canvas) -> None:
        if self.audit is None:
            panels.heading(canvas, "COLLECT")
            return
        period, currency = self.audit.open_period, self.host.config.pricing.currency
        panels.heading(canvas, "COLLECT", f"Since {when(period.opened_at)}")
        _draw_period(canvas, period, currency)
        panels.panel(canvas, _COUNT, "YOU COUNTED", lit=True)
        self._draw_digits(canvas, _COUNT.y + 196)
        verdict = _verdict(self._count, period.expected, currency)
        canvas.text(
            verdict, _COUNT.cx, _COUNT.bottom - 34, theme.BODY, theme.WHITE, CENTRE, _COUNT.w - 60
        )
        panels.footnote(canvas, "Collecting closes this period. The lifetime totals never reset.")

    @property
    def _expected(self) -> int:
        return self.audit.open_period.expected if self.audit else 0

    @property
    def _count(self) -> int:
        return self._expected if self._counted is None else self._counted

    @property
    def _digits(self) -> int:
        return max(_FEWEST_DIGITS, len(str(self._expected)) + 1)

    def _draw_digits(self, canvas: Canvas, y: float) -> None:
        currency = self.host.config.pricing.currency
        pitch = min(124, (_COUNT.w - 60) // self._digits)
        for place, x in enumerate(reversed(spread(_COUNT.cx, self._digits, pitch))):
            box, here = Box.around(x, y, pitch - 28, 112), place == self._place
            digit, ink = str(self._count // 10**place % 10), theme.INK if here else theme.HOT
            canvas.frame("button" if here else "card", box)
            canvas.text(digit, x, y + 16, theme.FIGURE, ink, CENTRE, plain=True)
            canvas.hotspot(box, None, place)
            for control, side in ((Control.UP, -1), (Control.DOWN, 1)):
                panels.arrow(canvas, x, y + 88 * side, 90 * side, here)
                canvas.hotspot(Box.around(x, y + 88 * side, box.w, 60), control, place)
            if currency != "tokens" and place and place == currency.decimals:
                canvas.fill(Box.around(x + pitch / 2, y + 44, 10, 10), theme.HOT)

    def _move(self, step: int) -> None:
        self._place = min(max(self._place - step, 0), self._digits - 1)

    def _turn(self, step: int) -> None:
        unit = 10**self._place
        digit = self._count // unit % 10
        self._counted = self._count + ((digit - step) % 10 - digit) * unit

    def _ask(self, counted: int | None) -> None:
        warning = _verdict(counted, self._expected, self.host.config.pricing.currency)
        collect = partial(self._collect, counted)
        self.host.push(ConfirmScreen(self.host, "COLLECT?", warning, "YES, COLLECT", collect))

    def _collect(self, counted: int | None) -> None:
        self.host.office.till.collect(counted)
        self.host.pop()
        self.host.push(CollectionsPage(self.host))


class CollectionsPage(BooksReport):
    name = "service_collections"
    _cursor = 0

    def bindings(self) -> Bindings:
        if not self._periods:
            return super().bindings()
        details = Binding("DETAILS", self._open)
        return super().bindings() | stick("CHOOSE", down=self._move) | {Control.A: details}

    def focus(self, token: Hashable) -> None:
        assert isinstance(token, int)
        self._cursor = token

    def draw(self, canvas: Canvas) -> None:
        periods, room = self._periods, lines_in(BODY)
        panels.heading(canvas, "COLLECTIONS", f"{len(periods)} so far")
        first = self._cursor // room * room
        shown, currency = periods[first : first + room], self.host.config.pricing.currency
        draw_table(canvas, PERIOD_HEADS, [period_line(each, currency) for each in shown])
        for index in range(len(shown)):
            canvas.hotspot(line_box(BODY, index), Control.A, first + index)
        if shown:
            panels.cursor(canvas, self.timeline, line_box(BODY, self._cursor - first))
        else:
            canvas.text("None yet.", BODY.x + 30, BODY.y + 107, theme.BODY, theme.DIM)
        if self.host.office.till.writable:
            panels.footnote(canvas, 'For a spreadsheet, run "cantina audit --csv".')
        else:
            panels.footnote(
                canvas, "A collection is not listed until it can be stored.", "NOT SAVING", lit=True
            )

    @property
    def _periods(self) -> list[Period]:
        """Newest first."""
        return self.audit.periods[::-1] if self.audit else []

    def _move(self, step: int) -> None:
        self._cursor = (self._cursor + step) % len(self._periods)

    def _open(self) -> None:
        self.host.push(PeriodPage(self.host, self._periods[self._cursor]))


class PeriodPage(ReportPage):
    name = "service_period"

    def __init__(self, host: Host, period: Period) -> None:
        super().__init__(host)
        self._period = period

    def draw(self, canvas: Canvas) -> None:
        period, currency = self._period, self.host.config.pricing.currency
        span = f"From {when(period.opened_at)} to {when(period.closed_at)}"
        panels.heading(canvas, f"COLLECTION {period.number}", span)
        _draw_period(canvas, period, currency)
        panels.panel(canvas, _COUNT, "COUNTED")
        verdict = _verdict(period.counted, period.expected, currency)
        canvas.text(
            verdict, _COUNT.cx, _COUNT.cy + 36, theme.NAME, align=CENTRE, room=_COUNT.w - 60
        )


def _draw_period(canvas: Canvas, period: Period, currency: Unit) -> None:
    lines, room = box_lines(period, currency), lines_in(_CASH_BOX)
    # The smallest coins give way, if there are too many kinds, but never the total.
    draw_table(canvas, ["The cash box should hold", ""], lines[-room:], _CASH_BOX)
    figures, money = period.figures, partial(format_money, currency=currency)
    trade = [
        ("Takings", money(figures.money_in)),
        ("By card, not in the box", money(figures.money_card)),
        ("Plays sold", f"{figures.plays_bought:,}"),
        ("Service plays", f"{figures.service_plays:,}"),
        ("Games", f"{figures.games_started:,}"),
    ]
    if unsold := figures.money_tested + figures.money_recovered:
        trade.insert(2, ("Coin tests and recovered", money(unsold)))
    draw_table(canvas, ["In this period", ""], trade, _TRADE)


def _verdict(counted: int | None, expected: int, currency: Unit) -> str:
    if counted is None:
        return "Not counted."
    money, difference = partial(format_money, currency=currency), counted - expected
    if not difference:
        return f"{money(counted)}, as expected."
    side = "over" if difference > 0 else "short"
    return f"{money(counted)}, which is {money(abs(difference))} {side}."
