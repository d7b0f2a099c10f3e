"""The strip along the bottom that says what each button does now. Its cells never move."""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

from kiosk.hw.controls import DIRECTIONS, Control
from kiosk.i18n import joined, msg
from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas, retained
from kiosk.ui.paint.geometry import Box, Shape
from kiosk.ui.paint.regions import Page, Regions, UprightPage

_BUTTONS, _PILLS = (Control.A, Control.B, Control.C), (Control.START, Control.MENU)
_EDGE = 40  # no divider stands this near the side
_ARROWS = {
    Control.UP: (0, -1, -90),
    Control.DOWN: (0, 1, 90),
    Control.LEFT: (-1, 0, 180),
    Control.RIGHT: (1, 0, 0),
}


class _Regions(Regions):
    stick, _, plays = Page.strip.across(352, ..., 240)
    cells = tuple(Page.strip.pad(352).across(330, 300, 310, 190, 198))  # A, B, C, START and MENU


class _Upright(_Regions, shape=Shape.UPRIGHT):
    upper, lower = UprightPage.strip.down(..., ...)
    stick, start, menu, plays = lower.across(..., 210, 210, 250)
    cells = (*upper.pad(16).across(..., ..., ...), start, menu)


class PlaysPlate(NamedTuple):
    plays: int | None  # None on free play
    change: str


def draw(
    canvas: Canvas,
    labels: Mapping[Control, str],
    key_for: Callable[[Control], str],
    pressed: Control | None,
    plate: PlaysPlate,
) -> None:
    at = _Regions.on(canvas)
    _ground(canvas)
    live = tuple(control for control in DIRECTIONS if labels.get(control))
    label = labels.get(Control.LEFT) or (labels[live[0]] if live else "")
    _stick(canvas, at.stick, live, label, pressed if pressed in live else None)
    for control, box in zip(_BUTTONS + _PILLS, at.cells, strict=True):
        cell = _button if control in _BUTTONS else _pill
        cell(canvas, box, control, labels.get(control, ""), key_for(control), pressed is control)
    _plays(canvas, at.plays, plate)


@retained
def _ground(canvas: Canvas) -> None:
    canvas.frame("strip", Page.on(canvas).strip.pad(-2, 0, -2, -34))
    for cell in _Regions.on(canvas).cells:
        if cell.x > _EDGE:
            canvas.fill(Box(cell.x - 1, cell.y + 20, 2, 58), theme.LINE)


def _dash(canvas: Canvas, x: float, y: float) -> None:
    canvas.fill(Box(x, y, 28, 3), theme.LINE)


@retained
def _stick(
    canvas: Canvas, box: Box, live: tuple[Control, ...], label: str, pressed: Control | None
) -> None:
    knob, words = box.pad(22, 2, 8).across(100, ...)
    canvas.icon("dot", *knob.centre, theme.AMBER if live else theme.LINE, 18)
    for control, (across, down, angle) in _ARROWS.items():
        x, y = knob.cx + 24 * across, knob.cy + 24 * down
        with canvas.at(x, y, angle=angle):
            if control in live:
                canvas.icon("arrow", 0, 0, theme.WHITE if control is pressed else theme.AMBER, 23)
            else:
                canvas.icon("arrow-hollow", 0, 0, theme.LINE, 21)
        if control in live:
            canvas.hotspot(Box.around(x + 6 * across, y + 6 * down, 32, 32), control)
    if label:
        canvas.write(label, words, theme.LABEL)
    else:
        _dash(canvas, words.x, box.cy)


@retained
def _button(canvas: Canvas, box: Box, control: Control, label: str, key: str, down: bool) -> None:
    face, words = box.pad(12, 2, 4).across(80, ...)
    if label:
        canvas.sprite("button-lit" if control is Control.A else "button", *face.centre)
        if down:
            canvas.icon("dot", *face.centre, theme.WHITE, 54)
        canvas.write(label, words, theme.LABEL, theme.WHITE if control is Control.A else theme.HOT)
        canvas.hotspot(box, control)
    else:
        canvas.sprite("button-idle", *face.centre, color=theme.LINE)
        _dash(canvas, words.x + 4, box.cy)
    name, ink = key or control.upper(), theme.INK if label else theme.LINE
    canvas.text(name, face.cx, face.cy + 11, theme.LEAD, ink, CENTRE, room=44, plain=True)


@retained
def _pill(canvas: Canvas, box: Box, control: Control, label: str, key: str, down: bool) -> None:
    face, words = box.pad(5, 13, 5, 7).down(36, ..., gap=6)
    name = f"{control.upper()}: {key}" if key and label else control.upper()
    if label:
        width = min(max(132, metrics.width(name, theme.LABEL) + 24), 182)
        canvas.frame("pill", face.part(width, 36), theme.WHITE if down else theme.AMBER)
        canvas.write(label, words, theme.LABEL, align=CENTRE)
        canvas.hotspot(box, control)
    else:
        canvas.sprite("pill-idle", *face.centre, color=theme.LINE)
        _dash(canvas, box.cx - 14, words.cy - 2)
    ink = theme.INK if label else theme.LINE
    canvas.write(name, face.part(170, 36), theme.LABEL, ink, CENTRE, plain=bool(key))


@retained
def _plays(canvas: Canvas, cell: Box, plate: PlaysPlate) -> None:
    box = cell.pad(4, 2, 40).inset(0, 12 if plate.change else 16)
    canvas.frame("plate-white", box)
    if plate.plays is None:
        canvas.write(msg("FREE PLAY"), box.inset(8, 4), theme.LABEL, align=CENTRE, plain=True)
        return
    count, line = str(min(plate.plays, 999)), box.pad(16, 0, 14)
    if plate.change:
        line, change = line.pad(top=6, bottom=4).down(..., ...)
        part = joined(("+", plate.change), "")
        canvas.write(part, change.inset(-7, 0), theme.LABEL, theme.AMBER, CENTRE, plain=True)
    style = theme.LABEL if plate.change or len(count) > 2 else theme.NAME
    words, figure = line.across(..., math.ceil(metrics.width(count, style)), gap=2)
    canvas.write(msg("PLAYS"), words, theme.LABEL, plain=True)
    canvas.write(count, figure, style, theme.WHITE, RIGHT, plain=True)
