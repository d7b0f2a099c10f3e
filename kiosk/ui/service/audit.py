"""The books, as the operator reads them."""

from kiosk.cabinet.money.audit import (
    ALL_FIGURES,
    DEVICE_FIGURES,
    Audit,
    Figures,
    figure_label,
    figure_text,
)
from kiosk.ui.kit.screen import Bindings, Host, stick
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.timeline import Script, Until
from kiosk.ui.service.report import Report, draw_table
from kiosk.ui.widgets import panels

_BREAKDOWNS = {
    "BY DAY": ("by_day", ("money_in", "coins", "plays_bought", "games_started")),
    "BY DEVICE": ("by_device", DEVICE_FIGURES),
    "BY GAME": ("by_game", ("games_started", "games_finished", "games_abandoned", "plays_spent")),
}


class AuditPage(Report):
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
            draw_table(canvas, ["", *(figure_label(name).upper() for name in names)], rows)
        else:
            rows = [
                [
                    figure_label(name),
                    self._show(audit.today, name),
                    self._show(audit.total, name),
                ]
                for name in ALL_FIGURES
            ]
            draw_table(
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
