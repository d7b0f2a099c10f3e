"""The strip along the bottom that says what each button does now. Its cells never move."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from kiosk.hw.controls import DIRECTIONS, Control
from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas, retained
from kiosk.ui.paint.geometry import Box

_TOP, _MIDDLE, _BASELINE = 984, 1033, 1042
_BUTTONS = {Control.A: (352, 330), Control.B: (682, 300), Control.C: (982, 310)}
_PILLS = {Control.START: (1292, 190), Control.MENU: (1482, 198)}
_ARROWS = {
    Control.UP: (0, -1, -90),
    Control.DOWN: (0, 1, 90),
    Control.LEFT: (-1, 0, 180),
    Control.RIGHT: (1, 0, 0),
}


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
    _ground(canvas)
    live = tuple(control for control in DIRECTIONS if labels.get(control))
    _stick(canvas, live, labels[live[0]] if live else "", pressed if pressed in live else None)
    for control in _BUTTONS:
        _button(canvas, control, labels.get(control, ""), key_for(control), pressed is control)
    for control in _PILLS:
        _pill(canvas, control, labels.get(control, ""), key_for(control), pressed is control)
    _plays(canvas, plate)


@retained
def _ground(canvas: Canvas) -> None:
    canvas.frame("strip", Box(-2, _TOP, 1924, 130))
    for x, _ in (*_BUTTONS.values(), *_PILLS.values()):
        canvas.fill(Box(x - 1, 1004, 2, 58), theme.LINE)


def _dash(canvas: Canvas, x: float, y: float = _MIDDLE) -> None:
    canvas.fill(Box(x, y - 1, 28, 3), theme.LINE)


@retained
def _stick(canvas: Canvas, live: tuple[Control, ...], label: str, pressed: Control | None) -> None:
    canvas.icon("dot", 72, _MIDDLE, theme.AMBER if live else theme.LINE, 18)
    for control, (across, down, angle) in _ARROWS.items():
        x, y = 72 + 24 * across, _MIDDLE + 24 * down
        with canvas.at(x, y, angle=angle):
            if control in live:
                canvas.icon("arrow", 0, 0, theme.WHITE if control is pressed else theme.AMBER, 23)
            else:
                canvas.icon("arrow-hollow", 0, 0, theme.LINE, 21)
        if control in live:
            canvas.hotspot(Box.around(x + 6 * across, y + 6 * down, 32, 32), control)
    if label:
        canvas.text(label, 122, _BASELINE, theme.LABEL, room=222)
    else:
        _dash(canvas, 122)


@retained
def _button(canvas: Canvas, control: Control, label: str, key: str, pressed: bool) -> None:
    x, width = _BUTTONS[control]
    name, centre = key or control.upper(), x + 52
    if label:
        canvas.sprite("button-lit" if control is Control.A else "button", centre, _MIDDLE)
        if pressed:
            canvas.icon("dot", centre, _MIDDLE, theme.WHITE, 54)
        color = theme.WHITE if control is Control.A else theme.HOT
        canvas.text(label, x + 92, _BASELINE, theme.LABEL, color, room=width - 96)
        canvas.hotspot(Box(x, _TOP, width, 96), control)
    else:
        canvas.sprite("button-idle", centre, _MIDDLE, color=theme.LINE)
        _dash(canvas, x + 96)
    ink = theme.INK if label else theme.LINE
    canvas.text(name, centre, _BASELINE + 2, theme.LEAD, ink, CENTRE, room=44, plain=True)


@retained
def _pill(canvas: Canvas, control: Control, label: str, key: str, pressed: bool) -> None:
    x, width = _PILLS[control]
    centre = x + width // 2
    name = f"{control.upper()}: {key}" if key and label else control.upper()
    if label:
        pill = Box.around(
            centre, 1015, min(max(132, metrics.width(name, theme.LABEL) + 24), 182), 36
        )
        canvas.frame("pill", pill, theme.WHITE if pressed else theme.AMBER)
        canvas.text(label, centre, 1065, theme.LABEL, align=CENTRE, room=width - 10)
        canvas.hotspot(Box(x, _TOP, width, 96), control)
    else:
        canvas.sprite("pill-idle", centre, 1015, color=theme.LINE)
        _dash(canvas, centre - 14, 1055)
    ink = theme.INK if label else theme.LINE
    canvas.text(name, centre, 1024, theme.LABEL, ink, CENTRE, room=170, plain=bool(key))


@retained
def _plays(canvas: Canvas, plate: PlaysPlate) -> None:
    box = Box(1684, 998, 196, 70) if plate.change else Box(1684, 1002, 196, 62)
    canvas.frame("plate-white", box)
    if plate.plays is None:
        canvas.text("FREE PLAY", box.cx, _BASELINE, theme.LABEL, align=CENTRE, plain=True)
        return
    baseline = _BASELINE - 14 if plate.change else _BASELINE
    count = str(min(plate.plays, 999))
    style = theme.LABEL if plate.change or len(count) > 2 else theme.NAME
    canvas.text("PLAYS", box.x + 16, baseline, theme.LABEL, plain=True)
    y = baseline + (style is theme.NAME) * 3
    canvas.text(count, box.right - 14, y, style, theme.WHITE, RIGHT, 68, plain=True)
    if plate.change:
        part = f"+{plate.change}"
        canvas.text(part, box.cx, baseline + 30, theme.LABEL, theme.AMBER, CENTRE, 180, plain=True)
