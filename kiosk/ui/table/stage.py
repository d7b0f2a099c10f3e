"""The showdown's stage: two wings, a spotlight between them, and a stamp for the verdict."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, LEFT, RIGHT, Canvas, Span, retained
from kiosk.ui.paint.geometry import CANVAS, Box, ease_out, mix
from kiosk.ui.paint.timeline import Timeline, Wait
from kiosk.ui.table import seats, speech
from kiosk.ui.table.faces import Faces
from kiosk.ui.widgets import panels

#: The three panels under the stage, which a game fills.
FOOTLIGHTS = (Box(40, 806, 402, 124), Box(466, 806, 988, 124), Box(1478, 806, 402, 124))
SLIDE_SECONDS = 0.3
_DIM_SECONDS, _LAND_SECONDS, _SHAKE_SECONDS = 0.12, 0.12, 0.26
_WING_WIDTH, _SHAKE = 620, 8
_STAMP_Y, _STAMP_SCALE, _STAMP_ANGLE = 704, 0.86, -2
_DRAWN_STAMPS = ("BLUFF", "TRUTHFUL", "FULL MATCH")

#: A portrait's distance from the outer edge of its wing, its y, and its scale.
Spot = tuple[float, float, float]
_SPOTS: dict[int, tuple[Spot, ...]] = {
    1: ((280, 460, 2.3),),
    2: ((140, 564, 1.3), (396, 564, 1.3)),
    3: ((280, 330, 1.2), (140, 574, 1.2), (396, 574, 1.2)),
    4: ((150, 330, 1.2), (416, 330, 1.2), (140, 574, 1.2), (396, 574, 1.2)),
}


class Wing(NamedTuple):
    seats: tuple[int, ...]
    name: str
    role: str = ""
    spots: tuple[Spot, ...] = ()  # one a seat, in place of the usual ones


class Billing(NamedTuple):
    """The stage's header."""

    game: str
    stake: str
    pot: int | None
    round: int


class Stage:
    """It takes the table's place. The game draws the rest, in `centre` and `footlights`."""

    def __init__(
        self,
        timeline: Timeline,
        billing: Billing,
        wings: Sequence[Wing],
        centre: Callable[[Canvas], None],
        footlights: Callable[[Canvas], None],
    ) -> None:
        self.billing, self.wings = billing, wings
        self._timeline, self._centre, self._footlights = timeline, centre, footlights
        self._opened_at, self._stamped_at = timeline.time, math.inf
        self.verdict = ""
        self._winners: Collection[int] = ()

    def holds(self, seat: int) -> bool:
        return any(seat in wing.seats for wing in self.wings)

    def side_of(self, seat: int) -> int:
        return int(seat not in self.wings[0].seats)

    def stamp(self, verdict: str, winners: Collection[int]) -> Wait:
        """Bring the stamp down. The wait ends as it lands, when the winners' wing lights."""
        self.verdict, self._winners = verdict, winners
        self._stamped_at = self._timeline.time + _LAND_SECONDS * (not self._timeline.skipping)
        return Wait(_LAND_SECONDS)

    def draw(self, canvas: Canvas, faces: Faces, lines: Mapping[int, str]) -> None:
        """`lines` is what each seat is saying."""
        canvas.backdrop = "stage"
        _header(canvas, self.billing)
        arrived = ease_out(self._timeline.since(self._opened_at, SLIDE_SECONDS))
        for side, wing in enumerate(self.wings):
            away = 0 if canvas.look.reduced_motion else _WING_WIDTH * (1 - arrived)
            alpha = arrived if canvas.look.reduced_motion else 1
            with canvas.at(round(away if side else -away), 0, alpha=alpha):
                self._draw_wing(canvas, faces, side, wing)
        with canvas.at(*self._shake(canvas)):
            self._centre(canvas)
            self._draw_stamp(canvas)
        self._footlights(canvas)
        for seat, line in lines.items() if arrived == 1 else ():
            speech.overhead(canvas, _from_edge(self.side_of(seat), 290), 106, line)

    def _draw_wing(self, canvas: Canvas, faces: Faces, side: int, wing: Wing) -> None:
        landed = not self._timeline.lasts(self._stamped_at)
        _wing(canvas, side, wing, landed and any(seat in self._winners for seat in wing.seats))
        spots = wing.spots or _SPOTS[len(wing.seats)]
        for seat, (x, y, scale) in zip(wing.seats, spots, strict=True):
            faces.draw(canvas, seat, _from_edge(side, x), y, scale)

    def _shake(self, canvas: Canvas) -> tuple[int, int]:
        if canvas.look.reduced_motion or self._timeline.lasts(self._stamped_at):
            return 0, 0
        share = self._timeline.since(self._stamped_at, _SHAKE_SECONDS)
        reach, turn = _SHAKE * (1 - share), share * 3.5 * math.tau
        return round(reach * math.sin(turn)), round(reach * math.cos(1.3 * turn))

    def _draw_stamp(self, canvas: Canvas) -> None:
        if self.verdict:
            landed = self._timeline.since(self._stamped_at - _LAND_SECONDS, _LAND_SECONDS)
            stamp(canvas, self.verdict, 960, _STAMP_Y, _STAMP_SCALE, landed)


