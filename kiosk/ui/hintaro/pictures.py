"""Illustrations of Hintaro for attract, set-up and the rules. Each is drawn about (0, 0)."""

from kiosk.games.hintaro.dice import Face, Pip, Rank, Throw
from kiosk.ui.hintaro import pieces
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.paint.geometry import spread
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.pieces import chips

_FACE_NAMES = ("2 Kulro", "Kulro", "One each", "Tukar", "Blank x2")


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
    for throw, y in ((Throw.HIN, -190), (Throw.TARO, 160)):
        assert throw.cancels
        _cancelling(canvas, throw, y, 1.2)
        caption = f"{throw.name} CANCELS ONE {throw.cancels.name}"
        canvas.text(caption, 0, y + 160, theme.HEADING, theme.WHITE, CENTRE)


def _ladder(canvas: Canvas, pitch: float, scale: float, *, named: bool) -> None:
    for rank, y in zip(Rank, spread(0, len(Rank), pitch), strict=True):
        x = -330 if named else -190
        canvas.text(str(rank.value), x, y + 16, theme.FIGURE, theme.DIM, CENTRE)
        if named:
            canvas.text(pieces.RANK_NAMES[rank], x + 44, y + 11, theme.LEAD, theme.WHITE)
        pieces.symbols(canvas, rank, 10 if named else x + 60, y, scale)


def ranks_in_brief(canvas: Canvas) -> None:
    _ladder(canvas, 80, 0.6, named=False)


def ranks(canvas: Canvas) -> None:
    _ladder(canvas, 160, 0.68, named=True)


def overview(canvas: Canvas) -> None:
    with canvas.at(0, -90):
        emblem(canvas, 0)
    chips(canvas, 20, 0, 240, 1, 500)
    canvas.text("The standard buy-in: 2 white and 10 black", 0, 326, align=CENTRE)


def dice_key(canvas: Canvas) -> None:
    canvas.text("YOUR CHAZWA DICE", 0, -322, theme.HEADING, theme.AMBER, CENTRE)
    for face, name, x in zip(Face, _FACE_NAMES, spread(0, len(Face), 146), strict=True):
        _die(canvas, face, x, -236, 0.72)
        canvas.text(name, x, -134, align=CENTRE)
    canvas.text("THE SHARED HINTARO DIE", 0, -70, theme.HEADING, theme.AMBER, CENTRE)
    for throw, x in zip(Throw, spread(0, len(Throw), 200), strict=True):
        with canvas.at(x, 14):
            pieces.hintaro_die(canvas, throw, 0.72)
        canvas.text(f"{throw.name.title()} x2", x, 116, align=CENTRE)
    for throw, x in ((Throw.HIN, -190), (Throw.TARO, 190)):
        assert throw.cancels
        with canvas.at(x, 0):
            _cancelling(canvas, throw, 232, 0.66)
        canvas.text(f"{throw.name} cancels {throw.cancels.name}", x, 334, align=CENTRE)
