"""Fault notices. They stay readable whatever the script."""

from kiosk.hw.events import Fault
from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.canvas import CENTRE, Canvas, retained
from kiosk.ui.paint.geometry import Box
from kiosk.ui.widgets.panels import shade


@retained
def small(canvas: Canvas, news: str, badge: str) -> None:
    """A plate on the strip's edge: the news while it is fresh, and then the badge."""
    if text := news or badge:
        style = theme.SENTENCE if news else theme.LABEL
        width = min(round(metrics.width(text, style)), 1800)
        box = Box(40, 936, 1840, 44) if news else Box(1840 - width, 936, width + 40, 44)
        canvas.frame("plate-white", box)
        canvas.text(text, box.cx, box.y + 31, style, theme.WHITE, CENTRE, 1800, plain=True)


@retained
def out_of_order(canvas: Canvas, fault: Fault) -> None:
    shade(canvas)
    message(canvas, "OUT OF ORDER", f"No coins are being taken.\n{fault.cause}\n{fault.cure}")


def message(canvas: Canvas, title: str, text: str) -> None:
    """A heading and as much of a message as fits, in the middle of the screen."""
    lines = metrics.wrap(text, theme.BODY, 1500)[:17]
    box = Box.around(960, 492, 1620, 200 + 40 * len(lines))
    canvas.frame("panel-lit", box)
    canvas.text(title, 960, box.y + 110, theme.BANNER, align=CENTRE, plain=True)
    for index, line in enumerate(lines):
        y = box.y + 184 + 40 * index
        canvas.text(line, 960, y, theme.BODY, align=CENTRE, room=1500, plain=True)
