"""Illustrations of Rianza for attract, set-up and the rules. Each is drawn about (0, 0)."""

from kiosk.games.rianza.tiles import Roll, Tile, judge
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas, Icon, Span
from kiosk.ui.paint.geometry import Box, spread
from kiosk.ui.rianza import pieces
from kiosk.ui.rianza.narration import VERDICT_ICONS
from kiosk.ui.rianza.scenes import tiles
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.pieces import chips, portrait

_GLYPH_NAMES = ("WILD", "SPIRE", "FANGS", "TRIAD", "CROSS", "CROWN", "BURR")


def emblem(canvas: Canvas, lift: float) -> None:
    for side, tile in zip((-1, 1), tiles("03 26"), strict=True):
        with canvas.at(192 * side, 0, angle=9 * side):
            pieces.tile(canvas, tile, 0.92)
    with canvas.at(0, -30 - lift):
        pieces.tile(canvas, Tile(4, 5), 1.06, lit=True)


def two_backs(canvas: Canvas, scale: float = 0.46) -> None:
    for side in (-1, 1):
        with canvas.at(116 * scale * side, 0, angle=7 * side):
            pieces.back(canvas, scale=scale)


def two_dice(canvas: Canvas) -> None:
    pieces.roll(canvas, (4, 5), 0, 0, 0.58)


def _row_of(canvas: Canvas, text: str, x: float, y: float, scale: float = 0.66) -> None:
    shown = tiles(text)
    for tile, centre in zip(shown, spread(x, len(shown), 194 * scale), strict=True):
        with canvas.at(centre, y):
            pieces.tile(canvas, tile, scale)


def _caption(canvas: Canvas, text: str, x: float, y: float) -> None:
    canvas.text(text, x, y, align=CENTRE)


def match_the_roll(canvas: Canvas) -> None:
    pieces.roll(canvas, (4, 5), 0, -104, 0.58)
    _row_of(canvas, "14 25", 0, 70)


def face_down(canvas: Canvas) -> None:
    two_backs(canvas, 0.9)


def decio(canvas: Canvas) -> None:
    panels.logo(canvas, "decio", 0, -60, 0.66)
    chips(canvas, 20, 0, 120, 1, 400)


def glyphs(canvas: Canvas) -> None:
    _row_of(canvas, "00 02 45", 0, -190, 1)
    for number, x in enumerate((*spread(0, 4, 180), *spread(0, 3, 180))):
        y = 70 if number < 4 else 240
        canvas.sprite(f"spike-{number}-amber", x, y, 0.9)
        canvas.text(f"{number} {_GLYPH_NAMES[number]}", x, y + 86, theme.LABEL, align=CENTRE)


def a_round(canvas: Canvas) -> None:
    steps = ("1  ANTE & ROLL", "2  CLAIM", "3  WAGER", "4  CHALLENGE")
    for step, y in zip(steps, spread(0, 4, 176), strict=True):
        canvas.text(step, -330, y + 12, theme.NAME, theme.AMBER)
    pieces.roll(canvas, (3, 5), 190, -264, 0.66)
    with canvas.at(190, -88):
        two_backs(canvas, 0.42)
    chips(canvas, 14, 190, 108, 0.9, 300)
    portrait(canvas, "4Q-2", 190, 264, 0.72)


def _judged(canvas: Canvas, text: str, roll: Roll, x: float, y: float) -> None:
    verdict = judge(tiles(text), roll)
    _row_of(canvas, text, x, y)
    name = Span(verdict.value.upper(), theme.LABEL, theme.WHITE)
    canvas.row(x, y + 142, Icon(VERDICT_ICONS[verdict], theme.WHITE, 24), name, align=CENTRE)


def claims(canvas: Canvas) -> None:
    pieces.roll(canvas, (4, 5), 0, -296, 0.66)
    for text, x in (("45", -240), ("02", 0), ("13", 240)):
        _judged(canvas, text, (4, 5), x, -104)
    for text, x in (("14 56", -170), ("14 46", 170)):
        _judged(canvas, text, (4, 5), x, 184)


def wagers(canvas: Canvas) -> None:
    canvas.sprite("table-disc", 0, -110, 0.68)
    chips(canvas, 20, 0, -110, 1.3, 520)
    _caption(canvas, "Your 20 credits at the start", 0, 10)
    for value, x in ((5, -150), (1, 150)):
        canvas.sprite(f"chip-{value}", x, 160, 1.2)
        _caption(canvas, f"{'White' if value == 5 else 'Black'}: {value} cr", x, 270)


def challenges(canvas: Canvas) -> None:
    for y, claim, title, caption in (
        (-170, "14 56", "TRUE", "The challenger takes all four"),
        (190, "11 23", "BLUFF", "The claimant takes all four"),
    ):
        canvas.text(f"ROLL 4+5: {title}", 0, y - 126, theme.HEADING, theme.AMBER, CENTRE)
        _row_of(canvas, claim, -170, y)
        canvas.text("+", 0, y + 16, theme.FIGURE, align=CENTRE)
        for x in spread(170, 2, 128):
            pieces.back(canvas, x, y, 0.66)
        _caption(canvas, caption, 0, y + 146)


def notation(canvas: Canvas) -> None:
    with canvas.at(-170, 0):
        pieces.tile(canvas, Tile(4, 5), 1.9)
    for y, icon, label in (
        (-137, "", "T = 5, on top"),
        (0, "", "ID: S4T5"),
        (63, "sigma", "= 4 + 5 = 9"),
        (161, "", "S = 4, below"),
    ):
        canvas.fill(Box(10, y - 1, 50, 2), theme.HOT)
        icons = [Icon(icon, theme.WHITE, 24)] if icon else []
        canvas.row(76, y + 10, *icons, Span(label, theme.BODY, theme.WHITE))
