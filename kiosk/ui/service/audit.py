"""The books, as the operator reads them."""

from kiosk.cabinet.money.audit import Audit
from kiosk.cabinet.money.figures import GAME_FIGURES, Figures, figure_label, figure_text
from kiosk.ui.kit.screen import Bindings, stick
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.service.page import BODY
from kiosk.ui.service.report import BooksReport, draw_table
from kiosk.ui.widgets import panels

_MONEY = (
    *("money_in", "money_coin", "money_note", "money_card", "coins", "coins_unlisted"),
    *("money_recovered", "money_tested"),
)
_PLAYS = ("plays_bought", "service_plays", *GAME_FIGURES)
_SHORT_HEADS = {"money_recovered": "Recovered", "money_tested": "Tested"}
_BREAKDOWNS = {
    "BY DAY": ("by_day", ("money_in", "coins", "plays_bought", "games_started")),
    "BY DEVICE": (
        "by_device",
        ("money_in", "coins", "coins_unlisted", "money_recovered", "money_tested"),
    ),
    "BY GAME": ("by_game", ("games_started", "games_finished", "games_abandoned", "plays_spent")),
}


class AuditPage(BooksReport):
    name = "service_audit"
    _page = 0

    def bindings(self) -> Bindings:
        return super().bindings() | stick("TURN PAGE", self._turn)

    def draw(self, canvas: Canvas) -> None:
        page = ("TOTALS", *_BREAKDOWNS)[self._page]
        panels.heading(canvas, f"AUDIT: {page}", f"Page {self._page + 1} of {len(_BREAKDOWNS) + 1}")
        if (audit := self.audit) is None:
            return
        if page in _BREAKDOWNS:
            group, names = _BREAKDOWNS[page]
            groups = reversed(getattr(audit, group).items())
            rows = [
                [key, *(self._show(figures, name) for name in names)] for key, figures in groups
            ]
            heads = [_SHORT_HEADS.get(name) or figure_label(name) for name in names]
            draw_table(canvas, ["", *heads], rows)
        else:
            left, right = BODY.columns(2, 20)
            available = ["Plays available", "", f"{audit.plays_available:,}"]
            draw_table(
                canvas, ["Money", "Today", "All time"], self._totals(audit, _MONEY), left, 340
            )
            plays = [*self._totals(audit, _PLAYS), available]
            draw_table(canvas, ["Play", "Today", "All time"], plays, right, 340)
        panels.footnote(canvas, 'For every day, and for a spreadsheet, run "cantina audit".')

    def _totals(self, audit: Audit, names: tuple[str, ...]) -> list[list[str]]:
        return [
            [figure_label(name), self._show(audit.today, name), self._show(audit.total, name)]
            for name in names
        ]

    def _show(self, figures: Figures, name: str) -> str:
        return figure_text(name, getattr(figures, name), self.host.config.pricing.currency)

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % (len(_BREAKDOWNS) + 1)
