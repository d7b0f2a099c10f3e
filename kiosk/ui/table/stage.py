"""The showdown's stage: two wings, a spotlight between them, and a stamp for the verdict."""

import math
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from kiosk.i18n import ENGLISH, msg
from kiosk.narration.records import Situation
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, LEFT, RIGHT, Canvas, Span, retained
from kiosk.ui.paint.geometry import Box, ease_out, mix
from kiosk.ui.paint.timeline import Timeline, Wait
from kiosk.ui.table import seats, speech
from kiosk.ui.table.faces import Faces
from kiosk.ui.table.regions import StageRegions
from kiosk.ui.widgets import panels

LAND_SECONDS = 0.12
_SLIDE_SECONDS, _DIM_SECONDS, _SHAKE_SECONDS = 0.3, 0.12, 0.26
_SLIDE, _SHAKE = 620, 8  # pixels
_STAMP_SCALE, _STAMP_ANGLE = 0.86, -2

#: A portrait's distance from the outer edge of its wing and from its top, and its scale.
Spot = tuple[float, float, float]


class Wing(NamedTuple):
    seats: tuple[int, ...]
    name: str
    role: str = ""


class Stamp(NamedTuple):
    words: str
    sprite: str = ""  # the same, drawn by hand in English


class Stage:
    """It takes the table's place. A game's subclass draws the centre and the footlights."""

    def __init__(
        self, timeline: Timeline, game: str, situation: Situation, wings: Sequence[Wing]
    ) -> None:
        self.timeline, self.wings, self.at = timeline, wings, StageRegions
        self.sentence = ""  # for the caption
        self.verdict: Stamp | None = None
        self._header = game, situation.round, situation.at_stake, situation.pot
        self._opened_at = self._stamped_at = math.inf
        self._winners: Collection[int] = ()

    def draw_centre(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_footlights(self, canvas: Canvas) -> None:
        """The three panels under the stage."""
        raise NotImplementedError

    def spots(self, side: int) -> Sequence[Spot]:
        """One for each seat in a wing."""
        wide, high = _scales(self.at.wings[side])
        return ((280 * wide, 380 * high, 2.3 * high),)

    def side_of(self, seat: int) -> int | None:
        return next((side for side, wing in enumerate(self.wings) if seat in wing.seats), None)

    def open(self) -> Wait:
        self._opened_at = self.timeline.time
        return Wait(_SLIDE_SECONDS)

    def stamp(self, verdict: Stamp, winners: Collection[int]) -> Wait:
        """Bring the stamp down. The wait ends as it lands, when the winners' wing lights."""
        self.verdict, self._winners = verdict, winners
        self._stamped_at = self.timeline.time + LAND_SECONDS * (not self.timeline.skipping)
        return Wait(LAND_SECONDS)

    def draw(self, canvas: Canvas, faces: Faces, lines: Mapping[int, str]) -> None:
        """`lines` is what each seat is saying."""
        canvas.backdrop, self.at = "stage", StageRegions.on(canvas)
        _header(canvas, *self._header)
        arrived = ease_out(self.timeline.since(self._opened_at, _SLIDE_SECONDS))
        for side, wing in enumerate(self.wings):
            away = 0 if canvas.look.reduced_motion else _SLIDE * (1 - arrived)
            alpha = arrived if canvas.look.reduced_motion else 1
            with canvas.at(round(away if side else -away), 0, alpha=alpha):
                self._draw_wing(canvas, faces, side, wing)
        with canvas.at(*self._shake(canvas)):
            self.draw_centre(canvas)
            if self.verdict:
                landed = self.timeline.since(self._stamped_at - LAND_SECONDS, LAND_SECONDS)
                centre = self.at.centre
                stamp(canvas, self.verdict, centre.cx, centre.bottom - 98, _STAMP_SCALE, landed)
        self.draw_footlights(canvas)
        for seat, line in lines.items() if arrived == 1 else ():
            side = self.side_of(seat) or 0
            speech.overhead(canvas, *self._from_edge(side, 290, 26), line)

    def _from_edge(self, side: int, across: float, down: float) -> tuple[float, float]:
        box = self.at.wings[side]
        return box.right - across if side else box.x + across, box.y + down

    def _draw_wing(self, canvas: Canvas, faces: Faces, side: int, wing: Wing) -> None:
        landed = not self.timeline.lasts(self._stamped_at)
        _wing(canvas, side, wing, landed and any(seat in self._winners for seat in wing.seats))
        for seat, (across, down, scale) in zip(wing.seats, self.spots(side), strict=True):
            faces.draw(canvas, seat, *self._from_edge(side, across, down), scale, tallied=False)

    def _shake(self, canvas: Canvas) -> tuple[int, int]:
        if canvas.look.reduced_motion or self.timeline.lasts(self._stamped_at):
            return 0, 0
        share = self.timeline.since(self._stamped_at, _SHAKE_SECONDS)
        reach, turn = _SHAKE * (1 - share), share * 3.5 * math.tau
        return round(reach * math.sin(turn)), round(reach * math.cos(1.3 * turn))


def _scales(wing: Box) -> tuple[float, float]:
    """Across and down, from the size at which a wing is drawn."""
    drawn = StageRegions.wings[0]
    return wing.w / drawn.w, wing.h / drawn.h


def stamp(canvas: Canvas, verdict: Stamp, x: float, y: float, scale: float, landed: float) -> None:
    """A verdict that lands from more than twice its size, as `landed` runs from 0 to 1."""
    zoom = 1 if canvas.look.reduced_motion else mix(2.2, 1, landed**2)
    with canvas.at(x, y, zoom=zoom, angle=_STAMP_ANGLE, alpha=min(1, 0.3 + landed)):
        _stamp(canvas, verdict, scale)


@retained
def _stamp(canvas: Canvas, verdict: Stamp, scale: float) -> None:
    if verdict.sprite and canvas.look.language is ENGLISH and not canvas.look.aurebesh_all:
        canvas.sprite(verdict.sprite, scale=scale)
        return
    canvas.sprite("stamp-blank", scale=scale)
    face, words = Box.around(0, 0, 720, 80), verdict.words.upper()
    style = panels.fitting(words, face.w, theme.HUGE, theme.SHOUT)
    with canvas.at(0, 0, zoom=scale):
        canvas.write(words, face, style, theme.INK, CENTRE)


def dimming(*, lifting: bool = False) -> Wait:
    """The table's light sinks or returns in two steps, since each repaints the whole screen."""

    def paint(canvas: Canvas, elapsed: float) -> None:
        darker = (elapsed > _DIM_SECONDS / 2) != lifting
        canvas.fill(canvas.look.shape.value, theme.VOID, 0.75 if darker else 0.4)

    return Wait(_DIM_SECONDS, paint)


@retained
def _header(canvas: Canvas, game: str, round: int, at_stake: str, pot: int | None) -> None:
    at = StageRegions.on(canvas)
    seats.header(canvas, game, round)
    canvas.write(at_stake, at.steps.pad(top=6), theme.LEAD, theme.WHITE, CENTRE)
    if pot is not None:
        label, unit = (
            Span(msg("POT"), theme.LABEL, theme.DIM),
            Span(msg("cr"), theme.SENTENCE, theme.DIM),
        )
        amount = Span(str(pot), theme.NAME, theme.HOT)
        canvas.line(at.turn.pad(top=8, right=62), label, amount, unit, align=RIGHT)


@retained
def _wing(canvas: Canvas, side: int, wing: Wing, lit: bool) -> None:
    box = StageRegions.on(canvas).wings[side]
    wide, high = _scales(box)
    with canvas.at(box.cx, box.cy, squash=wide / high * (-1 if side else 1)):
        canvas.sprite("showdown-wing-lit" if lit else "showdown-wing-dark", scale=high)
    outer, inner = (RIGHT, LEFT) if side else (LEFT, RIGHT)
    row = box.inset(min(40, box.w - 520), 0).band(-82, 50).part(454, 50, outer)
    name = row.part(440 - panels.tag_width(wing.role) if wing.role else 450, row.h, outer)
    style = panels.fitting(wing.name, name.w, theme.STAGE_NAME, theme.NAME, theme.LABEL)
    canvas.write(wing.name, name, style, theme.WHITE if lit else theme.HOT, outer)
    canvas.write(wing.role, row, theme.LABEL, theme.AMBER, inner)
