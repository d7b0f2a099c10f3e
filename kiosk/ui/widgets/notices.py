"""Fault notices. They stay readable whatever the script."""

from kiosk.hw.events import Fault
from kiosk.i18n import joined, msg
from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas, Paragraph, retained
from kiosk.ui.paint.regions import Page
from kiosk.ui.widgets.panels import shade


@retained
def small(canvas: Canvas, news: str, badge: str) -> None:
    """A plate on the strip's edge: the news while it is fresh, and then the badge."""
    if text := news or badge:
        style = theme.SENTENCE if news else theme.LABEL
        band = Page.on(canvas).notice
        width = min(round(metrics.width(text, style)) + 40, band.w)
        box = band if news else band.part(width, band.h, RIGHT)
        canvas.frame("plate-white", box)
        canvas.write(text, box.inset(18, 0), style, theme.WHITE, CENTRE, plain=True)


@retained
def out_of_order(canvas: Canvas, fault: Fault) -> None:
    shade(canvas)
    advice = joined((msg("No coins are being taken."), fault.cause, fault.cure), "\n")
    message(canvas, msg("OUT OF ORDER"), advice)


def message(canvas: Canvas, title: str, text: str) -> None:
    """A heading and as much of a message as fits, in the middle of the screen."""
    room = Page.on(canvas).dialog
    lines = metrics.wrap(text, theme.BODY, room.w - 120)[:17]
    box = room.part(room.w, 200 + 40 * len(lines))
    canvas.frame("panel-lit", box)
    head, body = box.pad(60, 6, 60).down(148, ...)
    canvas.write(title, head, theme.BANNER, align=CENTRE, plain=True)
    words = Paragraph("\n".join(lines), theme.BODY, leading=40 / 28)
    canvas.flow(body, words, align=CENTRE, plain=True)
