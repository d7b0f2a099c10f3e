"""A tile and a roll, for the live preview in Table Options."""

from kiosk.games.rianza import Tile
from kiosk.i18n import msg
from kiosk.ui.kit.option_rows import DEV_TOOLS, TABLE_OPTIONS
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.geometry import Box, Shape
from kiosk.ui.paint.regions import Regions
from kiosk.ui.rianza import pieces
from kiosk.ui.table.marks import caption
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.rows import label_of

_OPTIONS = {option.field: option for option in (*TABLE_OPTIONS, *DEV_TOOLS)}
_ROOM = 440


class _Places(Regions):
    """From the middle of the preview."""

    tile, roll = (0, -142), (0, 194)
    motto = Box(-240, 350, 480, 66)


class _Upright(_Places, shape=Shape.UPRIGHT):
    tile, roll = (-240, -42), (240, 0)
    motto = Box(-500, 226, 1000, 66)


def sampler(canvas: Canvas) -> None:
    look, at = canvas.look, _Places.on(canvas)
    palette = label_of(_OPTIONS["tile_palette"], look.tile_palette)
    detailed = msg("{palette}, detail rows on", palette=palette)
    words = detailed if look.detail_rows else msg("{palette}, detail rows off", palette=palette)
    with canvas.at(*at.tile):
        pieces.tile(canvas, Tile(4, 5), 1.26)
        caption(canvas, words, 0, 233, _ROOM, ink=theme.DIM)
    faces = label_of(_OPTIONS["dice_faces"], look.dice_faces)
    with canvas.at(*at.roll):
        canvas.sprite("table-disc", 0, 44, 0.42)
        pieces.roll(canvas, (4, 5), 0, 0, 0.82)
        caption(canvas, msg("{faces}: 4 and 5", faces=faces), 0, 129, _ROOM)
    panels.rule(canvas, at.motto, at.motto.y)
    caption(canvas, msg("Claim. Bluff. Call Decio."), *at.motto.centre, _ROOM, theme.LABEL)
