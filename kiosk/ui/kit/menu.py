"""What every menu shares: rows, a cursor, and the controls that work them."""

from collections.abc import Hashable, Sequence

from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Binding, Bindings, Screen, stick
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.geometry import Box
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.rows import Row, draw_row

_QUIT_HELP = msg("Close the cabinet program.")


class MenuScreen(Screen):
    cursor = 0

    def rows(self) -> list[Row]:
        raise NotImplementedError

    @property
    def row(self) -> Row:
        return self.rows()[self.cursor]

    def quit_row(self, help: str = _QUIT_HELP) -> list[Row]:
        """The last row of every menu, unless the cabinet is locked."""
        row = Row(
            msg("QUIT"), help, action=self.host.ask_to_quit, icon="cross", plain=True, quits=True
        )
        return [] if self.host.config.cabinet.locked else [row]

    def bindings(self) -> Bindings:
        row = self.row
        if row.choices:
            bindings = stick(msg("ROW / VALUE"), self._change, self._move)
        else:
            bindings = stick(msg("CHOOSE"), down=self._move)
        if row.action:
            bindings[Control.A] = Binding(msg("SELECT"), row.action)
        else:
            bindings[Control.A] = Binding(msg("NEXT ROW"), self._next_row, Cue.CURSOR)
        return bindings | {Control.B: self.back()}

    def focus(self, token: Hashable) -> None:
        assert isinstance(token, tuple)
        self.cursor, choice = token
        if choice is not None:
            self.row.choose(self.row.choices[choice].value)

    def draw_rows(self, canvas: Canvas, boxes: Sequence[Box], indent: float = 0) -> None:
        rows = self.rows()
        for index, (row, box) in enumerate(zip(rows, boxes, strict=False)):
            draw_row(canvas, row, index, box, indent, index == self.cursor)
        panels.cursor(canvas, self.timeline, boxes[self.cursor])
        panels.footnote(canvas, rows[self.cursor].help, plain=rows[self.cursor].plain)

    def _move(self, step: int) -> None:
        self.cursor = (self.cursor + step) % len(self.rows())

    def _next_row(self) -> None:
        self._move(1)
        if self.row.quits:  # pressing A again and again must never close the kiosk
            self._move(1)

    def _change(self, step: int) -> None:
        row = self.row
        if row.chosen + step in range(len(row.choices)):
            row.choose(row.choices[row.chosen + step].value)


def stacked(first: Box, count: int, gap: float = 4) -> list[Box]:
    x, y, w, h = first
    return [Box(x, y + index * (h + gap), w, h) for index in range(count)]
