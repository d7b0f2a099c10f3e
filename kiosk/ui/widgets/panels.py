"""Panels, plates, tags and the other small furniture of the console."""

import math

from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.canvas import BOTTOM, CENTRE, LEFT, RIGHT, Canvas, Span, retained
from kiosk.ui.paint.geometry import Box, Shape
from kiosk.ui.paint.quads import Frame
from kiosk.ui.paint.regions import Page
from kiosk.ui.paint.theme import Color, Type
from kiosk.ui.paint.timeline import Timeline

PADDING = 26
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
        head, ink = title_box(box), theme.DIM if quiet and not lit else theme.AMBER
        canvas.write(title, head, theme.HEADING, ink)
        if metrics.width(title, theme.HEADING) + metrics.width(ornament, theme.ORNAMENT) < head.w:
            canvas.write(ornament, head, theme.ORNAMENT, theme.FINE, RIGHT)
        rule(canvas, box, box.y + 54)


def title_box(panel: Box) -> Box:
    return panel.band(15, 32).inset(PADDING, 0)


def body_box(panel: Box) -> Box:
    """The room under a panel's title."""
    return panel.pad(PADDING, 64, PADDING, 12)


def title_aside(canvas: Canvas, panel: Box, title: str, aside: Span, inset: float = 0) -> None:
    """Words at the right of a panel's title, in the room that the title leaves."""
    room = title_box(panel).pad(metrics.width(title, theme.HEADING) + 12, right=inset)
    canvas.write(aside.text, room, aside.style, aside.color, RIGHT)


def dialog(canvas: Canvas, w: float, h: float) -> Box:
    """A lit panel over the dimmed screen."""
    room = Page.on(canvas).dialog.pad(bottom=2)
    box = room.part(min(w, room.w), h)
    shade(canvas)
    panel(canvas, box, lit=True)
    return box


def rule(canvas: Canvas, box: Box, y: float) -> None:
    canvas.fill(Box(box.x + PADDING, y, box.w - 2 * PADDING, 2), theme.LINE)


def credits_in(
    canvas: Canvas,
    amount: int,
    box: Box,
    style: Type = theme.NAME,
    color: Color = theme.HOT,
    align: float = LEFT,
) -> None:
    """A number of table credits, which are always "cr" and never money."""
    canvas.line(box, *_credits(amount, style, color), align=align)


def _credits(amount: int, style: Type, color: Color) -> tuple[Span, Span]:
    unit = theme.BODY if style.size > 40 else theme.SENTENCE
    return Span(str(amount), style, color), Span(msg("cr"), unit, theme.DIM)


@retained
def plate(canvas: Canvas, box: Box, label: str, value: str | int, lit: bool = False) -> None:
    """A label and its value. A number is a sum of credits."""
    canvas.frame("plate-lit" if lit else "plate", box)
    style, color = theme.NAME, theme.WHITE if lit else theme.HOT
    parts = [Span(value, style, color)] if isinstance(value, str) else _credits(value, style, color)
    wanted = sum(metrics.width(part.text, part.style) + 9 for part in parts) - 9
    left, right = share(box.inset(20, 4), metrics.width(label, theme.LABEL), wanted, gap=6)
    canvas.write(label, left, theme.LABEL, theme.AMBER)
    canvas.line(right, *parts, align=RIGHT)


def share(box: Box, left: float, right: float, gap: float = 16) -> list[Box]:
    """Split a box between two things, in proportion to the widths that they want."""
    return box.across((box.w - gap) * left / (left + right or 1), ..., gap=gap)


def fitting(text: str, room: float, *styles: Type) -> Type:
    """The first of these styles in which the text fits, or else the last."""
    return next((style for style in styles if metrics.width(text, style) <= room), styles[-1])


def tag_width(text: str) -> int:
    return round(metrics.width(text, theme.LABEL) / 2 + 14) * 2


@retained
def tag_in(
    canvas: Canvas,
    text: str,
    box: Box,
    align: float = CENTRE,
    lit: bool = False,
    plain: bool = False,
) -> None:
    """A word in a small frame, no wider than its box."""
    frame = box.part(min(tag_width(text), box.w), 38, align)
    canvas.frame("focused" if lit else "plate-lit", frame)
    ink = theme.INK if lit else theme.AMBER
    canvas.write(text, frame.inset(10, 0), theme.LABEL, ink, CENTRE, plain=plain)


