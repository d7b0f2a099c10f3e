"""A page that the operator only reads."""

from collections.abc import Sequence

from kiosk.hw.controls import Control
from kiosk.ui.kit.screen import Bindings
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import RIGHT, Canvas
from kiosk.ui.service.page import BODY, OperatorScreen
from kiosk.ui.widgets import panels

_LINES = 14  # of a table, under its heading


class Report(OperatorScreen):
    def bindings(self) -> Bindings:
        return {Control.A: self.back("DONE"), Control.B: self.back()}


def draw_table(canvas: Canvas, heads: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    panels.panel(canvas, BODY)
    panels.rule(canvas, BODY, BODY.y + 62)
    for index, (name, *cells) in enumerate([heads, *rows[:_LINES]]):
        y = BODY.y + 46 + 53 * index + (index > 0) * 8
        style, ink = (theme.BODY, theme.HOT) if index else (theme.LABEL, theme.AMBER)
        canvas.text(name, BODY.x + 30, y, style, ink, room=520)
        for column, cell in enumerate(reversed(cells)):
            canvas.text(cell, BODY.right - 30 - 315 * column, y, style, ink, RIGHT, 305)
