"""The red flash that finds the exact pip which a throw cancels."""

import math
from typing import NamedTuple

from kiosk.games.hintaro.dice import Face, Pip
from kiosk.ui.hintaro import pieces
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.geometry import Box, Point, ease_out, mix, progress

_BEAM, _CLOSE, _PULSE, _POP = 0.12, 0.24, 0.4, 0.16
STRUCK_AT = _BEAM + _CLOSE
_BADGE_AT = STRUCK_AT + 2 * _PULSE
SECONDS = _BADGE_AT + _POP
_BEAM_LAYERS = (
    (16, theme.RED, 0.12),
    (9, theme.RED, 0.3),
    (5, theme.RED, 0.8),
    (2, theme.WHITE, 0.8),
)


class Target(NamedTuple):
    face: Face
    pip: Pip
    centre: Point
    scale: float


def draw(canvas: Canvas, target: Target, source: Point, elapsed: float) -> None:
    """One target, `elapsed` seconds after its beam left the Hintaro die."""
    (x, y), scale = target.centre, target.scale
    (across, down), size = pieces.pip_place(target.face, target.pip)
    aim = (x + across * scale, y + down * scale)
    calm = canvas.look.reduced_motion
    if 0 < elapsed < STRUCK_AT + _PULSE:
        _beam(canvas, source, aim, 1 if calm else progress(elapsed, 0, _BEAM))
    if _BEAM < elapsed < SECONDS:
        closed = ease_out(progress(elapsed, _BEAM, _CLOSE))
        glow = 0.7 + 0.3 * math.cos(max(elapsed - STRUCK_AT, 0) / _PULSE * math.tau)
        zoom, glow = (1, 1) if calm else (mix(2.4, 1, closed), glow)
        canvas.sprite("reticle", *aim, size * scale * zoom, alpha=closed * glow)
        brackets = Box.around(x, y + 7 * scale, 184 * scale + 12, 198 * scale + 12)
        canvas.frame("cursor", brackets, theme.RED, glow)
    if elapsed > _BADGE_AT:
        pop = 1 if calm else ease_out(progress(elapsed, _BADGE_AT, _POP))
        with canvas.at(x, y):
            pieces.badge(canvas, target.pip, scale, pop)


def _beam(canvas: Canvas, start: Point, end: Point, reach: float) -> None:
    across, down = end[0] - start[0], end[1] - start[1]
    clear = 76  # of the Hintaro die's own face
    length = (math.hypot(across, down) - clear) * reach
    with canvas.at(*start, angle=math.degrees(math.atan2(down, across))):
        for width, color, alpha in _BEAM_LAYERS:
            canvas.fill(Box(clear, -width / 2, length, width), color, alpha)
