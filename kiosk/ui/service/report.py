"""A page that the operator only reads."""

from collections.abc import Sequence

from kiosk.cabinet.money.audit import Audit, Extent
from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.ui.kit.screen import Bindings
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import LEFT, RIGHT, Canvas
from kiosk.ui.paint.geometry import Box
from kiosk.ui.paint.regions import Page
from kiosk.ui.paint.timeline import Script, Until
from kiosk.ui.service.host import OperatorHost
from kiosk.ui.service.page import OperatorScreen
from kiosk.ui.widgets import panels

_HEAD, _PITCH = 62, 53


class ReportPage(OperatorScreen):
    def bindings(self) -> Bindings:
        return {Control.A: self.back(msg("DONE")), Control.B: self.back()}


class BooksReport(ReportPage):
    """A page about the books, which it reads again after each coin."""

    def __init__(self, host: OperatorHost) -> None:
        super().__init__(host)
        self.audit: Audit | None = None  # until it has been read
        self.read_again()

    @property
    def extent(self) -> Extent:
        return Extent()

    def coin(self, value: int) -> None:
        self.read_again()

    def read_again(self) -> None:
        self.timeline.run(self._read())

    def _read(self) -> Script:
        audit = self.host.office.audit(self.extent)
        yield Until(audit.done)
        self.audit = audit.result()


def lines_in(box: Box) -> int:
    """How many lines a table has room for, under its heading."""
    return int(box.h - _HEAD - 16) // _PITCH


LINES = lines_in(Page.body)


def line_box(box: Box, index: int) -> Box:
    return box.band(_HEAD + 9 + _PITCH * index, _PITCH - 2).inset(16, 0)


def draw_table(
    canvas: Canvas,
    heads: Sequence[str],
    rows: Sequence[Sequence[str]],
    box: Box,
    shares: Sequence[float] = (),
) -> None:
    """The columns share the width in these proportions, or else the first has a little more."""
    panels.panel(canvas, box)
    panels.rule(canvas, box, box.y + _HEAD)
    shares = shares or (1.4, *[1] * (len(heads) - 1))
    lines = [(box.band(12, 48).inset(16, 0), [head.upper() for head in heads])]
    lines += [(line_box(box, index), list(row)) for index, row in enumerate(rows[: lines_in(box)])]
    for index, (line, cells) in enumerate(lines):
        style, ink = (theme.BODY, theme.HOT) if index else (theme.LABEL, theme.AMBER)
        widths = [(line.w - 14) * share / sum(shares) - 14 for share in shares]
        for column, cell in enumerate(line.inset(14, 0).across(*widths, gap=14)):
            canvas.write(cells[column], cell, style, ink, RIGHT if column else LEFT)
