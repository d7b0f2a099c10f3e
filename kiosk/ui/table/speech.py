"""Speech bubbles. At the table they keep to a lane either side of the dice."""

from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.canvas import CENTRE, Canvas, Paragraph, retained
from kiosk.ui.paint.geometry import Box

_TAIL_MARGIN = 34
_WIDEST, _BALLOON_WIDTH = 760, 440


@retained
def in_lane(canvas: Canvas, band: Box, speaker_x: float, line: str) -> None:
    lane = band.part(_WIDEST, band.h, speaker_x > band.cx)
    width = _width(line)
    box = Box(min(max(speaker_x - 70, lane.x), lane.right - width), lane.y, width, lane.h)
    tail = min(max(speaker_x, box.x + _TAIL_MARGIN), box.right - _TAIL_MARGIN)
    _bubble(canvas, box, line)
    canvas.sprite("tail", tail, box.y - 3, 0.7)


@retained
def beside(canvas: Canvas, x: float, y: float, line: str) -> None:
    """A bubble to the right of a point."""
    _bubble(canvas, Box(x + 12, y - 21, _width(line), 42), line)
    with canvas.at(x + 9, y, angle=-90):
        canvas.sprite("tail", scale=0.6)


@retained
def overhead(canvas: Canvas, x: float, top: float, line: str) -> None:
    """A bubble above a close-up."""
    lines = metrics.wrap(line, theme.BODY, _BALLOON_WIDTH)
    width = round(max(metrics.width(each, theme.BODY) for each in lines)) + 56
    box = Box(round(x - width / 2), top, width, 24 + 38 * len(lines))
    canvas.frame("plate-white", box)
    with canvas.at(x, box.bottom + 6, angle=180):
        canvas.sprite("tail")
    for index, each in enumerate(lines):
        canvas.write(each, box.band(12 + 38 * index, 38), theme.BODY, theme.WHITE, CENTRE)


@retained
def across_the_table(canvas: Canvas, room: Box, line: str) -> None:
    """A bubble to the left of a close-up."""
    lines = len(metrics.wrap(line, theme.SENTENCE, room.w - 28))
    box = room.part(room.w, min(16 + 29 * lines, room.h + 4), down=0)
    canvas.frame("plate-white", box)
    with canvas.at(box.right + 4, box.y + 24, angle=90):
        canvas.sprite("tail", scale=0.7)
    words = Paragraph(line, color=theme.WHITE, leading=1.2)
    canvas.flow(box.inset(14, 4), words, align=CENTRE, down=CENTRE)


def _width(line: str) -> int:
    return min(round(metrics.width(line, theme.SENTENCE)) + 48, _WIDEST)


def _bubble(canvas: Canvas, box: Box, line: str) -> None:
    canvas.frame("plate-white", box)
    canvas.write(line, box.inset(12, 0), color=theme.WHITE, align=CENTRE)
