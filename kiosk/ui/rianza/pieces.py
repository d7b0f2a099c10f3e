"""Rianza's tiles and dice, each drawn about (0, 0)."""

from kiosk.games.rianza.tiles import Roll, Tile
from kiosk.narration.records import Piece
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas, retained
from kiosk.ui.paint.geometry import Box
from kiosk.ui.paint.theme import Font, Palette, Type
from kiosk.ui.table.motion import Tumble

TILE_WIDTH, TILE_HEIGHT = 176, 300
_UPPER, _LOWER, _GLYPH = -72, 85, 0.82
_SMALLEST_WITH_ID, _SMALLEST_WITH_BAND, _SMALLEST_WITH_DETAIL = 0.5, 0.62, 0.7
_SMALLEST_NAMED = 0.41


@retained
def tile(
    canvas: Canvas, tile: Tile, scale: float = 1, lit: bool = False, rimmed: bool = False
) -> None:
    palette = _palette(canvas, lit)
    inks = theme.PALETTES[palette]
    canvas.sprite(f"tile-body-{palette}", scale=scale)
    if rimmed or (lit and palette != "lit"):
        canvas.sprite("tile-rim", scale=scale)
    for number, y in ((tile.t, _UPPER), (tile.s, _LOWER)):
        canvas.sprite(f"spike-{number}-{palette}", 0, y * scale, _GLYPH * scale)
        _count_slots(canvas, number, y, scale, inks)
    _sigma(canvas, tile.s + tile.t, scale, inks)
    name = Type(max(round(26 * scale), 24), Font.BOLD)
    if scale >= _SMALLEST_WITH_ID:
        if scale < _SMALLEST_WITH_BAND:  # the ID stays readable, so it outgrows the printed band
            canvas.fill(Box.around(0, 0, 170 * scale, 25), theme.VOID)
        canvas.text(str(tile), 0, round(name.size * 0.36), name, inks.name, CENTRE, plain=True)
    if canvas.look.detail_rows and scale >= _SMALLEST_WITH_DETAIL:
        fine = Type(round(13 * scale), Font.AUREBESH)
        for words, y in ((f"TILE {tile.t} RIANZA", -126), (f"SERIES {tile.s} 4.5", 137)):
            canvas.text(words, 0, y * scale, fine, inks.fine, CENTRE)


def _palette(canvas: Canvas, lit: bool) -> str:
    """In one hue, steel is as pale as a lit tile; so there, the lit one is dark with a rim."""
    look = canvas.look
    if not lit:
        return look.tile_palette
    return "amber" if look.tile_palette == "steel" and look.screen_rgb else "lit"


def bracket(canvas: Canvas, upper: bool, scale: float) -> None:
    """Corners round one half of a lit tile."""
    box = Box.around(0, round((_UPPER if upper else _LOWER) * scale), 104 * scale, 96 * scale)
    canvas.frame("cursor", box, theme.INK if _palette(canvas, lit=True) == "lit" else theme.WHITE)


@retained
def _count_slots(canvas: Canvas, number: int, y: float, scale: float, inks: Palette) -> None:
    slots = [(x * scale, (y + 32 - 13 * slot) * scale) for slot in range(6) for x in (-68, 68)]
    canvas.scatter("square", slots[: 2 * number], 0.95 * scale, inks.mark)
    canvas.scatter("square", slots[2 * number :], 0.3 * scale, inks.fine)


@retained
def _sigma(canvas: Canvas, total: int, scale: float, inks: Palette) -> None:
    """The pip sum: a grid of twelve marks under the ID."""
    canvas.icon("sigma", -36 * scale, 33 * scale, inks.light, 17 * scale)
    marks = [((11 * column - 18) * scale, y * scale) for y in (28.5, 38) for column in range(6)]
    canvas.scatter("square", marks[:total], 0.72 * scale, inks.light)
    canvas.scatter("square", marks[total:], 0.26 * scale, inks.fine)


def back(canvas: Canvas, x: float = 0, y: float = 0, scale: float = 1, lit: bool = False) -> None:
    palette = _palette(canvas, lit)
    canvas.sprite(f"tile-back-{palette}", x, y, scale)
    if lit and palette != "lit":
        canvas.sprite("tile-rim", x, y, scale)


def boneyard(canvas: Canvas, count: int, x: float, y: float) -> None:
    for level, angle in enumerate((78, 72, 80, 75)[: (count + 2) // 3]):
        with canvas.at(x, y - 7 * level, angle=angle, squash=0.8):
            back(canvas, scale=0.46)


@retained
def die(canvas: Canvas, number: int | None, scale: float = 1, lit: bool = False) -> None:
    palette, ink = ("lit", theme.INK) if lit else ("amber", theme.HOT)
    canvas.sprite(f"die-body-{palette}", scale=scale)
    if number is None:
        return
    if canvas.look.dice_faces == "spike":
        canvas.sprite(f"spike-{number}-{palette}", scale=1.08 * scale)
    elif canvas.look.dice_faces == "numerals":
        numeral = Type(round(100 * scale), Font.BLACK)
        canvas.text(str(number), 0, 36 * scale, numeral, ink, CENTRE, plain=True)
    else:
        canvas.text(
            str(number), 0, 40 * scale, Type(round(140 * scale), Font.AUREBESH), ink, CENTRE
        )


def roll(
    canvas: Canvas,
    numbers: Roll | None,
    x: float,
    y: float,
    scale: float,
    tumbles: tuple[Tumble, ...] = (Tumble(), Tumble()),
) -> None:
    """Both dice, side by side about a point."""
    for side, number, (turn, angle, lift) in zip(
        (-1, 1), numbers or (None, None), tumbles, strict=True
    ):
        with canvas.at(x + side * 94 * scale, y - lift, angle=angle + 5 * side):
            die(canvas, number if turn is None else 1 + turn % 6, scale)


def any_piece(canvas: Canvas, piece: Piece, width: float) -> None:
    """A tile too small for its printed name has it beneath."""
    scale = round(width / TILE_WIDTH, 2)
    if isinstance(piece.thing, int):
        die(canvas, piece.thing, scale)
    elif isinstance(piece.thing, Tile):
        tile(canvas, piece.thing, scale, lit=piece.laid)
        if _SMALLEST_NAMED <= scale < _SMALLEST_WITH_ID:
            y = TILE_HEIGHT * scale / 2 + 30
            canvas.text(
                piece.label, 0, y, Type(20, Font.BOLD), align=CENTRE, room=width, plain=True
            )
