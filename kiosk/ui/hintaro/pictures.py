"""Illustrations of Hintaro for attract, set-up and the rules. Each is drawn about (0, 0)."""

from kiosk.games.hintaro.dice import CHAZWA_DIE, Face, Pip, Throw
from kiosk.i18n import msg
from kiosk.narration.hintaro.pieces import FACES, PIPS, THROWS
from kiosk.narration.hintaro.situation import rankings
from kiosk.ui.hintaro import pieces
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas, Icon, Paragraph, Span
from kiosk.ui.paint.geometry import Box, spread
from kiosk.ui.table.marks import caption
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.pieces import chips

_FACE_NAMES = FACES | {
    Face.KULRO_KULRO: msg("Kulro-\nKulro"),
    Face.TUKAR_KULRO: msg("Tukar +\nKulro"),
}


def emblem(canvas: Canvas, lift: float) -> None:
    canvas.sprite("cube-chazwa-1", -176, 56, 0.62)
    canvas.sprite("cube-chazwa-2", 176, 56, 0.62)
    chips(canvas, 15, 0, 150, 0.8, 200)
    canvas.sprite("cube-hintaro", 0, -92 - lift, 0.74)


def two_cubes(canvas: Canvas) -> None:
    canvas.sprite("cube-chazwa-1", -62, 0, 0.4)
    canvas.sprite("cube-chazwa-2", 62, 0, 0.4)


def shared_cube(canvas: Canvas) -> None:
    canvas.sprite("cube-hintaro", 0, 0, 0.46)


def _die(
    canvas: Canvas, face: Face, x: float, y: float, scale: float, cancelled: Pip | None = None
) -> None:
    with canvas.at(x, y):
        pieces.chazwa(canvas, face, scale, cancelled)
        if cancelled:
            pieces.badge(canvas, cancelled, scale)


def two_dice(canvas: Canvas) -> None:
    for face, x in ((Face.TUKAR_KULRO, -120), (Face.KULRO, 120)):
        _die(canvas, face, x, 0, 1.25)


def _cancelling(canvas: Canvas, throw: Throw, y: float, scale: float) -> None:
    with canvas.at(-140 * scale, y):
        pieces.hintaro_die(canvas, throw, scale)
    panels.arrow(canvas, 0, y, 0)
    _die(canvas, Face.TUKAR_KULRO, 140 * scale, y, scale, throw.cancels)


def a_throw(canvas: Canvas) -> None:
    _cancelling(canvas, Throw.HIN, 0, 1.1)


def cancelling(canvas: Canvas) -> None:
    for throw, y, words in (
        (Throw.HIN, -190, msg("HIN CANCELS ONE TUKAR")),
        (Throw.TARO, 160, msg("TARO CANCELS ONE KULRO")),
    ):
        _cancelling(canvas, throw, y, 1.2)
        caption(canvas, words, 0, y + 151, style=theme.HEADING, ink=theme.WHITE)


def _ladder(canvas: Canvas, pitch: float, scale: float, *, named: bool) -> None:
    ranks = rankings(exact=True).ranks
    for place, (rank, y) in enumerate(zip(ranks, spread(0, len(ranks), pitch), strict=True), 1):
        x = -330 if named else -190
        canvas.text(str(place), x, y + 16, theme.FIGURE, theme.DIM, CENTRE)
        if named:
            canvas.write(rank.name, Box(x + 44, y - 20, 296, 40), theme.LEAD, theme.WHITE)
        pieces.symbols(canvas, rank.glyphs, 10 if named else x + 60, y, scale)


def ranks_in_brief(canvas: Canvas) -> None:
    _ladder(canvas, 80, 0.6, named=False)


def ranks(canvas: Canvas) -> None:
    _ladder(canvas, 160, 0.68, named=True)


def overview(canvas: Canvas) -> None:
    with canvas.at(0, -90):
        emblem(canvas, 0)
    chips(canvas, 20, 0, 240, 1, 500)
    caption(canvas, msg("The standard buy-in: 2 white and 10 black"), 0, 317)


def dice_key(canvas: Canvas) -> None:
    """All six faces of each die, so that they can be counted."""
    sides = spread(0, len(CHAZWA_DIE), 124)
    caption(canvas, msg("THE 6 FACES OF A CHAZWA DIE"), 0, -335, 720, theme.HEADING, theme.AMBER)
    for face, x in zip(CHAZWA_DIE, sides, strict=True):
        _die(canvas, face, x, -250, 0.64)
        name = Paragraph(_FACE_NAMES[face], leading=7 / 6)
        canvas.flow(Box(x - 59, -183, 118, 56), name, align=CENTRE)
    caption(canvas, msg("THE 6 FACES OF THE HINTARO DIE"), 0, -73, 720, theme.HEADING, theme.AMBER)
    for throw, x in zip([throw for throw in Throw for _ in range(2)], sides, strict=True):
        with canvas.at(x, 12):
            pieces.hintaro_die(canvas, throw, 0.64)
        caption(canvas, THROWS[throw], x, 95, 118)
    for throw, x in ((Throw.HIN, -190), (Throw.TARO, 190)):
        assert throw.cancels
        with canvas.at(x, 0):
            _cancelling(canvas, throw, 226, 0.66)
        crossed = Span(PIPS[throw.cancels].upper(), theme.LABEL, theme.HOT)
        cross = Icon("cross", theme.RED, 22)
        thrown = crossed._replace(text=THROWS[throw].upper())
        canvas.line(Box.around(x, 321, 360, 32), thrown, cross, crossed, align=CENTRE)
