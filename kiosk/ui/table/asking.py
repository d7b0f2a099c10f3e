"""The prompt's panel: a question or the news, and at most two plates that a finger can press."""

from typing import NamedTuple

from kiosk.hw.controls import Control
from kiosk.narration.records import Effect, Outcome
from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, TOP, Canvas, Icon, Span, retained
from kiosk.ui.paint.geometry import Box, spread
from kiosk.ui.widgets import panels

_WIDTH, _HEIGHT, _PITCH = 322, 76, 91  # of the plates


class Plate(NamedTuple):
    control: Control
    key: str  # what the player knows that control as
    title: str
    detail: str = ""


def beside_plates(box: Box) -> Box:
    """What the plates leave of a prompt, inside its padding."""
    return box.pad(left=28, right=_WIDTH + 38)


@retained
def panel(
    canvas: Canvas, box: Box, question: str, plates: tuple[Plate, ...], reserved: float = 0
) -> None:
    """It is lit while it waits for an answer. `reserved` is kept free, right of the question."""
    panels.panel(canvas, box, lit=bool(plates))
    head = _area(box, plates).pad(right=reserved)
    style = panels.fitting(question, head.w, theme.ASKING, theme.ASKING_SMALL)
    head = head.band(36 - style.size * 0.36, 48)  # so that either style has the same baseline
    canvas.write(question, head, style._replace(chrome=bool(plates)))
    for plate, y in zip(plates, spread(box.cy - 2, len(plates), _PITCH), strict=True):
        _plate(canvas, Box.around(box.right - 16 - _WIDTH / 2, round(y), _WIDTH, _HEIGHT), plate)


@retained
def sentence(canvas: Canvas, box: Box, title: str, words: str, plates: tuple[Plate, ...]) -> None:
    panel(canvas, box, title, plates)
    style, top = (theme.SENTENCE, 83) if plates else (theme.BODY, 79)
    canvas.write(words, _area(box, plates).pad(top=top, bottom=8), style, theme.WHITE, down=TOP)


@retained
def log(
    canvas: Canvas, box: Box, title: str, lines: tuple[str, ...], plates: tuple[Plate, ...]
) -> None:
    """The last few things that happened, the newest brightest."""
    panel(canvas, box, title, plates)
    ruled(canvas, box)
    for index, line in enumerate(lines):
        ink = theme.WHITE if index == len(lines) - 1 else theme.DIM
        canvas.write(line, _area(box, plates).band(89 + 33 * index, 32), color=ink)


def ruled(canvas: Canvas, box: Box) -> Box:
    """Rule off the question, and give the room below it."""
    body = beside_plates(box).pad(top=78)
    canvas.fill(body.band(0, 2), theme.LINE)
    return body


@retained
def outcomes(canvas: Canvas, box: Box, ways: tuple[Outcome, ...]) -> None:
    """Each way that an answer could go, side by side."""
    columns = ruled(canvas, box).columns(len(ways), 28)
    for column in columns[1:]:
        canvas.fill(Box(column.x - 15, column.y + 14, 2, 94), theme.LINE)
    for (condition, effects), column in zip(ways, columns, strict=True):
        canvas.write(condition, column.band(10, 32), theme.LABEL, theme.AMBER)
        for index, each in enumerate(effects):
            row = column.band(44 + 35 * index, 32)
            if each.after:
                effect(canvas, row, each)
                continue
            canvas.frame("chosen", row.inset(-6, -1))
            won = _named_if_room(each.words.upper(), each.unnamed.upper(), row, theme.LABEL)
            canvas.write(won, row, theme.LABEL, theme.WHITE, CENTRE)


def effect(canvas: Canvas, box: Box, effect: Effect) -> None:
    """What happens to a hand, with its size and what that becomes."""
    before = Span(str(effect.before), theme.LABEL, theme.DIM)
    after = Span(str(effect.after), theme.ANSWER, theme.WHITE)
    room = box.pad(right=38 + sum(metrics.width(span.text, span.style) for span in (before, after)))
    words = _named_if_room(effect.words, effect.unnamed, room, theme.SENTENCE)
    canvas.write(words, room, color=theme.HOT if effect.yours else theme.DIM)
    canvas.line(box, before, Icon("arrow", theme.DIM, 16), after, align=RIGHT, plain=True)


def _named_if_room(named: str, unnamed: str, box: Box, style: theme.Type) -> str:
    return named if metrics.width(named, style) <= box.w else unnamed or named


def _area(box: Box, plates: tuple[Plate, ...]) -> Box:
    return beside_plates(box) if plates else box.inset(28, 0)


def _plate(canvas: Canvas, box: Box, plate: Plate) -> None:
    control, key, title, detail = plate
    lit, (button, words) = control is Control.A, box.pad(right=8).across(64, ...)
    canvas.frame("key-lit" if lit else "key", box)
    canvas.icon("disc", button.cx + 2, box.cy, theme.INK if lit else theme.AMBER, 42)
    letter = theme.AMBER if lit else theme.INK
    canvas.text(key, button.cx + 2, box.cy + 9, theme.LABEL, letter, CENTRE, 36, plain=True)
    style = panels.fitting(title, words.w, theme.ANSWER, theme.LABEL)
    head = words.band(7, 33) if detail else words.inset(0, 8)
    canvas.write(title, head, style, theme.INK if lit else theme.HOT)
    canvas.write(detail, words.band(38, 32), color=theme.INK if lit else theme.DIM)
    canvas.hotspot(box.inset(-6), control)
