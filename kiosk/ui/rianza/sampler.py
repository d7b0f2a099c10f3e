"""A tile and a roll, for the live preview in Table Options."""

from kiosk.games.rianza import Tile
from kiosk.ui.kit.option_rows import TABLE_OPTIONS
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.paint.geometry import Box
from kiosk.ui.rianza import pieces
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.rows import label_of


def sampler(canvas: Canvas) -> None:
    look = canvas.look
    with canvas.at(0, -142):
        pieces.tile(canvas, Tile(4, 5), 1.26)
    detail = f"{look.tile_palette.title()}, detail rows {'on' if look.detail_rows else 'off'}"
    canvas.text(detail, 0, 100, color=theme.DIM, align=CENTRE)
    canvas.sprite("table-disc", 0, 238, 0.42)
    pieces.roll(canvas, (4, 5), 0, 194, 0.82)
    canvas.text(f"{label_of(TABLE_OPTIONS[0], look.dice_faces)}: 4 and 5", 0, 332, align=CENTRE)
    panels.rule(canvas, Box.around(0, 0, 480, 760), 350)
    canvas.text("Claim. Bluff. Call Decio.", 0, 392, theme.LABEL, align=CENTRE)
