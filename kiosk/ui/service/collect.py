"""Emptying the cash box, and the periods that earlier collections closed."""

from collections.abc import Hashable
from functools import partial

from kiosk.cabinet.config.amounts import format_money
from kiosk.cabinet.config.currencies import Unit
from kiosk.cabinet.money.audit import Extent
from kiosk.cabinet.money.periods import Period
from kiosk.cabinet.money.statements import PERIOD_HEADS, box_lines, period_line, when
from kiosk.hw.controls import Control
from kiosk.i18n import msg, number
from kiosk.ui.kit.dialog import ConfirmScreen
from kiosk.ui.kit.screen import Binding, Bindings, stick
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.paint.geometry import Box, Shape, spread
from kiosk.ui.paint.regions import Page, Regions, UprightPage
from kiosk.ui.service.host import OperatorHost
from kiosk.ui.service.report import LINES, BooksReport, ReportPage, draw_table, line_box, lines_in
from kiosk.ui.widgets import panels

_FEWEST_DIGITS = 5


class _Regions(Regions):
    cash_box, _right = Page.body.columns(2, 20)
    trade, count = _right.down(404, ..., gap=20)


class _Upright(_Regions, shape=Shape.UPRIGHT):
    cash_box, trade, count = UprightPage.body.down(..., 404, 404, gap=20)


