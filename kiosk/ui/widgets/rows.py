"""One row of a menu: a label, and the values to choose from or the thing it does."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.canvas import CENTRE, MIDDLE, RIGHT, Canvas, Icon, Paragraph, Span, retained
from kiosk.ui.paint.geometry import Box
from kiosk.ui.paint.theme import Color
from kiosk.ui.widgets.panels import arrow, share

_MOST_SIDE_BY_SIDE = 6


class Choice(NamedTuple):
    value: Any
    label: str
    swatch: Color | None = None


OFF_ON = (Choice(False, msg("Off")), Choice(True, msg("On")))


def named(values: Any) -> tuple[Choice, ...]:
    """Choices that are labelled with their own values."""
    return tuple(
        Choice(value, msg("Off") if value is None else str(value).title()) for value in values
    )


def including(choices: tuple[Choice, ...], choice: Choice) -> tuple[Choice, ...]:
    """`choices`, with room made for a value that only a configuration file offers."""
    return choices if any(each.value == choice.value for each in choices) else (*choices, choice)


@dataclass(frozen=True, slots=True)
class Row:
    label: str
    help: str
    choices: tuple[Choice, ...] = ()
    value: Any = None
    choose: Callable[[Any], object] = lambda value: None
    action: Callable[[], object] | None = None  # what A does, on a row with no choices
    note: str = ""
    icon: str = ""
    plain: bool = False  # readable under Aurebesh All
    quits: bool = False

    @property
    def chosen(self) -> int:
        return [choice.value for choice in self.choices].index(self.value)


def draw_row(canvas: Canvas, row: Row, index: int, box: Box, indent: float, focused: bool) -> None:
    """Draw a row in `box`, with its values starting `indent` from the left."""
    width, note = (indent - 36, "") if row.choices else (box.w - 48, row.note)
    _words(canvas, row.label, note, row.icon, box, width, focused, row.plain)
    canvas.hotspot(box, Control.A if row.action else None, (index, None))
    if row.choices:
        values = Box(box.x + indent, box.y + 5, box.w - indent - 16, box.h - 10)
        draw_choices(canvas, row.choices, row.chosen, index, values, focused, row.plain)


@retained
def _words(
    canvas: Canvas,
    label: str,
    note: str,
    icon: str,
    box: Box,
    width: float,
    focused: bool,
    plain: bool,
) -> None:
    room = box.pad(24)._replace(w=width)
    if focused:
        canvas.fill(box.inset(2), theme.AMBER, 0.13)
    if icon:
        canvas.icon(icon, room.x + 14, box.cy, theme.AMBER, 28)
        room = room.pad(44, right=0 if note else -16)
    if note:
        room, right = share(
            room, metrics.width(label, theme.ITEM), metrics.width(note, theme.SENTENCE)
        )
        canvas.write(note, right, color=theme.HOT if focused else theme.DIM, align=RIGHT)
    ink = theme.WHITE if focused else theme.HOT
    canvas.write(label, room.pad(top=2), theme.ITEM, ink, plain=plain)


@retained
def draw_choices(
    canvas: Canvas,
    choices: tuple[Choice, ...],
    chosen: int,
    row: int,
    box: Box,
    focused: bool,
    plain: bool = False,
) -> None:
    if len(choices) <= _MOST_SIDE_BY_SIDE and _fit_side_by_side(choices, box):
        for index, cell in enumerate(box.columns(len(choices), 10)):
            _cell(canvas, choices[index], cell, index == chosen, focused, plain)
            canvas.hotspot(cell, None, (row, index))
        return
    _cell(canvas, choices[chosen], box.inset(60, 0), True, focused, plain)
    for step, x in ((-1, box.x + 26), (1, box.right - 26)):
        live = chosen + step in range(len(choices))
        arrow(canvas, x, box.cy, 90 - 90 * step, live)
        if live:
            canvas.hotspot(Box.around(x, box.cy, 60, box.h), None, (row, chosen + step))


def _fit_side_by_side(choices: tuple[Choice, ...], box: Box) -> bool:
    widest = max(metrics.width(choice.label, theme.LABEL) for choice in choices)
    return widest + 35 <= box.columns(len(choices), 10)[0].w


def _cell(
    canvas: Canvas, choice: Choice, box: Box, chosen: bool, focused: bool, plain: bool
) -> None:
    canvas.frame("choice" if not chosen else "focused" if focused else "chosen", box)
    ink = theme.DIM if not chosen else theme.INK if focused else theme.WHITE
    parts: list[Span | Icon] = [Span(choice.label, theme.LABEL if chosen else theme.SENTENCE, ink)]
    if chosen:
        parts.insert(0, Icon("tick", ink, 22))
    elif choice.swatch:
        parts.insert(0, Icon("dot", choice.swatch, 22))
    canvas.line(box.inset(2, 0), *parts, align=CENTRE, plain=plain)


@retained
def draw_help(canvas: Canvas, text: str, box: Box, plain: bool = False) -> None:
    """A row's explanation, in one line or two."""
    canvas.flow(box, Paragraph(text, leading=1.25), align=CENTRE, down=MIDDLE, plain=plain)


class Option(NamedTuple):
    """A row of set-up that sets one field of the game's rules."""

    field: str
    label: str
    help: str
    choices: tuple[Choice, ...]


def label_of(option: Option, value: object) -> str:
    return next((choice.label for choice in option.choices if choice.value == value), str(value))
