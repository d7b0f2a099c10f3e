"""The header, and the panels of the other seats."""

import math
from functools import cache
from typing import NamedTuple

from kiosk.i18n import msg, plural
from kiosk.narration.records import SeatState
from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas, Icon, Span, retained
from kiosk.ui.paint.geometry import Box, spread
from kiosk.ui.table.regions import Header
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.pieces import temper

_TALL = 300  # a row's height
_NARROW = 500  # a panel's width


class SeatPlace(NamedTuple):
    """Where the parts of one seat's panel go."""

    box: Box

    @property
    def narrow(self) -> bool:
        return self.box.w < _NARROW or self.box.h > _TALL

    @property
    def face(self) -> tuple[float, float, float]:
        """The portrait's centre and scale."""
        return self.box.x + (84 if self.narrow else 106), self.box.bottom - 77, 0.72

    @property
    def pieces(self) -> tuple[float, float]:
        """The middle of its pieces. In a narrow panel they lie below the name."""
        x, y = self.box.right, self.box.y
        return (x - 83, y + 85) if self.narrow else (x - 96, y + 66)

    @property
    def chips(self) -> tuple[float, float]:
        return self.box.x + 230, self.box.y + 70


class TallPlace(SeatPlace):
    """The portrait is on top, and the pieces are at the foot."""

    @property
    def face(self) -> tuple[float, float, float]:
        return self.box.cx, self.box.y + 86, 0.72

    @property
    def pieces(self) -> tuple[float, float]:
        return self.box.cx, self.box.y + 280

    @property
    def chips(self) -> tuple[float, float]:
        return self.box.x + 60, self.box.y + 220

    @property
    def tag(self) -> Box:
        return self.box.inset(4, 0).band(126, 38)


@cache
def places(row: Box, count: int) -> tuple[SeatPlace, ...]:
    if row.h > _TALL:
        return tuple(map(TallPlace, row.columns(count, 12)))
    gap = 20 if count > 3 else 32
    width = row.columns(max(count, 3), gap)[0].w
    lefts = (int(x - width / 2 + 0.5) for x in spread(row.cx, count, width + gap))
    return tuple(SeatPlace(Box(x, row.y, width, row.h)) for x in lefts)


@retained
def seat_panel(canvas: Canvas, place: SeatPlace, seat: SeatState, lit: bool) -> None:
    """All but the portrait, which moves, and the role that lies over it."""
    if isinstance(place, TallPlace):
        _tall_panel(canvas, place.box, seat, lit)
        return
    box = place.box
    words = box.pad(166, right=15) if place.narrow else box.pad(204, right=172)
    ink, figures = (theme.DIM, theme.DIM) if seat.sidelined else (theme.HOT, theme.AMBER)
    panels.panel(canvas, box, lit=lit)
    style = panels.fitting(seat.name, words.w, theme.NAME, theme.ANSWER, theme.LABEL)
    canvas.write(seat.name, words.band(12, 35), style, theme.WHITE if lit else ink)
    row = words.band(54, 32).pad(right=122 * place.narrow)
    if seat.credits is not None:
        panels.credits_in(canvas, seat.credits, row.band(-34, 32), theme.LEAD, figures)
        row = row.band(34, 32)
    detail, note = "" if place.narrow else temper(seat.name), ""
    if seat.pieces_left is not None:
        note = msg("Bet {n}", n=seat.wagered) if seat.wagered else detail
        detail = plural("{n} left", "{n} left", seat.pieces_left)
    canvas.write(detail, row, theme.LABEL, ink)
    width = min(math.ceil(metrics.width(seat.status, theme.LABEL)), 260)
    status = Box.around(min(place.pieces[0], box.right - 18 - width / 2), box.y + 138, width, 32)
    canvas.write(seat.status, status, theme.LABEL, ink, CENTRE)
    if words.x + metrics.width(note, theme.SENTENCE) + 8 < status.x:
        canvas.write(note, Box(words.x, status.y, status.x - words.x, 32), color=theme.DIM)


def _tall_panel(canvas: Canvas, box: Box, seat: SeatState, lit: bool) -> None:
    ink, figures = (theme.DIM, theme.DIM) if seat.sidelined else (theme.HOT, theme.AMBER)
    panels.panel(canvas, box, lit=lit)
    name, numbers, _, status = box.pad(14, 166, 14, 4).down(38, 36, ..., 34)
    style = panels.fitting(seat.name, name.w, theme.NAME, theme.ANSWER, theme.LABEL)
    canvas.write(seat.name, name, style, theme.WHITE if lit else ink, CENTRE)
    parts = []
    if seat.credits is not None:
        parts += [
            Span(str(seat.credits), theme.LEAD, figures),
            Span(msg("cr"), theme.SENTENCE, theme.DIM),
        ]
    if seat.pieces_left is not None:
        parts.append(Span(plural("{n} left", "{n} left", seat.pieces_left), theme.LABEL, ink))
    canvas.line(numbers, *parts, align=CENTRE)
    if seat.status:
        canvas.write(seat.status, status, theme.LABEL, ink, CENTRE)
    else:
        canvas.write(temper(seat.name), status, color=theme.DIM, align=CENTRE)
    if seat.pieces_left is not None and seat.wagered:
        canvas.write(str(seat.wagered), box.pad(14).band(270, 32), theme.LABEL, figures, plain=True)
        canvas.sprite("chip-1-slant", box.x + 34, box.y + 258, 0.4)


@retained
def role(canvas: Canvas, place: SeatPlace, words: str) -> None:
    """Under the portrait, or as near to that as its width allows."""
    if isinstance(place, TallPlace):
        panels.tag_in(canvas, words, place.tag)
        return
    box, room = place.box, 184
    width = min(panels.tag_width(words), room)
    x = max(place.face[0], box.x + 4 + width / 2)
    panels.tag_in(canvas, words, Box.around(x, box.bottom - 17, width, 38))


@retained
def header(
    canvas: Canvas, game: str, round: int, steps: tuple[str, ...] = (), step: int = 0
) -> None:
    """The game's name, the steps of a round, and its number."""
    at = Header.on(canvas)
    panels.logo(canvas, game, at.title.x + 20.5 * len(game), at.title.cy, 0.3)
    wanted = [int(metrics.width(name, theme.LABEL)) + 90 for name in steps]
    widths = [width * min(at.steps.w / sum(wanted), 1) for width in wanted]
    bar = at.steps.part(sum(widths) // 2 * 2, at.steps.h)
    for index, (name, box) in enumerate(zip(steps, bar.across(*widths), strict=True)):
        canvas.frame("step-lit" if index == step else "step", box.inset(-4, 0))
        words = Span(name, theme.LABEL, theme.INK if index == step else theme.DIM)
        ticked = [Icon("tick", theme.DIM, 22)] if index < step else []
        canvas.line(box.pad(20, right=16), *ticked, words, align=CENTRE)
    number = Span(str(round), theme.FIGURE, theme.HOT)
    canvas.line(at.round, Span(msg("ROUND"), theme.LABEL, theme.DIM), number, align=RIGHT)


@retained
def turn(canvas: Canvas, room: Box, name: str, you: bool) -> None:
    box = room.pad(60, right=2)
    words = msg("YOUR TURN") if you else msg("{name}'S TURN", name=name)
    panels.tag_in(canvas, words if you or panels.tag_width(words) <= box.w else name, box, lit=True)
