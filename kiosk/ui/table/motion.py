"""Things that travel, tumble and swell."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from kiosk.narration.records import Report
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.paint.geometry import Box, Point, ease_out, mix, progress
from kiosk.ui.paint.timeline import Wait
from kiosk.ui.table.regions import TableRegions
from kiosk.ui.widgets import panels

FLIP_SECONDS = 0.26
STAGGER = 0.07  # seconds between one flying piece and the next
_MOST_CHIPS = 7
_BANNER_IN = 0.25
_SETTLE = 0.15
_TURNS_A_SECOND, _CALM_TURNS = 11, 2.5


class Flight(NamedTuple):
    draw: Callable[[Canvas], None]  # about (0, 0)
    start: Point
    end: Point


def fly(flights: Sequence[Flight], seconds: float = 0.32, stagger: float = STAGGER) -> Wait:
    def paint(canvas: Canvas, elapsed: float) -> None:
        for index, (draw, start, end) in enumerate(flights):
            if 0 < (share := progress(elapsed, index * stagger, seconds)) < 1:
                calm = canvas.look.reduced_motion
                eased, alpha = (1, math.sin(share * math.pi)) if calm else (ease_out(share), 1)
                x, y = mix(start[0], end[0], eased), mix(start[1], end[1], eased)
                with canvas.at(x, y, alpha=alpha):
                    draw(canvas)

    return Wait(seconds + stagger * (len(flights) - 1) if flights else 0, paint)


def fly_chips(*payments: tuple[int, Point, Point]) -> Wait:
    """Chips for each (amount, from, to)."""
    flights = [
        Flight(_white if white else _black, start, end)
        for amount, start, end in payments
        for white in ([True] * (amount // 5) + [False] * (amount % 5))[:_MOST_CHIPS]
    ]
    return fly(flights, 0.35, 0.05)


def _white(canvas: Canvas) -> None:
    canvas.sprite("chip-5", scale=0.6)


def _black(canvas: Canvas) -> None:
    canvas.sprite("chip-1", scale=0.6)


class Tumble(NamedTuple):
    """How a die is lying at one instant."""

    turn: int | None = None  # counts the faces that have flashed past; None once it has landed
    angle: float = 0
    lift: float = 0


def tumble(elapsed: float, seconds: float, die: int, *, calm: bool = False) -> Tumble:
    """A die `elapsed` seconds into a tumble of `seconds`, after which it settles.

    A `calm` one, for reduced motion, only changes its face a few times.
    """
    if calm:
        return Tumble(int(elapsed * _CALM_TURNS) * 5 + 3 * die if elapsed < seconds else None)
    spin = 1 if die % 2 else -1
    if elapsed >= seconds:
        return Tumble(None, spin * 9 * (1 - progress(elapsed, seconds, _SETTLE)))
    left = 1 - ease_out(elapsed / seconds)
    bounce = abs(math.sin(elapsed / seconds * 3 * math.pi)) * 44 * (1 - elapsed / seconds)
    return Tumble(int(elapsed * _TURNS_A_SECOND) * 5 + 3 * die, spin * (9 + 540 * left), bounce)


def flip_width(flip: float) -> float:
    """The share of its width that a piece shows as it turns over, with `flip` from 0 to 1."""
    return max(abs(2 * flip - 1), 0.02)


def tumbling(seconds: float) -> Wait:
    """Keeps frames coming, for dice that the board draws itself."""
    return Wait(seconds + _SETTLE, lambda canvas, elapsed: None)


def banner(report: Report, hold: float, logo: str = "") -> Wait:
    """A band across the table, for the moments that matter most."""

    def paint(canvas: Canvas, elapsed: float) -> None:
        band = TableRegions.on(canvas).banner
        shown = ease_out(progress(elapsed, 0, _BANNER_IN))
        grown = 1 if canvas.look.reduced_motion else shown
        canvas.frame("panel-lit", band.part(band.w + 180, round(mix(150, band.h, grown))))
        with canvas.at(band.cx, band.cy - band.h // 8, zoom=mix(1.5, 1, grown), alpha=shown):
            if logo:
                panels.logo(canvas, logo, 0, 0, 1)
            else:
                canvas.write(
                    report.banner,
                    Box.around(0, 0, min(band.w - 60, 1200), 90),
                    theme.BANNER,
                    align=CENTRE,
                )
        with canvas.at(0, 0, alpha=shown):
            canvas.write(
                report.sentence, band.inset(60, 0).band(-105, 76), theme.BODY, theme.WHITE, CENTRE
            )

    return Wait(_BANNER_IN + hold, paint)
