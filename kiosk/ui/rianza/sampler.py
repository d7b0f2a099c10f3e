"""A tile and a roll, for the live preview in Table Options."""

from kiosk.games.rianza import Tile
from kiosk.i18n import msg
from kiosk.ui.kit.option_rows import DEV_TOOLS, TABLE_OPTIONS
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.geometry import Box
from kiosk.ui.rianza import pieces
from kiosk.ui.table.marks import caption
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.rows import label_of

_OPTIONS = {option.field: option for option in (*TABLE_OPTIONS, *DEV_TOOLS)}
_ROOM = 440


def sampler(canvas: Canvas) -> None:
    look = canvas.look
    with canvas.at(0, -142):
        pieces.tile(canvas, Tile(4, 5), 1.26)
    palette = label_of(_OPTIONS["tile_palette"], look.tile_palette)
    detailed = msg("{palette}, detail rows on", palette=palette)
    words = detailed if look.detail_rows else msg("{palette}, detail rows off", palette=palette)
    caption(canvas, words, 0, 91, _ROOM, ink=theme.DIM)
    canvas.sprite("table-disc", 0, 238, 0.42)
    pieces.roll(canvas, (4, 5), 0, 194, 0.82)
    faces = label_of(_OPTIONS["dice_faces"], look.dice_faces)
    caption(canvas, msg("{faces}: 4 and 5", faces=faces), 0, 323, _ROOM)
    panels.rule(canvas, Box.around(0, 0, 480, 760), 350)
    caption(canvas, msg("Claim. Bluff. Call Decio."), 0, 383, _ROOM, theme.LABEL)
