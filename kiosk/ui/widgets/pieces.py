"""Chips and portraits, which every game uses."""

import math
from enum import StrEnum

from kiosk.cabinet.play.setup import PORTRAITS, UNNAMED
from kiosk.games.cast import Droid
from kiosk.i18n import msg
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import Canvas, retained
from kiosk.ui.paint.geometry import spread

_STACK = 5  # chips high
_JOGS = (0, 2, -1, 1, -2)
_FACES = {*Droid, *map(str.upper, PORTRAITS)}
_TEMPERS: dict[str, str] = {
    Droid.STEADY: msg("Steady"),
    Droid.AGGRESSIVE: msg("Aggressive"),
    Droid.LOOSE: msg("Loose"),
    Droid.CAUTIOUS: msg("Cautious"),
    Droid.CHAMPION: msg("Champion"),
}
_LARGEST_HALO = 1.7  # a close-up has a light of its own, and a halo that large is slow to draw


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


class Mood(StrEnum):
    IDLE = ""
    THINKING = "-thinking"
    GLOATING = "-gloating"
    HURT = "-hurt"
    BEATEN = "-beaten"
    TELL = "-tell"


def portrait_name(canvas: Canvas, face: str, mood: Mood = Mood.IDLE) -> str:
    """The sprite for a droid's name or a guest's portrait. One that lacks the mood stays idle."""
    nearest = (f"{face.lower()}{mood}", face.lower()) if face.upper() in _FACES else ()
    return next((name for name in nearest if name in canvas.artwork.sprites), "p1")


@retained
def portrait(
    canvas: Canvas,
    face: str,
    x: float,
    y: float,
    scale: float,
    lit: bool = True,
    mood: Mood = Mood.IDLE,
) -> None:
    if lit and scale <= _LARGEST_HALO:
        canvas.sprite("halo", x, y, scale * 0.95)
    tint = theme.UNTINTED if lit else (0.4, 0.4, 0.4)
    canvas.sprite(portrait_name(canvas, face, mood), x, y, scale, tint)


def pulse_eyes(
    canvas: Canvas,
    face: str,
    x: float,
    y: float,
    scale: float,
    level: float,
    mood: Mood = Mood.IDLE,
) -> None:
    """Dim an idle or thinking portrait's eyes by `level`, from 0 to 1."""
    eyes = f"{portrait_name(canvas, face, mood)}-eyes"
    canvas.sprite(eyes, x, y, scale, theme.RAISED, level)


def shown_name(name: str) -> str:
    """The one player at a table has no name, and is called by a word."""
    return msg("YOU") if name == UNNAMED else name


def temper(name: str) -> str:
    """A droid's one word, or nothing for a human."""
    return _TEMPERS.get(name, "")
