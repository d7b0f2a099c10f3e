"""The Circuit's tokens: favours on their coasters, and twists in their doorways."""

from kiosk.games.terms import Favour, Twist
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import Canvas, retained

_FULL_SIZE = 160  # across a coaster or a doorway


@retained
def coaster(
    canvas: Canvas, favour: Favour | None, x: float, y: float, size: float, lit: bool = False
) -> None:
    """With no favour, it is the place where one will go."""
    if favour is None:
        canvas.sprite("button-idle", x, y, size / 62, theme.FINE)
        return
    scale, state = size / _FULL_SIZE, "-lit" * lit
    canvas.sprite(f"coaster{state}", x, y, scale)
    canvas.sprite(f"favour-{favour}{state}", x, y, scale)


@retained
def doorway(canvas: Canvas, twist: Twist, x: float, y: float, size: float) -> None:
    scale = size / _FULL_SIZE
    canvas.sprite("doorway", x, y, scale)
    canvas.sprite(f"twist-{twist}", x, y + 6 * scale, scale)
