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

_MEASURES = {1: (62, 53), 2: (108, 100)}  # by tiers: the heading's height, and each line's
_NARROWEST_COLUMN = 230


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


def _tiers(box: Box, columns: int) -> int:
    """A table too narrow for its columns folds each line in two."""
    return 1 if box.w / columns >= _NARROWEST_COLUMN else 2


def lines_in(box: Box, columns: int = 1) -> int:
    """How many lines a table has room for, under its heading."""
    head, pitch = _MEASURES[_tiers(box, columns)]
    return int(box.h - head - 16) // pitch


LINES = lines_in(Page.body)


def line_box(box: Box, index: int, columns: int) -> Box:
    head, pitch = _MEASURES[_tiers(box, columns)]
    return box.band(head + 9 + pitch * index, pitch - 2).inset(16, 0)


def draw_table(
    canvas: Canvas,
    heads: Sequence[str],
    rows: Sequence[Sequence[str]],
    box: Box,
    shares: Sequence[float] = (),
) -> None:
    """The columns share the width in these proportions, or else the first has a little more."""
    count, tiers = len(heads), _tiers(box, len(heads))
    head, across = _MEASURES[tiers][0], -(-count // tiers)
    panels.panel(canvas, box)
    panels.rule(canvas, box, box.y + head)
    shares = shares if shares and tiers == 1 else (1.4, *[1] * (across - 1))
    lines = [(box.band(12, head - 14).inset(16, 0), [each.upper() for each in heads])]
    shown = rows[: lines_in(box, count)]
    lines += [(line_box(box, index, count), list(row)) for index, row in enumerate(shown)]
    for index, (line, texts) in enumerate(lines):
        style, ink = (theme.BODY, theme.HOT) if index else (theme.LABEL, theme.AMBER)
        if tiers > 1 and index % 2:
            canvas.fill(line, theme.AMBER, 0.07)
        widths = [(line.w - 14) * share / sum(shares) - 14 for share in shares]
        parts = line.inset(14, 0).down(*[...] * tiers)
        cells = (cell for part in parts for cell in part.across(*widths, gap=14))
        for column, (text, cell) in enumerate(zip(texts, cells, strict=False)):
            canvas.write(text, cell, style, ink, RIGHT if column % across else LEFT)
