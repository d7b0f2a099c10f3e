"""Marks and captions, beside the pieces that they speak of."""

from kiosk.narration.records import Mark
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, LEFT, Canvas, Icon, Span
from kiosk.ui.paint.geometry import Box


def mark(
    canvas: Canvas,
    box: Box,
    mark: Mark,
    ink: theme.Color,
    align: float = LEFT,
    style: theme.Type = theme.LABEL,
    icon_size: float = 22,
) -> None:
    if not mark.grade:
        canvas.write(mark.word, box, style, ink, align)
        return
    words = [Span(mark.word, style, ink)] if mark.word else []
    canvas.line(box, Icon(mark.grade, ink, icon_size), *words, align=align)


def caption(
    canvas: Canvas,
    words: str,
    x: float,
    y: float,
    room: float = 720,
    style: theme.Type = theme.SENTENCE,
    ink: theme.Color = theme.HOT,
) -> None:
    """One line about a point of a picture."""
    canvas.write(words, Box.around(x, y, room, 32), style, ink, CENTRE)
