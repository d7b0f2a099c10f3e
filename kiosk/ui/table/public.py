"""The table when every hand is on a phone: all seats alike, large enough to read across a room."""

import math
from functools import cache

from kiosk.games.protocol import ViewT
from kiosk.i18n import msg, plural
from kiosk.narration.records import SeatState
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, TOP, Canvas, Span, retained
from kiosk.ui.paint.geometry import Box, Point, Shape, spread
from kiosk.ui.paint.regions import Regions
from kiosk.ui.table import seats, speech
from kiosk.ui.table.board import Board
from kiosk.ui.table.layout import Table
from kiosk.ui.table.prompt import Prompt
from kiosk.ui.widgets import panels, pieces

#: The anchor of a board at whose foot nobody sits.
NOBODY = -1
_FACE = 1.22  # a portrait's scale
_SAG = 80  # how much lower the seats at the ends are
_TICKS = 45


class PublicRegions(Regions):
    title, heading, invitation = Box(40, 20, 1840, 224).across(330, ..., 330, gap=12)
    logo, round, step = title.band(0, 150).down(56, 47, 47)
    headline, news = heading.band(0, 140).down(66, ..., gap=2)
    plates: tuple[Box, ...] = (Box(40, 452, 1840, 108),)  # the rows that the seats are in
    middle = Box(440, 724, 1040, 196)
    left, centre, right = middle.across(..., 400, ..., gap=16)
    pot_chips = left.cx, 828


class UprightPublic(PublicRegions, shape=Shape.UPRIGHT):
    title, invitation = Box(40, 20, 1000, 224).across(330, ..., gap=12)
    logo, round, step = title.band(0, 150).down(56, 47, 47)
    headline, news = Box(40, 176, 800, 150).down(66, ..., gap=2)
    plates = Box(14, 610, 1052, 108), Box(14, 1140, 1052, 108)
    middle = Box(20, 1440, 1040, 196)
    left, centre, right = middle.across(..., 400, ..., gap=16)
    pot_chips = left.cx, 1544


class PublicPlace(seats.SeatPlace):
    """Its box is the name plate, with the portrait above and the pieces below."""

    @property
    def face(self) -> tuple[float, float, float]:
        return self.box.cx, self.box.y - 102 * _FACE, _FACE

    @property
    def pieces(self) -> Point:
        return self.box.x + 84, self.box.bottom + 70

    @property
    def chips(self) -> Point:
        return self.box.right - 70, self.box.bottom - 30

    @property
    def notes(self) -> Box:
        return Box(self.box.x + 172, self.box.bottom + 16, self.box.w - 164, 108)


class PublicBoard(Board[ViewT]):
    """A game's own subclass draws the pieces, at each place and in the middle."""

    def __init__(self, table: Table, view: ViewT, anchor: int) -> None:
        super().__init__(table, view, anchor)
        self.in_duel, self.regions = False, type(self).regions  # two friends sit side by side too
        self.at, self._rows = self.regions, PublicRegions.plates

    def show(self, canvas: Canvas, prompt: Prompt | None) -> None:
        self.at, now, at = self.regions.on(canvas), self.situation, PublicRegions.on(canvas)
        self._rows = at.plates
        if self.stage:
            self.stage.draw(canvas, self.faces, self.voices.lines())
            return
        canvas.sprite("table-disc", at.middle.cx, at.middle.y - 40, 2.2)
        _header(canvas, self.table.setup.game.name, now.round, now.steps[now.step :][:1])
        title = self.news.title if self.news else now.headline
        canvas.write(title, at.headline, theme.TITLE, align=CENTRE)
        canvas.write(self.latest(), at.news, theme.BODY, theme.WHITE, CENTRE, TOP)
        for seat, place in self.public_places().items():
            state = self.state_of(seat)
            self.faces.draw(canvas, seat, *place.face, not state.sidelined)
            _plate(canvas, place, state, self.is_lit(seat))
        if now.pot is not None:
            panels.plate(
                canvas, label_of(at.left), msg("POT"), pot := self.counting("pot", now.pot)
            )
            pieces.chips(canvas, pot, *at.pot_chips, 0.8, at.left.w)
        self.draw_table(canvas, None)
        for seat, line in self.voices.lines().items():
            box = self.public_places()[seat].box
            speech.overhead(
                canvas, min(max(box.cx, 290), 2 * at.middle.cx - 290), box.y - 278, line
            )

    def latest(self) -> str:
        """What is written under the headline."""
        if self.news:
            return self.news.sentence
        return self.situation.account or (self.log[-1] if self.log else "")

    def public_places(self) -> dict[int, PublicPlace]:
        return _places(self._rows, len(self.table.names))

    def places(self) -> dict[int, seats.SeatPlace]:
        return dict(self.public_places())

    def draw_clock(self, canvas: Canvas, seat: int, seconds: int, whole: int) -> None:
        """A ring round the portrait of the seat that is deciding, which runs down."""
        _clock(canvas, self.public_places()[seat], seconds, math.ceil(_TICKS * seconds / whole))


