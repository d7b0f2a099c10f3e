"""The header, and the panels of the other seats."""

from functools import cache
from typing import NamedTuple

from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas, Icon, Span, retained
from kiosk.ui.paint.geometry import Box, spread
from kiosk.ui.widgets import panels

_WIDE, _NARROW = 592, 445
_TOP, _HEIGHT = 79, 161


class SeatCard(NamedTuple):
    name: str
    credits: int | None
    detail: str
    status: str  # under its pieces
    role: str  # such as ROLLER
    acting: bool
    dimmed: bool
    note: str = ""  # a last, quiet line


class SeatPlace(NamedTuple):
    """Where the parts of one seat's panel go."""

    box: Box

    @property
    def narrow(self) -> bool:
        return self.box.w == _NARROW

    @property
    def face(self) -> tuple[float, float, float]:
        """The portrait's centre and scale."""
        return self.box.x + (84 if self.narrow else 106), self.box.bottom - 77, 0.72

    @property
    def pieces(self) -> tuple[float, float]:
        """The middle of its pieces. In a narrow panel they lie below the name."""
        x, y = self.box.x, self.box.y
        return (x + 362, y + 85) if self.narrow else (x + 496, y + 66)


@cache
def places(count: int) -> tuple[SeatPlace, ...]:
    width, pitch = (_NARROW, 465) if count > 3 else (_WIDE, 624)
    lefts = (int(x - width / 2 + 0.5) for x in spread(960, count, pitch))
    return tuple(SeatPlace(Box(x, _TOP, width, _HEIGHT)) for x in lefts)


@retained
def seat_panel(canvas: Canvas, place: SeatPlace, card: SeatCard) -> None:
    """All but the portrait, which moves, and the role that lies over it."""
    box = place.box
    x, room = (box.x + 166, 264) if place.narrow else (box.x + 204, 216)
    ink, figures = (theme.DIM, theme.DIM) if card.dimmed else (theme.HOT, theme.AMBER)
    panels.panel(canvas, box, lit=card.acting)
    style = panels.fitting(card.name, room, theme.NAME, theme.ANSWER, theme.LABEL)
    canvas.text(card.name, x, box.y + 41, style, theme.WHITE if card.acting else ink, room=room)
    y = box.y + 79
    if card.credits is not None:
        panels.credits(canvas, card.credits, x, y, theme.LEAD, figures)
        y += 34
    canvas.text(card.detail, x, y, theme.LABEL, ink)
    status_width = metrics.width(card.status, theme.LABEL)
    middle = min(place.pieces[0], box.right - 18 - status_width / 2)
    canvas.text(card.status, middle, box.y + 147, theme.LABEL, ink, CENTRE, 260)
    if x + metrics.width(card.note, theme.SENTENCE) + 8 < middle - status_width / 2:
        canvas.text(card.note, x, box.y + 147, color=theme.DIM)


def role(canvas: Canvas, place: SeatPlace, words: str) -> None:
    least = place.box.x + 4 + panels.tag_width(words) / 2
    panels.tag(canvas, words, max(place.face[0], least), place.box.bottom - 17)


def title(canvas: Canvas, game: str) -> None:
    panels.logo(canvas, game, 40 + 20.5 * len(game), 44, 0.3)


def round_number(canvas: Canvas, round: int) -> None:
    number = Span(str(max(round, 1)), theme.FIGURE, theme.HOT)
    canvas.row(1880, 60, Span("ROUND", theme.LABEL, theme.DIM), number, align=RIGHT)


@retained
def header(canvas: Canvas, game: str, phases: tuple[str, ...], current: int, round: int) -> None:
    """The game's name, the phase bar and the round."""
    title(canvas, game)
    widths = [int(metrics.width(phase, theme.LABEL)) + 98 for phase in phases]
    x = 960 - (sum(widths) - 8 * (len(phases) - 1)) // 2
    for index, (phase, width) in enumerate(zip(phases, widths, strict=True)):
        canvas.frame("step-lit" if index == current else "step", Box(x, 20, width, 48))
        name = Span(phase, theme.LABEL, theme.INK if index == current else theme.DIM)
        ticked = [Icon("tick", theme.DIM, 22)] if index < current else []
        canvas.row(x + width / 2 + 2, 53, *ticked, name, align=CENTRE)
        x += width - 8
    round_number(canvas, round)


@retained
def turn(canvas: Canvas, name: str) -> None:
    """Whose turn it is, between the phase bar and the round."""
    words = "YOUR TURN" if name == "YOU" else f"{name}'S TURN"
    words = words if panels.tag_width(words) <= 220 else name
    panels.tag(canvas, words, 1580, 44, lit=True)
