"""Hintaro's dice and symbols, each drawn about (0, 0)."""

from kiosk.games.hintaro.dice import Face, Pip, Throw
from kiosk.narration.records import Piece
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas, retained
from kiosk.ui.paint.geometry import Box, Point


def pip_place(face: Face, pip: Pip) -> tuple[Point, float]:
    """Where the first such pip lies on a full-size die, and its scale."""
    return _pip_places(face)[face.pips.index(pip)]


def _pip_places(face: Face) -> list[tuple[Point, float]]:
    return [((0, 0), 0.94)] if len(face.pips) == 1 else [((-26, -26), 0.63), ((26, 26), 0.63)]


@retained
def chazwa(
    canvas: Canvas, face: Face | None, scale: float = 1, cancelled: Pip | None = None
) -> None:
    """A Chazwa die. With no face, it is hidden under its cup."""
    canvas.sprite("die-body-amber", scale=scale)
    if face is None:
        canvas.sprite("icon-ring", scale=1.9 * scale, color=theme.LINE)
        style = theme.Type(max(round(68 * scale), 24), theme.Font.BLACK)
        canvas.text("?", 0, 24 * scale, style, theme.FINE, CENTRE, plain=True)
        return
    struck = face.pips.index(cancelled) if cancelled else None
    for index, (pip, ((x, y), size)) in enumerate(zip(face.pips, _pip_places(face), strict=False)):
        if index == struck:
            canvas.sprite(f"{pip.value}-tinted", x * scale, y * scale, size * scale, theme.RED)
            canvas.fill(
                Box.around(x * scale, y * scale, 112 * size * scale, max(4 * scale, 3)), theme.WHITE
            )
        else:
            canvas.sprite(f"{pip.value}-amber", x * scale, y * scale, size * scale)


def badge(canvas: Canvas, pip: Pip, scale: float, pop: float = 1) -> None:
    """Names the cancelled symbol, on the corner of a die of this scale."""
    canvas.sprite(f"badge-{pip.value}", 62 * scale, -80 * scale, max(0.63 * scale, 0.46) * pop)


@retained
def hintaro_die(canvas: Canvas, throw: Throw | None, scale: float = 1) -> None:
    canvas.sprite("die-body-lit", scale=scale)
    if throw and throw.cancels:
        canvas.sprite(f"{throw.value}-tinted", scale=1.08 * scale, color=theme.INK)


def symbols(canvas: Canvas, glyphs: tuple[str, ...], x: float, y: float, scale: float) -> None:
    """A rank's pips in a row that starts at `x`."""
    for index, glyph in enumerate(glyphs):
        canvas.sprite(f"{glyph}-amber", x + (52 + 126 * index) * scale, y, scale)


def any_piece(canvas: Canvas, piece: Piece, width: float) -> None:
    assert isinstance(piece.thing, Face)
    chazwa(canvas, piece.thing, round(width / 176, 2))