def label_of(part: Box) -> Box:
    """The plate at the foot of one part of the middle."""
    return part.band(-56, 56)


def _in_row(row: Box, count: int) -> list[Box]:
    return [part.part(min(part.w, 400), part.h) for part in row.columns(count, 10)]


@cache
def _places(rows: tuple[Box, ...], count: int) -> dict[int, PublicPlace]:
    row, *lower = rows
    if lower:  # clockwise: along the upper row, and back along the lower
        above = (count + 1) // 2
        boxes = [*_in_row(row, above), *_in_row(lower[0], count - above)[::-1]]
        return dict(enumerate(map(PublicPlace, boxes)))
    width = min(row.columns(count, 20)[0].w, 400)
    centres = spread(row.cx, count, min((row.w - width) / (count - 1), 640))
    reach = (row.w - width) / 2
    return {
        seat: PublicPlace(
            Box(
                round(x - width / 2),
                row.y + round(_SAG * ((x - row.cx) / reach) ** 2),
                width,
                row.h,
            )
        )
        for seat, x in enumerate(centres)
    }


@retained
def _header(canvas: Canvas, game: str, round: int, step: tuple[str, ...]) -> None:
    at = PublicRegions.on(canvas)
    panels.logo(canvas, game, at.logo.x + 20.5 * len(game), at.logo.cy, 0.3)
    label = Span(msg("ROUND"), theme.LABEL, theme.DIM)
    canvas.line(at.round, label, Span(str(round), theme.NAME, theme.HOT))
    for name in step:
        panels.tag_in(canvas, name, at.step, 0)


@retained
def _plate(canvas: Canvas, place: PublicPlace, seat: SeatState, lit: bool) -> None:
    box, ink = place.box, theme.DIM if seat.sidelined else theme.WHITE
    canvas.frame("focused" if lit else "panel", box)
    ink, soft = (theme.INK, theme.INK) if lit else (ink, theme.DIM)
    name, figures = box.inset(20, 8).down(48, ...)
    canvas.write(seat.name, name, panels.fitting(seat.name, name.w, theme.FIGURE, theme.NAME), ink)
    count, credits = figures.across(..., 120, gap=8)
    if seat.pieces_left is not None:
        canvas.write(plural("{n} left", "{n} left", seat.pieces_left), count, theme.LEAD, ink)
    if seat.credits is not None:
        amount = Span(str(seat.credits), theme.NAME, ink)
        canvas.line(credits, amount, Span(msg("cr"), theme.SENTENCE, soft), align=RIGHT)
    if seat.role:
        panels.tag_in(canvas, seat.role, Box(box.x, box.y - 42, box.w, 38), 0)
    status, stake = place.notes.down(68, ...)
    canvas.write(
        seat.status, status, theme.LABEL, theme.DIM if seat.sidelined else theme.WHITE, down=1
    )
    if seat.wagered:
        canvas.write(msg("Put in {n}", n=seat.wagered), stake, color=theme.AMBER, down=0.3)


@retained
def _clock(canvas: Canvas, place: PublicPlace, seconds: int, ticks: int) -> None:
    x, y, _ = place.face
    angles = (math.radians(166 + 204 * tick / (_TICKS - 1)) for tick in range(ticks))
    ring = [(x + 156 * math.cos(angle), y + 4 + 150 * math.sin(angle)) for angle in angles]
    canvas.scatter("icon-disc", ring, 0.2, theme.HOT)
    badge = Box(place.box.right - 96, place.box.y - 64, 96, 60)
    canvas.frame("plate-white", badge)
    canvas.write(str(seconds), badge.inset(6, 0), theme.FIGURE, theme.WHITE, CENTRE, plain=True)
