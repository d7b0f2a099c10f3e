"""Speech bubbles. At the table they keep to a lane either side of the dice."""

from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.canvas import CENTRE, Canvas, retained
from kiosk.ui.paint.geometry import Box

_LANES = (Box(40, 251, 760, 42), Box(1120, 251, 760, 42))
_TAIL_MARGIN = 34
_BALLOON_WIDTH = 440


def side(x: float) -> int:
    """Which lane a speaker at `x` uses. Each holds one bubble."""
    return int(x > 960)


@retained
def in_lane(canvas: Canvas, speaker_x: float, line: str) -> None:
    lane = _LANES[side(speaker_x)]
    width = min(round(metrics.width(line, theme.SENTENCE)) + 48, lane.w)
    box = Box(min(max(speaker_x - 70, lane.x), lane.right - width), lane.y, width, lane.h)
    tail = min(max(speaker_x, box.x + _TAIL_MARGIN), box.right - _TAIL_MARGIN)
    canvas.frame("plate-white", box)
    canvas.sprite("tail", tail, box.y - 3, 0.7)
    canvas.text(line, box.cx, box.y + 30, color=theme.WHITE, align=CENTRE, room=width - 24)


@retained
def beside(canvas: Canvas, x: float, y: float, line: str) -> None:
    """A bubble to the right of a point."""
    width = min(round(metrics.width(line, theme.SENTENCE)) + 48, _LANES[0].w)
    canvas.frame("plate-white", Box(x + 12, y - 21, width, 42))
    with canvas.at(x + 9, y, angle=-90):
        canvas.sprite("tail", scale=0.6)
    canvas.text(line, x + 36, y + 9, color=theme.WHITE, room=width - 36)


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
        canvas.text(each, x, box.y + 41 + 38 * index, theme.BODY, theme.WHITE, CENTRE)
