"""The prompt: a question on the left, and at most two answers that a finger can press."""

from typing import NamedTuple

from kiosk.hw.controls import Control
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas, retained
from kiosk.ui.paint.geometry import Box, spread
from kiosk.ui.widgets import panels

PROMPT = Box(447, 447, 1026, 201)
_WIDTH, _HEIGHT, _PITCH = 322, 76, 91


class Answer(NamedTuple):
    control: Control
    key: str  # what the player knows that control as
    title: str
    detail: str = ""
    lit: bool = False


def question_box(box: Box = PROMPT) -> Box:
    """What the answers leave of a prompt, inside its padding."""
    return Box(box.x + 28, box.y, box.w - _WIDTH - 66, box.h)


@retained
def prompt(canvas: Canvas, box: Box, question: str, answers: tuple[Answer, ...] = ()) -> None:
    """The panel, with its question or headline. It is lit while it waits for an answer."""
    panels.panel(canvas, box, lit=bool(answers))
    room = question_box(box).w if answers else box.w - 56
    style = panels.fitting(question, room, theme.ASKING, theme.ASKING_SMALL)
    if not answers:
        style = style._replace(chrome=False)
    canvas.text(question, box.x + 28, box.y + 60, style, room=room)
    for answer, y in zip(answers, spread(box.cy - 2, len(answers), _PITCH), strict=True):
        _answer(canvas, Box.around(box.right - 16 - _WIDTH / 2, round(y), _WIDTH, _HEIGHT), answer)


def _answer(canvas: Canvas, box: Box, answer: Answer) -> None:
    control, key, title, detail, lit = answer
    canvas.frame("key-lit" if lit else "key", box)
    canvas.icon("disc", box.x + 34, box.cy, theme.INK if lit else theme.AMBER, 42)
    letter = theme.AMBER if lit else theme.INK
    canvas.text(key, box.x + 34, box.cy + 9, theme.LABEL, letter, CENTRE, 36, plain=True)
    x, room = box.x + 64, box.w - 72
    style = panels.fitting(title, room, theme.ANSWER, theme.LABEL)
    baseline = box.y + 33 if detail else box.cy + 10
    canvas.text(title, x, baseline, style, theme.INK if lit else theme.HOT, room=room)
    canvas.text(detail, x, box.y + 63, color=theme.INK if lit else theme.DIM, room=room)
    canvas.hotspot(box.inset(-6), control)
