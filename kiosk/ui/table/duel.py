"""A table of two, where the rival fills the stage; and the marks of a tell, at any table."""

from kiosk.games.terms import Favour
from kiosk.i18n import joined, msg, plural
from kiosk.narration.records import SeatState
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas, Span, retained
from kiosk.ui.paint.geometry import Box, Point
from kiosk.ui.table.regions import DuelRegions
from kiosk.ui.table.seats import SeatPlace, TallPlace
from kiosk.ui.widgets import panels, tokens
from kiosk.ui.widgets.pieces import temper

_ORNAMENT = theme.Type(56, theme.Font.AUREBESH, 6)
_CLOSE_UP = 1.62


class RivalPlace(SeatPlace):
    """The whole stage."""

    @property
    def face(self) -> tuple[float, float, float]:
        return self.box.cx, self.box.bottom - 54 - 104 * _CLOSE_UP, _CLOSE_UP

    @property
    def pieces(self) -> Point:
        return self.box.cx + 268, self.box.bottom - 128

    @property
    def chips(self) -> Point:
        return self.box.x + 60, self.box.y + 100


@retained
def rival(canvas: Canvas, seat: SeatState, lit: bool) -> None:
    """All that is written of the rival. The backdrop has the stage, and the board the face."""
    at = DuelRegions.on(canvas)
    name, figures, role = at.rival.down(58, 38, 36)
    style = panels.fitting(seat.name, name.w, theme.STAGE_NAME, theme.NAME)
    canvas.write(seat.name, name, style, theme.WHITE if lit else theme.HOT)
    parts = []
    if seat.credits is not None:
        parts += [Span(str(seat.credits), theme.LEAD, theme.AMBER)]
        parts += [Span(msg("cr"), theme.SENTENCE, theme.DIM)]
    if seat.pieces_left is not None:
        left = plural("{n} left", "{n} left", seat.pieces_left)
        parts += [Span(joined(("·" * bool(parts), left)), theme.LABEL, theme.HOT)]
    canvas.line(figures, *parts)
    canvas.write(seat.role or temper(seat.name), role, color=theme.DIM)
    canvas.write(seat.status, at.status, theme.LABEL, theme.WHITE if lit else theme.AMBER, CENTRE)


@retained
def figure(canvas: Canvas, box: Box, label: str, value: str) -> None:
    """A label and its value, on the stage's ledge."""
    parts = Span(label, theme.LABEL, theme.DIM), Span(value, theme.ANSWER, theme.WHITE)
    canvas.line(box.inset(4, 0), *parts, align=CENTRE)


@retained
def wall(canvas: Canvas, box: Box, word: str) -> None:
    """Where the Circuit's cards would be."""
    canvas.text(word, box.cx, box.cy + 16, _ORNAMENT, theme.LINE, CENTRE, box.w)
    for line in (box.band(40, 2), box.band(-41, 2)):
        canvas.fill(line, theme.RAISED)
        for dash in range(6):
            canvas.fill(Box(line.x + 18 + 66 * dash, line.y - 1, 26, 4), theme.LINE)


@retained
def tell_banner(canvas: Canvas, box: Box, gesture: str, meaning: str, certain: bool) -> None:
    canvas.sprite("tell-banner", *box.centre)
    title, seen, means = box.inset(8, 0).down(68, 52, 40)
    canvas.write(msg("TELL"), title, theme.FIGURE, theme.INK, CENTRE)
    canvas.write(gesture, seen.pad(top=10), theme.ITEM, theme.WHITE, CENTRE)
    canvas.write(meaning, means, theme.LABEL, theme.AMBER, CENTRE)
    if certain:
        tokens.coaster(canvas, Favour.KEEN_EYE, box.cx, box.bottom - 12, 56, lit=True)


@retained
def tell_tag(canvas: Canvas, place: SeatPlace, meaning: str) -> None:
    """Across the foot of a small panel's portrait."""
    if isinstance(place, TallPlace):
        panels.tag_in(canvas, meaning, place.tag, lit=True)
        return
    box = place.box.band(-36, 38)._replace(x=place.box.x + 2, w=min(place.box.w / 2, 214))
    panels.tag_in(canvas, meaning, box, 0, lit=True)
