"""The paged Rules Reference."""

from collections.abc import Hashable

from kiosk.games.protocol import BaseRules
from kiosk.hw.controls import Control
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Binding, Bindings, Host, Screen, stick
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas, retained
from kiosk.ui.paint.geometry import Box
from kiosk.ui.table.skin import house_rules_in_force, skin_for
from kiosk.ui.widgets import panels

_WORDS, _PICTURE = Box(40, 160, 1040, 760), Box(1100, 160, 780, 760)


class RulesScreen(Screen):
    name = "rules"
    patience = 3

    def __init__(self, host: Host, game: str, rules: BaseRules, page: int = 0) -> None:
        super().__init__(host)
        self._game, self._page = game, page
        self._count = len(skin_for(game).pages)
        self._house = "; ".join(house_rules_in_force(game, rules)) or "None: the standard game."

    def bindings(self) -> Bindings:
        last = self._page == self._count - 1
        onward = (
            self.back("CLOSE") if last else Binding("NEXT PAGE", lambda: self._turn(1), Cue.CURSOR)
        )
        closing = {Control.A: onward, Control.B: self.back(), Control.MENU: self.back("CLOSE")}
        return stick("TURN PAGE", self._turn) | closing

    def focus(self, token: Hashable) -> None:
        assert isinstance(token, int)
        self._page = token

    def draw(self, canvas: Canvas) -> None:
        aside = f"{self._game.upper()} · as interpreted by 4.5 Cantina"
        panels.heading(canvas, "RULES REFERENCE", aside)
        _page(canvas, self._game, self._page)
        panels.footnote(canvas, self._house, "HOUSE RULES")

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % self._count


@retained
def _page(canvas: Canvas, game: str, number: int) -> None:
    pages = skin_for(game).pages
    for index, box in enumerate(Box(40, 92, 1840, 50).columns(len(pages), 8)):
        canvas.frame("focused" if index == number else "choice", box)
        ink = theme.INK if index == number else theme.DIM
        canvas.text(pages[index].tab, box.cx, box.cy + 9, theme.LABEL, ink, CENTRE, box.w - 12)
        canvas.hotspot(box, None, index)
    panels.panel(canvas, _WORDS)
    x, y = _WORDS.x + 36, _WORDS.y + 60
    for title, text in pages[number].sections:
        canvas.text(title, x, y, theme.LEAD, theme.AMBER)
        y = canvas.paragraph(text, x, y + 40, _WORDS.w - 72, theme.BODY) + 22
    panels.panel(canvas, _PICTURE)
    with canvas.at(_PICTURE.cx, _PICTURE.cy):
        pages[number].picture(canvas)
