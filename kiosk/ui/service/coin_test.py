"""Trying the acceptors without touching the takings."""

from kiosk.cabinet.money.pricing import format_money
from kiosk.ui.kit.screen import Host
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.service.page import BODY
from kiosk.ui.service.report import ReportPage
from kiosk.ui.widgets import panels


class CoinTest(ReportPage):
    name = "service_coins"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._coins: list[int] = []
        host.office.till.testing = True

    def coin(self, value: int) -> None:
        self._coins.append(value)

    def leave(self) -> None:
        self.host.office.till.testing = False

    def draw(self, canvas: Canvas) -> None:
        currency = self.host.config.pricing.currency
        panels.heading(canvas, "COIN TEST")
        panels.panel(canvas, BODY)
        last = format_money(self._coins[-1], currency) if self._coins else "INSERT A COIN"
        canvas.text(last, 960, 460, theme.BANNER, align=CENTRE)
        total = f"{len(self._coins)} counted, worth {format_money(sum(self._coins), currency)}"
        canvas.text(total, 960, 570, theme.NAME, align=CENTRE)
        panels.footnote(canvas, "Coins put in now enter neither the takings nor the plays.")
