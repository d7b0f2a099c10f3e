"""A screen whose cursor moves over a grid."""

from collections.abc import Hashable, Sequence

from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.ui.kit.screen import Bindings, Screen, stick
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.geometry import Box
from kiosk.ui.widgets import panels


class GridScreen(Screen):
    """The cursor wraps both ways. Equal neighbours are one wide cell, and None is a gap."""

    columns = 4
    cursor = 0

    def cells(self) -> Sequence[Hashable]:
        """Whole rows, of which the first cell is no gap."""
        raise NotImplementedError

    @property
    def cell(self) -> Hashable:
        cells = self.cells()
        if self.cursor >= len(cells) or cells[self.cursor] is None:  # it has gone from under us
            self.cursor = 0
        return cells[self.cursor]

    def bindings(self) -> Bindings:
        return stick(msg("CHOOSE"), self._across, self._down) | {Control.B: self.back()}

    def focus(self, token: Hashable) -> None:
        assert isinstance(token, int)
        self.cursor = token

    def lay_out(self, canvas: Canvas, rows: Sequence[Box], gap: float = 16) -> dict[Hashable, Box]:
        """Each cell's box, which takes clicks. The cursor is drawn."""
        boxes: dict[Hashable, Box] = {}
        places = (box for row in rows for box in row.columns(self.columns, gap))
        for index, (cell, box) in enumerate(zip(self.cells(), places, strict=False)):
            if cell is not None:
                first = boxes.get(cell, box)
                boxes[cell] = first._replace(w=box.right - first.x)
                canvas.hotspot(box, Control.A, index)
        panels.cursor(canvas, self.timeline, boxes[self.cell].inset(-6))
        return boxes

    def _across(self, step: int) -> None:
        row, column = divmod(self.cursor, self.columns)
        turns = range(1, self.columns)
        self._go([row * self.columns + (column + n * step) % self.columns for n in turns])

    def _down(self, step: int) -> None:
        count = len(self.cells())
        turns = range(self.columns, count, self.columns)
        self._go([(self.cursor + n * step) % count for n in turns])

    def _go(self, places: list[int]) -> None:
        cells, here = self.cells(), self.cell
        self.cursor = next((at for at in places if cells[at] not in (None, here)), self.cursor)
