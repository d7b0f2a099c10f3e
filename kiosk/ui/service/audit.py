"""The books, as the operator reads them."""

from kiosk.cabinet.money.audit import Audit, Extent
from kiosk.cabinet.money.figures import GAME_FIGURES, LABELS, Figures, figure_text
from kiosk.cabinet.money.statements import free_play_line
from kiosk.i18n import msg, number
from kiosk.ui.kit.screen import Bindings, stick
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.geometry import Shape
from kiosk.ui.paint.regions import Page, Regions, UprightPage
from kiosk.ui.service.report import LINES, BooksReport, draw_table
from kiosk.ui.widgets import panels

_MONEY = (
    *("money_in", "money_coin", "money_note", "money_card", "coins", "coins_unlisted"),
    *("money_recovered", "money_tested", "money_unexplained"),
)
_PLAYS = ("plays_bought", "service_plays", "plays_removed", *GAME_FIGURES)
_PAGES = (
    (msg("AUDIT: TOTALS"), "", ()),
    (
        msg("AUDIT: BY DAY"),
        "by_day",
        ("money_in", "coins", "plays_bought", "plays_free", "games_started"),
    ),
    (
        msg("AUDIT: BY DEVICE"),
        "by_device",
        ("money_in", "coins", "coins_unlisted", "money_recovered", "money_tested"),
    ),
    (
        msg("AUDIT: BY GAME"),
        "by_game",
        ("games_started", "games_finished", "games_abandoned", "plays_spent"),
    ),
)


class _Regions(Regions):
    money, play = Page.body.columns(2, 20)


class _Upright(_Regions, shape=Shape.UPRIGHT):
    money, play = UprightPage.body.down(..., ..., gap=20)


class AuditPage(BooksReport):
    name = "service_audit"
    _page = 0

    @property
    def extent(self) -> Extent:
        return Extent(days=LINES)

    def bindings(self) -> Bindings:
        return super().bindings() | stick(msg("TURN PAGE"), self._turn)

    def draw(self, canvas: Canvas) -> None:
        title, group, names = _PAGES[self._page]
        panels.heading(canvas, title, msg("Page {n} of {last}", n=self._page + 1, last=len(_PAGES)))
        if (audit := self.audit) is None:
            return
        if group:
            groups = reversed(getattr(audit, group).items())
            rows = [[key, *(self._show(sums, name) for name in names)] for key, sums in groups]
            draw_table(canvas, ["", *(LABELS[name] for name in names)], rows, Page.on(canvas).body)
        else:
            at, heads, shares = _Regions.on(canvas), (msg("Today"), msg("All time")), (3, 2, 2)
            draw_table(
                canvas, [msg("Money"), *heads], self._totals(audit, _MONEY), at.money, shares
            )
            available = [LABELS["plays_available"], "", number(audit.plays_available)]
            plays = [*self._totals(audit, _PLAYS), available]
            draw_table(canvas, [msg("Play"), *heads], plays, at.play, shares)
        usual = msg('For every day, and for a spreadsheet, run "cantina audit".')
        panels.footnote(canvas, free_play_line(audit.free_play) or usual)

    def _totals(self, audit: Audit, names: tuple[str, ...]) -> list[list[str]]:
        return [
            [LABELS[name], self._show(audit.today, name), self._show(audit.total, name)]
            for name in names
        ]

    def _show(self, figures: Figures, name: str) -> str:
        return figure_text(name, getattr(figures, name), self.host.config.pricing.currency)

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % len(_PAGES)