class CollectPage(BooksReport):
    """The count opens at what the box should hold, so that a true box takes no typing."""

    name = "service_collect"
    _counted: int | None = None  # until the operator changes it
    _place = 0  # the digit under the cursor, from the right

    def bindings(self) -> Bindings:
        if self.audit is None:
            return {Control.B: self.back()}
        return stick(msg("COUNT"), self._move, self._turn) | {
            Control.A: Binding(msg("COLLECT"), lambda: self._ask(self._count)),
            Control.B: self.back(),
            Control.C: Binding(msg("NO COUNT"), lambda: self._ask(None)),
        }

    def focus(self, token: Hashable) -> None:
        assert isinstance(token, int)
        self._place = token

    def draw(self, canvas: Canvas) -> None:
        if self.audit is None:
            panels.heading(canvas, msg("COLLECT"))
            return
        period, currency = self.audit.open_period, self.host.config.pricing.currency
        panels.heading(canvas, msg("COLLECT"), msg("Since {time}", time=when(period.opened_at)))
        _draw_period(canvas, period, currency)
        count = _Regions.on(canvas).count
        panels.panel(canvas, count, msg("YOU COUNTED"), lit=True)
        digits, words = panels.body_box(count).down(..., 64)
        self._draw_digits(canvas, digits)
        verdict = _verdict(self._count, period.expected, currency)
        canvas.write(verdict, words, theme.BODY, theme.WHITE, CENTRE)
        panels.footnote(
            canvas, msg("Collecting closes this period. The lifetime totals never reset.")
        )

    @property
    def _expected(self) -> int:
        return self.audit.open_period.expected if self.audit else 0

    @property
    def _count(self) -> int:
        return self._expected if self._counted is None else self._counted

    @property
    def _digits(self) -> int:
        return max(_FEWEST_DIGITS, len(str(self._expected)) + 1)

    def _draw_digits(self, canvas: Canvas, room: Box) -> None:
        currency = self.host.config.pricing.currency
        pitch = min(124, room.w // self._digits)
        y = room.cy
        for place, x in enumerate(reversed(spread(room.cx, self._digits, pitch))):
            box, here = Box.around(x, y, pitch - 28, 112), place == self._place
            digit, ink = str(self._count // 10**place % 10), theme.INK if here else theme.HOT
            canvas.frame("button" if here else "card", box)
            canvas.write(digit, box, theme.FIGURE, ink, CENTRE, plain=True)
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
        collect = partial(self._collect, counted, self.audit.open_period if self.audit else None)
        self.host.push(
            ConfirmScreen(self.host, msg("COLLECT?"), warning, msg("YES, COLLECT"), collect)
        )

    def _collect(self, counted: int | None, seen: Period | None) -> None:
        self.host.office.till.collect(counted, seen)
        self.host.pop()
        self.host.push(CollectionsPage(self.host))


class CollectionsPage(BooksReport):
    name = "service_collections"
    _cursor = 0

    def bindings(self) -> Bindings:
        if not self._closed:
            return super().bindings()
        details = Binding(msg("DETAILS"), self._open)
        return super().bindings() | stick(msg("CHOOSE"), down=self._move) | {Control.A: details}

    def focus(self, token: Hashable) -> None:
        assert isinstance(token, int)
        self._cursor = token

    def draw(self, canvas: Canvas) -> None:
        if (audit := self.audit) is None:
            return
        body, shown = Page.on(canvas).body, audit.periods[::-1]
        panels.heading(canvas, msg("COLLECTIONS"), msg("{n} so far", n=self._closed))
        draw_table(
            canvas, PERIOD_HEADS, [period_line(each, audit.currency) for each in shown], body
        )
        for index, period in enumerate(shown):
            canvas.hotspot(
                line_box(body, index, len(PERIOD_HEADS)), Control.A, self._closed - period.number
            )
        if shown:
            panels.cursor(
                canvas, self.timeline, line_box(body, self._cursor % LINES, len(PERIOD_HEADS))
            )
        else:
            canvas.write(
                msg("None yet."),
                line_box(body, 0, len(PERIOD_HEADS)).inset(14, 0),
                theme.BODY,
                theme.DIM,
            )
        if self.host.office.till.writable:
            panels.footnote(canvas, msg('For a spreadsheet, run "cantina audit --csv".'))
        else:
            panels.footnote(
                canvas,
                msg("A collection is not listed until it can be stored."),
                msg("NOT SAVING"),
                lit=True,
            )

    @property
    def extent(self) -> Extent:
        return Extent(periods=LINES, periods_skipped=self._cursor // LINES * LINES)

    @property
    def _closed(self) -> int:
        return self.audit.open_period.number - 1 if self.audit else 0

    def _move(self, step: int) -> None:
        before, self._cursor = self.extent, (self._cursor + step) % self._closed
        if self.extent != before:
            self.read_again()

    def _open(self) -> None:
        for period in self.audit.periods if self.audit else ():
            if period.number == self._closed - self._cursor:
                self.host.push(PeriodPage(self.host, period))


class PeriodPage(ReportPage):
    name = "service_period"

    def __init__(self, host: OperatorHost, period: Period) -> None:
        super().__init__(host)
        self._period = period

    def draw(self, canvas: Canvas) -> None:
        period, currency = self._period, self.host.config.pricing.currency
        span = msg(
            "From {start} to {end}", start=when(period.opened_at), end=when(period.closed_at)
        )
        panels.heading(canvas, msg("COLLECTION {n}", n=period.number), span)
        _draw_period(canvas, period, currency)
        count = _Regions.on(canvas).count
        panels.panel(canvas, count, msg("COUNTED"))
        verdict = _verdict(period.counted, period.expected, currency)
        canvas.write(verdict, panels.body_box(count), theme.NAME, align=CENTRE)


def _draw_period(canvas: Canvas, period: Period, currency: Unit) -> None:
    at = _Regions.on(canvas)
    lines, room = box_lines(period, currency), lines_in(at.cash_box)
    # The smallest coins give way, if there are too many kinds, but never the total.
    draw_table(canvas, [msg("The cash box should hold"), ""], lines[-room:], at.cash_box, (2, 1))
    figures, money = period.figures, partial(format_money, currency=currency)
    trade = [
        (msg("Takings"), money(figures.money_in)),
        (msg("By card, not in the box"), money(figures.money_card)),
        (msg("Plays sold"), number(figures.plays_bought)),
        (msg("Service plays"), number(figures.service_plays)),
        (msg("Games"), number(figures.games_started)),
    ]
    if unsold := figures.money_tested + figures.money_recovered:
        trade.insert(2, (msg("Coin tests and recovered"), money(unsold)))
    draw_table(canvas, [msg("In this period"), ""], trade, at.trade, (2, 1))


def _verdict(counted: int | None, expected: int, currency: Unit) -> str:
    if counted is None:
        return msg("Not counted.")
    found, by = (format_money(each, currency) for each in (counted, abs(counted - expected)))
    if counted == expected:
        return msg("{found}, as expected.", found=found)
    if counted > expected:
        return msg("{found}, which is {by} over.", found=found, by=by)
    return msg("{found}, which is {by} short.", found=found, by=by)
