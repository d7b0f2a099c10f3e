"""Chips and portraits, which every game uses."""

import math

from kiosk.games.cast import Droid
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import Canvas, retained
from kiosk.ui.paint.geometry import spread

_STACK = 5  # chips high
_JOGS = (0, 2, -1, 1, -2)


def whites_and_blacks(amount: int) -> tuple[int, int]:
    """White 5s and black 1s, as the standard buy-in of 20 is two and ten."""
    whites = min(amount // 5, max(2, math.ceil((amount - 10) / 5)))
    return whites, amount - 5 * whites


@retained
def chips(canvas: Canvas, amount: int, x: float, y: float, scale: float, room: float) -> None:
    """Stacks worth `amount`, standing side by side on (x, y)."""
    stacks = [
        (value, min(_STACK, count - first))
        for value, count in zip((5, 1), whites_and_blacks(amount), strict=True)
        for first in range(0, count, _STACK)
    ]
    pitch = min(104 * scale, (room - 100 * scale) / max(len(stacks) - 1, 1))
    for (value, height), left in zip(stacks, spread(x, len(stacks), pitch), strict=True):
        for level in range(height):
            place = (left + _JOGS[level] * scale, y - 12 * level * scale)
            canvas.sprite(f"chip-{value}-slant", *place, scale)


def portrait_name(name: str) -> str:
    return name.lower() if name in set(Droid) else "guest"


@retained
def portrait(canvas: Canvas, name: str, x: float, y: float, scale: float, lit: bool = True) -> None:
    if lit:
        canvas.sprite("halo", x, y, scale * 0.95)
    canvas.sprite(portrait_name(name), x, y, scale, theme.UNTINTED if lit else (0.4, 0.4, 0.4))


def pulse_eyes(canvas: Canvas, name: str, x: float, y: float, scale: float, level: float) -> None:
    """Dim a portrait's eyes by `level`, from 0 to 1."""
    canvas.sprite(f"{portrait_name(name)}-eyes", x, y, scale, theme.LINE, level * 0.9)


def temper(name: str) -> str:
    """A droid's one word, or nothing for a human."""
    return Droid(name).name.title() if name in set(Droid) else ""
