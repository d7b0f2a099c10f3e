"""Panels, plates, tags and the other small furniture of the console."""

from kiosk.hw.controls import Control
from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.canvas import CENTRE, LEFT, RIGHT, Canvas, Span, retained
from kiosk.ui.paint.geometry import CANVAS, Box
from kiosk.ui.paint.quads import Frame
from kiosk.ui.paint.theme import Color, Type
from kiosk.ui.paint.timeline import Timeline

PADDING = 26
FOOTNOTE_Y = 964
FOOTNOTE_BAND = Box(0, 932, 1920, 52)
_CURSOR_SECONDS = 0.09
_LOGO_CAPITALS = 130  # how high a logo's letters are, at full size


@retained
def panel(
    canvas: Canvas,
    box: Box,
    title: str = "",
    ornament: str = "",
    lit: bool = False,
    quiet: bool = False,
    in_backdrop: bool = False,
) -> None:
    if in_backdrop and not lit:
        canvas.mark(Frame(box))
    else:
        canvas.frame("panel-lit" if lit else "panel", box)
    if title:
        ink, room = theme.DIM if quiet and not lit else theme.AMBER, box.w - 2 * PADDING
        canvas.text(title, box.x + PADDING, box.y + 40, theme.HEADING, ink, room=room)
        canvas.text(ornament, box.right - PADDING, box.y + 38, theme.ORNAMENT, theme.FINE, RIGHT)
        rule(canvas, box, box.y + 54)


def rule(canvas: Canvas, box: Box, y: float) -> None:
    canvas.fill(Box(box.x + PADDING, y, box.w - 2 * PADDING, 2), theme.LINE)


def credits(
    canvas: Canvas,
    amount: int,
    x: float,
    y: float,
    style: Type = theme.NAME,
    color: Color = theme.HOT,
    align: float = LEFT,
) -> None:
    """A number of table credits, which are always "cr" and never money."""
    unit = theme.BODY if style.size > 40 else theme.SENTENCE
    canvas.row(x, y, Span(str(amount), style, color), Span("cr", unit, theme.DIM), align=align)


@retained
def plate(canvas: Canvas, box: Box, label: str, value: str | int, lit: bool = False) -> None:
    """A label and its value. A number is a sum of credits."""
    canvas.frame("plate-lit" if lit else "plate", box)
    canvas.text(label, box.x + 20, box.cy + 9, theme.LABEL, theme.AMBER)
    figure(canvas, value, box.right - 20, box.cy + 12, theme.WHITE if lit else theme.HOT)


def figure(canvas: Canvas, value: str | int, right: float, y: float, color: Color) -> None:
    if isinstance(value, int):
        credits(canvas, value, right, y, color=color, align=RIGHT)
    else:
        canvas.text(value, right, y, theme.NAME, color, RIGHT)


def fitting(text: str, room: float, *styles: Type) -> Type:
    """The first of these styles in which the text fits, or else the last."""
    return next((style for style in styles if metrics.width(text, style) <= room), styles[-1])


def tag_width(text: str) -> int:
    return round(metrics.width(text, theme.LABEL) / 2 + 14) * 2


@retained
def tag(
    canvas: Canvas, text: str, x: float, y: float, lit: bool = False, plain: bool = False
) -> None:
    """A word in a small frame, centred on a point."""
    canvas.frame("focused" if lit else "plate-lit", Box.around(x, y, tag_width(text), 38))
    canvas.text(text, x, y + 9, theme.LABEL, theme.INK if lit else theme.AMBER, CENTRE, plain=plain)


@retained
def footnote(
    canvas: Canvas,
    sentence: str,
    label: str = "",
    lit: bool = False,
    plain: bool = False,
    room: float = 1840,
) -> None:
    """The one sentence above the strip, after its tag if it has one.

    Given less room than the screen's width, a long one wraps, on a plate of its own.
    """
    lead = tag_width(label) + 18 if label else 0
    if room < 1840 and lead + metrics.width(sentence, theme.SENTENCE) > room:
        lines = metrics.wrap(sentence, theme.SENTENCE, room - lead - 40)
        box = Box(960 - room / 2, 964 - 32 * len(lines), room, 16 + 32 * len(lines))
        canvas.frame("plate-white", box)
        tag(canvas, label, box.x + 20 + tag_width(label) / 2, box.cy, lit, plain)
        canvas.paragraph(sentence, box.x + 20 + lead, box.y + 33, room - lead - 40, plain=plain)
        return
    room -= lead
    x = round(960 - (lead + min(metrics.width(sentence, theme.SENTENCE), room)) / 2)
    if label:
        tag(canvas, label, x + tag_width(label) / 2, FOOTNOTE_Y - 9, lit, plain)
    color = theme.WHITE if lit else theme.HOT
    canvas.text(sentence, x + lead, FOOTNOTE_Y, color=color, room=room, plain=plain)


@retained
def heading(canvas: Canvas, title: str, aside: str = "") -> None:
    canvas.text(title, 40, 66, theme.TITLE)
    canvas.text(aside, 1880, 58, color=theme.DIM, align=RIGHT)


def logo(canvas: Canvas, name: str, x: float, y: float, scale: float) -> None:
    """A logo is a heading, so under Aurebesh All, or with no artwork, it is lettered."""
    if f"logo-{name}" in canvas.artwork.sprites and not canvas.look.aurebesh_all:
        canvas.sprite(f"logo-{name}", x, y, scale)
        return
    words = name.replace("4-5-", "4.5 ").replace("-", " ").upper()
    zoom = scale * _LOGO_CAPITALS / (theme.BANNER.size * metrics.CAP_HEIGHT)
    with canvas.at(x, y + scale * _LOGO_CAPITALS * 0.4, zoom=zoom):
        canvas.text(words, 0, 0, theme.BANNER, align=CENTRE)


def breathing(depth: float) -> Color:
    """A tint that sinks a lit bar to about 70%, and warms it as a lamp does."""
    return 1 - 0.16 * depth, 1 - 0.3 * depth, 1 - 0.5 * depth


def start_button(canvas: Canvas, box: Box, text: str, breath: float = 0) -> None:
    """The one solid bar on a screen. It may hold a price, so it stays readable."""
    canvas.frame("button", box, breathing(breath))
    canvas.text(text, box.cx, box.cy + 12, theme.NAME, theme.INK, CENTRE, box.w - 40, plain=True)
    canvas.hotspot(box, Control.START)


def cursor(canvas: Canvas, timeline: Timeline, box: Box) -> None:
    """Corner brackets that glide to `box`."""
    sides = (timeline.glide(("cursor", i), side, _CURSOR_SECONDS) for i, side in enumerate(box))
    canvas.frame("cursor", Box(*map(round, sides)), theme.WHITE)


def shade(canvas: Canvas) -> None:
    """Dim everything drawn so far."""
    canvas.fill(CANVAS, theme.VOID, 0.82)
    canvas.fill(FOOTNOTE_BAND, theme.VOID)
    canvas.mark(Frame(CANVAS))
    seal(canvas)


def seal(canvas: Canvas) -> None:
    """Put everything drawn so far out of the pointer's reach."""
    canvas.hotspot(CANVAS, None)


def arrow(canvas: Canvas, x: float, y: float, angle: float, live: bool = True) -> None:
    with canvas.at(x, y, angle=angle):
        canvas.icon("arrow" if live else "arrow-hollow", 0, 0, theme.WHITE if live else theme.LINE)
