"""Rianza's pieces, on the table that a party of phones shares."""

from kiosk.games.rianza.view import View
from kiosk.i18n import msg
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.geometry import Box, Shape, spread
from kiosk.ui.rianza import pieces
from kiosk.ui.rianza.board import RianzaBoard
from kiosk.ui.rianza.layout import TUMBLE_SECONDS
from kiosk.ui.rianza.regions import RianzaRegions
from kiosk.ui.table import motion, stage
from kiosk.ui.table.prompt import Prompt
from kiosk.ui.table.public import PublicBoard, PublicPlace, PublicRegions, UprightPublic, label_of
from kiosk.ui.table.regions import UprightTable
from kiosk.ui.widgets import panels

_CLAIM = 0.4  # a tile's scale


class _Regions(RianzaRegions):
    pot_chips, dice = PublicRegions.pot_chips, (PublicRegions.centre.cx, 788)
    spare_tiles = PublicRegions.right.cx, 824
    footnote = Box(40, RianzaRegions.footnote.y, 1840, RianzaRegions.footnote.h)


class _Upright(UprightTable, _Regions, shape=Shape.UPRIGHT):
    pot_chips, dice = UprightPublic.pot_chips, (UprightPublic.centre.cx, 1504)
    spare_tiles = UprightPublic.right.cx, 1540


class PublicRianza(PublicBoard[View], RianzaBoard):
    regions = _Regions

    def draw_table(self, canvas: Canvas, prompt: Prompt | None) -> None:
        view, at, calm = self.view, PublicRegions.on(canvas), canvas.look.reduced_motion
        for seat, place in self.public_places().items():
            self._draw_laid(canvas, seat, place)
        elapsed = self.timeline.elapsed if self.rolling else 2 * TUMBLE_SECONDS
        tumbles = tuple(motion.tumble(elapsed, TUMBLE_SECONDS, die, calm=calm) for die in (0, 1))
        pieces.roll(canvas, self.rolling or view.roll, *self.at.dice, 0.82, tumbles)
        roll = "{} + {}".format(*view.roll) if view.roll else "-"
        panels.plate(canvas, label_of(at.centre), msg("ROLL"), roll)
        spare = self.counting("boneyard", view.boneyard)
        pieces.boneyard(canvas, spare, *self.at.spare_tiles)
        panels.plate(canvas, label_of(at.right), msg("BONEYARD"), str(spare))

    def _draw_laid(self, canvas: Canvas, seat: int, place: PublicPlace) -> None:
        (x, y), size, upturned = place.pieces, self.situation.seats[seat].laid, self.upturned
        if upturned and upturned.seat == seat:
            flip = self.timeline.since(upturned.turned_at, motion.FLIP_SECONDS)
            for tile, left in zip(upturned.tiles, spread(x, len(upturned.tiles), 78), strict=True):
                with canvas.at(left, y, squash=motion.flip_width(flip)):
                    if flip < 0.5:
                        pieces.back(canvas, scale=_CLAIM, lit=True)
                    else:
                        pieces.tile(canvas, tile, _CLAIM)
            if upturned.verdict:
                landed = self.timeline.since(upturned.stamped_at, stage.LAND_SECONDS)
                stage.stamp(canvas, upturned.verdict, place.box.cx, place.box.y - 70, 0.45, landed)
        elif size and not self.timeline.in_air(("claim", seat)):
            for left in spread(x, size, 78):
                pieces.back(canvas, left, y, _CLAIM, lit=self._is_accused(seat))
        else:
            canvas.sprite("slot-tile", x, y, 2 * _CLAIM, theme.FINE)