def stamp(canvas: Canvas, verdict: str, x: float, y: float, scale: float, landed: float) -> None:
    """A verdict that lands from more than twice its size, as `landed` runs from 0 to 1."""
    zoom = 1 if canvas.look.reduced_motion else mix(2.2, 1, landed**2)
    with canvas.at(x, y, zoom=zoom, angle=_STAMP_ANGLE, alpha=min(1, 0.3 + landed)):
        _stamp(canvas, verdict, scale)


@retained
def _stamp(canvas: Canvas, verdict: str, scale: float) -> None:
    if verdict in _DRAWN_STAMPS and not canvas.look.aurebesh_all:
        canvas.sprite(f"stamp-{verdict.lower().replace(' ', '-')}", scale=scale)
        return
    canvas.sprite("stamp-blank", scale=scale)
    style = panels.fitting(verdict, 720, theme.HUGE, theme.SHOUT)
    with canvas.at(0, 0, zoom=scale):
        canvas.text(verdict, 0, style.size * 0.36, style, theme.INK, CENTRE, 720)


def dimming(*, lifting: bool = False) -> Wait:
    """The table's light sinks or returns in two steps, since each repaints the whole screen."""

    def paint(canvas: Canvas, elapsed: float) -> None:
        darker = (elapsed > _DIM_SECONDS / 2) != lifting
        canvas.fill(CANVAS, theme.VOID, 0.75 if darker else 0.4)

    return Wait(_DIM_SECONDS, paint)


def _from_edge(side: int, distance: float) -> float:
    return CANVAS.w - distance if side else distance


@retained
def _header(canvas: Canvas, billing: Billing) -> None:
    seats.title(canvas, billing.game)
    canvas.text(billing.stake, 960, 58, theme.LEAD, theme.WHITE, CENTRE, 900)
    seats.round_number(canvas, billing.round)
    if billing.pot is not None:
        pot = Span(str(billing.pot), theme.NAME, theme.HOT)
        label, unit = Span("POT", theme.LABEL, theme.DIM), Span("cr", theme.SENTENCE, theme.DIM)
        canvas.row(1630, 60, label, pot, unit, align=RIGHT)


@retained
def _wing(canvas: Canvas, side: int, wing: Wing, lit: bool) -> None:
    with canvas.at(_from_edge(side, 320), 441, squash=-1 if side else 1):
        canvas.sprite("showdown-wing-lit" if lit else "showdown-wing-dark")
    outer, inner = (RIGHT, LEFT) if side else (LEFT, RIGHT)
    room = 440 - panels.tag_width(wing.role) if wing.role else 450
    style = panels.fitting(wing.name, room, theme.STAGE_NAME, theme.NAME, theme.LABEL)
    ink = theme.WHITE if lit else theme.HOT
    canvas.text(wing.name, _from_edge(side, 40), 745 + style.size * 0.36, style, ink, outer, room)
    canvas.text(wing.role, _from_edge(side, 494), 754, theme.LABEL, theme.AMBER, inner)
