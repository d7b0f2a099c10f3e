"""Illustrations of Hintaro for attract, set-up and the rules. Each is drawn about (0, 0)."""

from kiosk.games.hintaro.dice import CHAZWA_DIE, Face, Pip, Rank, Throw
from kiosk.ui.hintaro import pieces
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas, Icon, Span
from kiosk.ui.paint.geometry import spread
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.pieces import chips

_FACE_NAMES = {
    Face.KULRO_KULRO: ("Kulro-", "Kulro"),
    Face.KULRO: ("Kulro",),
    Face.TUKAR_KULRO: ("Tukar +", "Kulro"),
    Face.TUKAR: ("Tukar",),
    Face.BLANK: ("Blank",),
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
    """All six faces of each die, so that they can be counted."""
    sides = spread(0, len(CHAZWA_DIE), 124)
    canvas.text("THE 6 FACES OF A CHAZWA DIE", 0, -326, theme.HEADING, theme.AMBER, CENTRE)
    for face, x in zip(CHAZWA_DIE, sides, strict=True):
        _die(canvas, face, x, -250, 0.64)
        for line, words in enumerate(_FACE_NAMES[face]):
            canvas.text(words, x, -160 + 28 * line, align=CENTRE)
    canvas.text("THE 6 FACES OF THE HINTARO DIE", 0, -64, theme.HEADING, theme.AMBER, CENTRE)
    for throw, x in zip([throw for throw in Throw for _ in range(2)], sides, strict=True):
        with canvas.at(x, 12):
            pieces.hintaro_die(canvas, throw, 0.64)
        canvas.text(throw.name.title(), x, 104, align=CENTRE)
    for throw, x in ((Throw.HIN, -190), (Throw.TARO, 190)):
        assert throw.cancels
        with canvas.at(x, 0):
            _cancelling(canvas, throw, 226, 0.66)
        crossed = Span(throw.cancels.name, theme.LABEL, theme.HOT)
        cross = Icon("cross", theme.RED, 22)
        canvas.row(x, 330, crossed._replace(text=throw.name), cross, crossed, align=CENTRE)
