"""Trying the acceptors without touching the takings."""

from kiosk.cabinet.config.amounts import format_money
from kiosk.i18n import msg, plural
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.paint.geometry import Shape
from kiosk.ui.paint.regions import Page, Regions, UprightPage
from kiosk.ui.service.host import OperatorHost
from kiosk.ui.service.report import ReportPage
from kiosk.ui.widgets import panels


class _Regions(Regions):
    last, total = Page.body.inset(30, 280).down(..., 110)


class _Upright(_Regions, shape=Shape.UPRIGHT):
    last, total = UprightPage.body.inset(30, 600).down(..., 110)


class CoinTest(ReportPage):
    name = "service_coins"

    def __init__(self, host: OperatorHost) -> None:
        super().__init__(host)
        self._coins: list[int] = []
        host.office.till.testing = True

    def coin(self, value: int) -> None:
        self._coins.append(value)

    def leave(self) -> None:
        self.host.office.till.testing = False

    def draw(self, canvas: Canvas) -> None:
        currency = self.host.config.pricing.currency
        panels.heading(canvas, msg("COIN TEST"))
        panels.panel(canvas, Page.on(canvas).body)
        last = format_money(self._coins[-1], currency) if self._coins else msg("INSERT A COIN")
        at, worth = _Regions.on(canvas), format_money(sum(self._coins), currency)
        total = plural(
            "{n} counted, worth {sum}", "{n} counted, worth {sum}", len(self._coins), sum=worth
        )
        canvas.write(last, at.last, theme.BANNER, align=CENTRE)
        canvas.write(total, at.total, theme.NAME, align=CENTRE)
        panels.footnote(canvas, msg("Coins put in now enter neither the takings nor the plays."))
