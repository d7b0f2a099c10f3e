"""What the operator reads: the books, the coin test, and device health."""

from collections.abc import Sequence
from datetime import datetime

from kiosk.cabinet.audit import (
    ALL_FIGURES,
    DEVICE_FIGURES,
    Audit,
    Figures,
    figure_label,
    figure_text,
)
from kiosk.cabinet.pricing import format_money
from kiosk.hw.controls import Control
from kiosk.ui import theme
from kiosk.ui.paint import metrics
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas
from kiosk.ui.paint.geometry import Box
from kiosk.ui.screen import Binding, Bindings, Host, stick
from kiosk.ui.service.page import BODY, OperatorScreen
from kiosk.ui.timeline import Script, Until
from kiosk.ui.widgets import panels

_LINES = 14  # of a table, under its heading
_FAULTS_A_PAGE = 4
_BREAKDOWNS = {
    "BY DAY": ("by_day", ("money_in", "coins", "plays_bought", "games_started")),
    "BY DEVICE": ("by_device", DEVICE_FIGURES),
    "BY GAME": ("by_game", ("games_started", "games_finished", "games_abandoned", "plays_spent")),
}


class _Report(OperatorScreen):
    def bindings(self) -> Bindings:
        return {Control.A: self.back("DONE"), Control.B: self.back()}


def _table(canvas: Canvas, heads: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    panels.panel(canvas, BODY)
    panels.rule(canvas, BODY, BODY.y + 62)
    for index, (name, *cells) in enumerate([heads, *rows[:_LINES]]):
        y = BODY.y + 46 + 53 * index + (index > 0) * 8
        style, ink = (theme.BODY, theme.HOT) if index else (theme.LABEL, theme.AMBER)
        canvas.text(name, BODY.x + 30, y, style, ink, room=520)
        for column, cell in enumerate(reversed(cells)):
            canvas.text(cell, BODY.right - 30 - 315 * column, y, style, ink, RIGHT, 305)


class AuditPage(_Report):
    name = "service_audit"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._audit: Audit | None = None
        self._page = 0
        self.timeline.run(self._add_up())

    def bindings(self) -> Bindings:
        return super().bindings() | stick("TURN PAGE", self._turn)

    def coin(self, value: int) -> None:
        self.timeline.run(self._add_up())

    def draw(self, canvas: Canvas) -> None:
        page = ("TOTALS", *_BREAKDOWNS)[self._page]
        panels.heading(canvas, f"AUDIT: {page}", f"Page {self._page + 1} of {len(_BREAKDOWNS) + 1}")
        if (audit := self._audit) is None:
            return
        if page in _BREAKDOWNS:
            group, names = _BREAKDOWNS[page]
            groups = reversed(getattr(audit, group).items())
            rows = [
                [key, *(self._show(figures, name) for name in names)] for key, figures in groups
            ]
            _table(canvas, ["", *(figure_label(name).upper() for name in names)], rows)
        else:
            rows = [
                [
                    figure_label(name),
                    self._show(audit.today, name),
                    self._show(audit.total, name),
                ]
                for name in ALL_FIGURES
            ]
            _table(
                canvas,
                ["", "TODAY", "ALL TIME"],
                [*rows, ["Plays available", "", str(audit.plays_available)]],
            )
        panels.footnote(canvas, 'For every day, and for a spreadsheet, run "cantina audit".')

    def _show(self, figures: Figures, name: str) -> str:
        return figure_text(name, getattr(figures, name), self.host.config.pricing.currency)

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % (len(_BREAKDOWNS) + 1)

    def _add_up(self) -> Script:
        audit = self.host.office.audit()
        yield Until(audit.done)
        self._audit = audit.result()


class CoinTest(_Report):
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


class HealthPage(_Report):
    name = "service_health"
    _first = 0

    def bindings(self) -> Bindings:
        bindings, faults = super().bindings(), self.host.office.faults
        if len(faults.recent()) > _FAULTS_A_PAGE:
            bindings |= stick("SCROLL", down=self._scroll)
        if faults.notice:
            bindings[Control.C] = Binding("NOTICE READ", faults.acknowledge)
        return bindings

    def draw(self, canvas: Canvas) -> None:
        self.timeline.count(1)  # faults arrive from other threads
        panels.heading(canvas, "DEVICES AND FAULTS")
        self._draw_devices(canvas, Box(40, 92, 660, 828))
        box = Box(720, 92, 1160, 828)
        panels.panel(canvas, box, "RECENT FAULTS")
        incidents = self.host.office.faults.recent()[self._first :][:_FAULTS_A_PAGE]
        for index, incident in enumerate(incidents):
            x, y, fault = box.x + 26, box.y + 96 + 188 * index, incident.fault
            when = f"{datetime.fromtimestamp(incident.last_at):%d %b %H:%M}  x{incident.count}"
            canvas.text(fault.source, x, y, theme.LABEL, theme.AMBER, room=760)
            canvas.text(when, box.right - 26, y, color=theme.DIM, align=RIGHT)
            for row, line in enumerate(metrics.wrap(fault.advice, theme.SENTENCE, 1108)[:4]):
                canvas.text(line, x, y + 34 + 32 * row, room=1108)
        if not incidents:
            canvas.text("None.", box.x + 26, box.y + 96, color=theme.DIM)

    def _draw_devices(self, canvas: Canvas, box: Box) -> None:
        health, till = self.host.health, self.host.office.till
        parts = [("store", till.writable), ("sound", health.has_sound())]
        for port, device in health.devices.items():
            parts.append((f"{device.protocol} {port[-26:]}", health.is_online(port)))
        panels.panel(canvas, box, "DEVICES")
        for index, (name, working) in enumerate(parts):
            y = box.y + 96 + 42 * index
            canvas.text(name, box.x + 26, y, room=490)
            ink = theme.DIM if working else theme.WHITE
            canvas.text("OK" if working else "FAULT", box.right - 26, y, theme.LABEL, ink, RIGHT)

    def _scroll(self, step: int) -> None:
        last = len(self.host.office.faults.recent()) - _FAULTS_A_PAGE
        self._first = min(max(self._first + step, 0), last)
