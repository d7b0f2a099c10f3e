"""Illustrations of Rianza for attract, set-up and the rules. Each is drawn about (0, 0)."""

from kiosk.games.rianza.tiles import Roll, Tile, judge
from kiosk.i18n import msg
from kiosk.narration.rianza.lesson import tiles
from kiosk.narration.rianza.pieces import VERDICTS
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas, Icon, Span
from kiosk.ui.paint.geometry import Box, spread
from kiosk.ui.rianza import pieces
from kiosk.ui.table import marks
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.pieces import chips, portrait

_GLYPH_NAMES = (
    msg("0 WILD"),
    msg("1 SPIRE"),
    msg("2 FANGS"),
    msg("3 TRIAD"),
    msg("4 CROSS"),
    msg("5 CROWN"),
    msg("6 BURR"),
)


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
        marks.caption(canvas, _GLYPH_NAMES[number], x, y + 77, 172, theme.LABEL)


def a_round(canvas: Canvas) -> None:
    steps = (msg("1  ANTE & ROLL"), msg("2  CLAIM"), msg("3  WAGER"), msg("4  CHALLENGE"))
    for step, y in zip(steps, spread(0, 4, 176), strict=True):
        canvas.write(step, Box(-330, y - 24, 400, 48), theme.NAME, theme.AMBER)
    pieces.roll(canvas, (3, 5), 190, -264, 0.66)
    with canvas.at(190, -88):
        two_backs(canvas, 0.42)
    chips(canvas, 14, 190, 108, 0.9, 300)
    portrait(canvas, "4Q-2", 190, 264, 0.72)


def _judged(canvas: Canvas, text: str, roll: Roll, x: float, y: float) -> None:
    _row_of(canvas, text, x, y)
    verdict = VERDICTS[judge(tiles(text), roll)]
    marks.mark(canvas, Box.around(x, y + 133, 232, 32), verdict, theme.WHITE, CENTRE, icon_size=24)


def claims(canvas: Canvas) -> None:
    pieces.roll(canvas, (4, 5), 0, -296, 0.66)
    for text, x in (("45", -240), ("02", 0), ("13", 240)):
        _judged(canvas, text, (4, 5), x, -104)
    for text, x in (("14 56", -170), ("14 46", 170)):
        _judged(canvas, text, (4, 5), x, 184)


def wagers(canvas: Canvas) -> None:
    canvas.sprite("table-disc", 0, -110, 0.68)
    chips(canvas, 20, 0, -110, 1.3, 520)
    marks.caption(canvas, msg("Your 20 credits at the start"), 0, 1)
    for value, x, words in ((5, -150, msg("White: 5 cr")), (1, 150, msg("Black: 1 cr"))):
        canvas.sprite(f"chip-{value}", x, 160, 1.2)
        marks.caption(canvas, words, x, 261, 280)


def challenges(canvas: Canvas) -> None:
    for y, claim, title, caption in (
        (-170, "14 56", msg("ROLL 4+5: TRUE"), msg("The challenger takes all four")),
        (190, "11 23", msg("ROLL 4+5: BLUFF"), msg("The claimant takes all four")),
    ):
        marks.caption(canvas, title, 0, y - 135, style=theme.HEADING, ink=theme.AMBER)
        _row_of(canvas, claim, -170, y)
        canvas.text("+", 0, y + 16, theme.FIGURE, align=CENTRE)
        for x in spread(170, 2, 128):
            pieces.back(canvas, x, y, 0.66)
        marks.caption(canvas, caption, 0, y + 137)


def notation(canvas: Canvas) -> None:
    with canvas.at(-170, 0):
        pieces.tile(canvas, Tile(4, 5), 1.9)
    for y, icon, label in (
        (-137, "", msg("T = 5, on top")),
        (0, "", msg("ID: S4T5")),
        (63, "sigma", "= 4 + 5 = 9"),
        (161, "", msg("S = 4, below")),
    ):
        canvas.fill(Box(10, y - 1, 50, 2), theme.HOT)
        icons = [Icon(icon, theme.WHITE, 24)] if icon else []
        canvas.line(Box(76, y - 20, 290, 40), *icons, Span(label, theme.BODY, theme.WHITE))
