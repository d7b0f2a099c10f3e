"""The paged Rules Reference."""

from collections.abc import Hashable

from kiosk.games.protocol import BaseRules
from kiosk.hw.controls import Control
from kiosk.i18n import joined, msg
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Binding, Bindings, Host, Screen, stick
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas, Paragraph, retained
from kiosk.ui.paint.geometry import Box, Shape
from kiosk.ui.paint.regions import Page, Regions, UprightPage
from kiosk.ui.table.skin import house_rules_in_force, skin_for
from kiosk.ui.widgets import panels


class _Regions(Regions):
    tabs, page = Page.body.down(50, ..., gap=18)
    words, picture = page.across(..., 780, gap=20)


class _Upright(_Regions, shape=Shape.UPRIGHT):
    tabs, words, picture = UprightPage.body.pad(top=20).down(108, ..., 760, gap=14)


class RulesScreen(Screen):
    name = "rules"
    patience = 3

    def __init__(self, host: Host, game: str, rules: BaseRules, page: int = 0) -> None:
        super().__init__(host)
        self._game, self._page = game, page
        self._count = len(skin_for(game).pages)
        self._house = joined(house_rules_in_force(game, rules), "; ") or msg(
            "None: the standard game."
        )

    def bindings(self) -> Bindings:
        last = self._page == self._count - 1
        onward = (
            self.back(msg("CLOSE"))
            if last
            else Binding(msg("NEXT PAGE"), lambda: self._turn(1), Cue.CURSOR)
        )
        closing = {Control.A: onward, Control.B: self.back(), Control.MENU: self.back(msg("CLOSE"))}
        return stick(msg("TURN PAGE"), self._turn) | closing

    def focus(self, token: Hashable) -> None:
        assert isinstance(token, int)
        self._page = token

    def draw(self, canvas: Canvas) -> None:
        aside = msg("{game} · as interpreted by 4.5 Cantina", game=self._game.upper())
        panels.heading(canvas, msg("RULES REFERENCE"), aside)
        _page(canvas, self._game, self._page)
        panels.footnote(canvas, self._house, msg("HOUSE RULES"))

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % self._count


@retained
def _page(canvas: Canvas, game: str, number: int) -> None:
    pages, at = skin_for(game).pages, _Regions.on(canvas)
    for index, box in enumerate(_tab_boxes(at.tabs, len(pages))):
        canvas.frame("focused" if index == number else "choice", box)
        ink = theme.INK if index == number else theme.DIM
        canvas.write(pages[index].tab, box.inset(6, 0), theme.LABEL, ink, CENTRE)
        canvas.hotspot(box, None, index)
    panels.panel(canvas, at.words)
    paragraphs = []
    for title, text in pages[number].sections:
        paragraphs += [
            Paragraph(title, theme.LEAD, theme.AMBER, 20),
            Paragraph(text, theme.BODY, gap=2),
        ]
    canvas.flow(at.words.pad(36, 29, 36, 8), *paragraphs)
    panels.panel(canvas, at.picture)
    with canvas.at(*at.picture.centre):
        pages[number].picture(canvas)


def _tab_boxes(room: Box, count: int) -> list[Box]:
    """In one row, or in two where there is the height."""
    rows = room.down(*[...] * int(room.h // 50), gap=8)
    return [box for row in rows for box in row.columns(-(-count // len(rows)), 8)][:count]