@retained
def footnote(
    canvas: Canvas,
    sentence: str,
    label: str = "",
    lit: bool = False,
    plain: bool = False,
    room: float = math.inf,
) -> None:
    """The one sentence above the strip, after its tag if it has one.

    Given less room than the screen's width, a long one wraps, on a plate of its own.
    """
    band, lead = Page.on(canvas).footnote, tag_width(label) + 18 if label else 0
    width = lead + math.ceil(metrics.width(sentence, theme.SENTENCE))
    box, color = band.part(min(width, band.w), max(band.h, 54)), theme.WHITE if lit else theme.HOT
    if room < min(width, band.w):
        lines = metrics.wrap(sentence, theme.SENTENCE, room - lead - 40)
        plate = band.pad(bottom=-3).part(room, 16 + 32 * len(lines), down=BOTTOM)
        canvas.frame("plate-white", plate)
        box, color = plate.inset(20, 0), theme.HOT
    if label:
        tag_in(canvas, label, box, LEFT, lit, plain)
    canvas.write(sentence, box.pad(lead), color=color, plain=plain)


@retained
def heading(canvas: Canvas, title: str, aside: str = "") -> None:
    widths = metrics.width(title, theme.TITLE), metrics.width(aside, theme.SENTENCE)
    room = Page.on(canvas).heading
    left, right = share(room, *widths)
    if canvas.look.shape is Shape.UPRIGHT and sum(widths) + 16 > room.w:
        left, right = room.pad(top=-14, bottom=-16).down(62, ...)
    canvas.write(title, left, theme.TITLE)
    canvas.write(aside, right.pad(top=4), color=theme.DIM, align=RIGHT)


def logo(
    canvas: Canvas, name: str, x: float, y: float, scale: float, words: str = "", room: float = 1400
) -> None:
    """A logo is lettered instead under Aurebesh All, with no artwork, or if its `words` change."""
    drawn = f"logo-{name}" in canvas.artwork.sprites and metrics.said(words) == words
    if drawn and not canvas.look.aurebesh_all:
        canvas.sprite(f"logo-{name}", x, y, scale)
        return
    zoom = scale * _LOGO_CAPITALS / (theme.BANNER.size * metrics.CAP_HEIGHT)
    with canvas.at(x, y + scale * _LOGO_CAPITALS * 0.4, zoom=zoom):
        canvas.text(words or name.upper(), 0, 0, theme.BANNER, align=CENTRE, room=room / zoom)


def breathing(depth: float) -> Color:
    """A tint that sinks a lit bar to about 70%, and warms it as a lamp does."""
    return 1 - 0.16 * depth, 1 - 0.3 * depth, 1 - 0.5 * depth


@retained
def start_button(canvas: Canvas, box: Box, text: str, breath: float = 0) -> None:
    """The one solid bar on a screen. It may hold a price, so it stays readable."""
    canvas.frame("button", box, breathing(breath))
    canvas.write(text, box.inset(20, 12), theme.NAME, theme.INK, CENTRE, plain=True)
    canvas.hotspot(box, Control.START)


@retained
def call_plate(canvas: Canvas, box: Box, call: str, detail: str, breath: float = 0) -> None:
    """A start button that shouts, with a line beneath."""
    canvas.frame("button", box, breathing(breath))
    canvas.write(call, box.pad(15, 8, 15, 36), theme.SHOUT, theme.INK, CENTRE, plain=True)
    canvas.write(detail, box.inset(20).band(-21, 32), theme.HEADING, theme.INK, CENTRE, plain=True)
    canvas.hotspot(box, Control.START)


def cursor(canvas: Canvas, timeline: Timeline, box: Box) -> None:
    """Corner brackets that glide to `box`."""
    sides = (timeline.glide(("cursor", i), side, _CURSOR_SECONDS) for i, side in enumerate(box))
    canvas.frame("cursor", Box(*map(round, sides)), theme.WHITE)


def shade(canvas: Canvas) -> None:
    """Dim everything drawn so far."""
    page = Page.on(canvas)
    canvas.fill(page.whole, theme.VOID, 0.82)
    canvas.fill(page.strip._replace(y=page.strip.y - 52, h=52), theme.VOID)
    canvas.mark(Frame(page.whole))
    block_clicks(canvas)


def block_clicks(canvas: Canvas) -> None:
    """Put everything drawn so far out of the pointer's reach."""
    canvas.hotspot(Page.on(canvas).whole, None)


def arrow(canvas: Canvas, x: float, y: float, angle: float, live: bool = True) -> None:
    with canvas.at(x, y, angle=angle):
        canvas.icon("arrow" if live else "arrow-hollow", 0, 0, theme.WHITE if live else theme.LINE)
