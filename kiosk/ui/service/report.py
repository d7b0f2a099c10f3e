"""A page that the operator only reads."""

from collections.abc import Sequence

from kiosk.cabinet.money.audit import Audit
from kiosk.hw.controls import Control
from kiosk.ui.kit.screen import Bindings, Host
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import RIGHT, Canvas
from kiosk.ui.paint.geometry import Box
from kiosk.ui.paint.timeline import Script, Until
from kiosk.ui.service.page import BODY, OperatorScreen
from kiosk.ui.widgets import panels

_HEAD, _PITCH = 62, 53
_WIDEST_COLUMN = 315


class ReportPage(OperatorScreen):
    def bindings(self) -> Bindings:
        return {Control.A: self.back("DONE"), Control.B: self.back()}


class BooksReport(ReportPage):
    """A page about the books, which it reads again after each coin."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.audit: Audit | None = None  # until it has been read
        self.timeline.run(self._add_up())

    def coin(self, value: int) -> None:
        self.timeline.run(self._add_up())

    def _add_up(self) -> Script:
        audit = self.host.office.audit()
        yield Until(audit.done)
        self.audit = audit.result()


def lines_in(box: Box) -> int:
    """How many lines a table has room for, under its heading."""
    return int(box.h - _HEAD - 16) // _PITCH


def line_box(box: Box, index: int) -> Box:
    return Box(box.x + 16, box.y + _HEAD + 9 + _PITCH * index, box.w - 32, _PITCH - 2)


def draw_table(
    canvas: Canvas,
    heads: Sequence[str],
    rows: Sequence[Sequence[str]],
    box: Box = BODY,
    first: float = 400,
) -> None:
    """The first column has at least `first` to itself, and the others share what is left."""
    panels.panel(canvas, box)
    panels.rule(canvas, box, box.y + _HEAD)
    columns = len(heads) - 1
    width = min(_WIDEST_COLUMN, (box.w - 60 - first) / columns)
    shown = [[head.upper() for head in heads], *rows[: lines_in(box)]]
    for index, (name, *cells) in enumerate(shown):
        y = box.y + 46 + _PITCH * index + (index > 0) * 8
        style, ink = (theme.BODY, theme.HOT) if index else (theme.LABEL, theme.AMBER)
        canvas.text(name, box.x + 30, y, style, ink, room=box.w - 70 - width * columns)
        for column, cell in enumerate(cells, start=1):
            right = box.right - 30 - width * (columns - column)
            canvas.text(cell, right, y, style, ink, RIGHT, width - 14)
