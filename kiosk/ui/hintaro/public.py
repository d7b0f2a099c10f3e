"""Hintaro's dice, on the table that a party of phones shares."""

from kiosk.games.hintaro.view import View
from kiosk.i18n import msg
from kiosk.narration.hintaro.pieces import THROWS
from kiosk.ui.hintaro import pieces
from kiosk.ui.hintaro.board import HintaroBoard
from kiosk.ui.hintaro.dice import Lie
from kiosk.ui.hintaro.regions import HintaroRegions
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.paint.geometry import Shape
from kiosk.ui.table.prompt import Prompt
from kiosk.ui.table.public import PublicBoard, PublicRegions, UprightPublic, label_of
from kiosk.ui.table.regions import UprightTable
from kiosk.ui.widgets import panels


class _Regions(HintaroRegions):
    pot_chips, hintaro_die = (
        PublicRegions.pot_chips,
        (PublicRegions.centre.cx, PublicRegions.centre.y + 64),
    )


class _Upright(UprightTable, _Regions, shape=Shape.UPRIGHT):
    pot_chips = UprightPublic.pot_chips
    hintaro_die = UprightPublic.centre.cx, UprightPublic.centre.y + 64


class PublicHintaro(PublicBoard[View], HintaroBoard):
    regions = _Regions

    def draw_table(self, canvas: Canvas, prompt: Prompt | None) -> None:
        view, at = self.view, PublicRegions.on(canvas)
        lies = {seat: Lie(*place.pieces, 0.48, 82) for seat, place in self.public_places().items()}
        self.dice.draw_hintaro_die(canvas, view, self.at.hintaro_die, 0.8)
        self.dice.draw_hands(canvas, view, lies)
        self.dice.draw_targets(canvas, view, self.at.hintaro_die, lies)
        thrown = THROWS[view.throw] if view.throw else "-"
        panels.plate(canvas, label_of(at.centre), msg("THROW"), thrown)
        rankings = self.situation.rankings
        canvas.frame("plate", label_of(at.right))
        canvas.write(
            rankings.title, label_of(at.right).inset(12, 0), theme.LABEL, theme.AMBER, CENTRE
        )
        rows = at.right.pad(top=-4, bottom=60).down(*(... for _ in rankings.ranks))
        for place, (rank, row) in enumerate(zip(rankings.ranks, rows, strict=True), 1):
            canvas.text(str(place), row.x + 66, row.cy + 9, theme.LABEL, theme.DIM, plain=True)
            pieces.symbols(canvas, rank.glyphs, row.x + 104, row.cy, 0.28)
