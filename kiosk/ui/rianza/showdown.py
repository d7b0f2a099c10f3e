"""A challenge on the stage: the claim turns over against the roll, and tiles go to the loser."""

import math
from functools import partial

from kiosk.games.rianza.events import Challenged
from kiosk.games.rianza.tiles import Roll
from kiosk.games.rianza.view import View
from kiosk.i18n import msg
from kiosk.narration.rianza.covering import Cover, Covers, arranged, covers, finding, settles
from kiosk.synth.cues import Cue
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, LEFT, RIGHT, Canvas, retained
from kiosk.ui.paint.geometry import Box, Point, ease_out, mix, spread
from kiosk.ui.paint.timeline import Script, Wait
from kiosk.ui.rianza import pieces
from kiosk.ui.table import motion
from kiosk.ui.table.board import Board
from kiosk.ui.table.stage import Stage, Wing
from kiosk.ui.widgets import panels

_DICE_Y, _MARK_Y, _TILE_Y = 75, 183, 380  # below the top of the centre
_PITCH, _TILE_SCALE = 228, 1.06
_RISE, _TREMBLE, _LOOK = 0.4, 0.6, 0.3  # seconds
_FLIGHT, _FLIGHT_GAP = 0.5, 0.1


class Showdown(Stage):
    """Nothing of a tile is drawn until it turns."""

    def __init__(self, board: Board[View], event: Challenged, sides: tuple[int, int]) -> None:
        """`sides` are the seats in the wings."""
        view, now = board.view, board.situation
        assert view.roll
        roles = {
            event.challenger: msg("CHALLENGER"),
            event.claimant: msg("CLAIMED {n}", n=len(event.tiles)),
        }
        wings = [Wing((seat,), now.seats[seat].name, roles[seat]) for seat in sides]
        super().__init__(board.timeline, board.table.setup.game.name, now, wings)
        self._table, self._event, self._roll, self._sides = board.table, event, view.roll, sides
        self._tiles = arranged(event.tiles, view.roll)
        self._sizes = [(view.tiles_left[seat],) * 2 for seat in sides]  # before, and now
        self._rose_at = math.inf
        self._turned_at = [math.inf] * len(self._tiles)
        self._trembling: int | None = None
        self._flow = 0  # which way the tiles go: 1 is to the right

    def turn_over(self) -> Script:
        self._rose_at = self._now()
        self._cue(Cue.ROLL)
        yield Wait(_RISE)
        order = list(range(len(self._tiles)))
        if order[1:] and settles(self._tiles[0], self._roll):
            order.reverse()  # the tile that decides comes last
        for turn, place in enumerate(order):
            if place == order[-1] and not (turn and settles(self._tiles[order[0]], self._roll)):
                self._trembling = place
                self._cue(Cue.TREMBLE)
                yield Wait(_TREMBLE)
            self._trembling, self._turned_at[place] = None, self._now()
            if not turn:
                self._table.announce_showdown()
            yield Wait(motion.FLIP_SECONDS / 2)
            self._cue(Cue.TURN_TRUE if self._is_used(place) else Cue.TURN_FALSE, 2 * turn)
            yield Wait(motion.FLIP_SECONDS / 2 + _LOOK)

    def hand_over(self, left: tuple[int, ...]) -> Script:
        """Fly the tiles across, until the hands are of these sizes."""
        giver = self._sides.index(self._event.giver)
        count = self._sizes[giver][0] - left[self._event.giver]
        self._flow = -1 if giver else 1
        lane = self.at.caption.inset(44, 0)
        ends = [(x, lane.y + 88) for x in (lane.x, lane.right)][:: self._flow]
        draw = partial(_flying_tile, angle=80 * self._flow)
        flights = [motion.Flight(draw, *ends)] * count
        self.timeline.alongside(motion.fly(flights, _FLIGHT, _FLIGHT_GAP))
        yield Wait(_FLIGHT * 0.6)
        for tile in range(count):
            for side, (before, after) in enumerate(self._sizes):
                self._sizes[side] = before, after + (-1 if side == giver else 1)
            self._cue(Cue.TICK, tile)
            yield Wait(_FLIGHT_GAP)

    def draw_centre(self, canvas: Canvas) -> None:
        timeline, found, box = self.timeline, self._covers(), self.at.centre
        if not timeline.lasts(self._rose_at) and (
            risen := ease_out(timeline.since(self._rose_at, _RISE))
        ):
            with canvas.at(
                0, 0 if canvas.look.reduced_motion else round(mix(120, 0, risen)), alpha=risen
            ):
                _roll(canvas, box, self._roll, (bool(found[0]), bool(found[1])))
        xs = spread(box.cx, len(self._tiles), _PITCH)
        for die, cover in enumerate(found):
            if cover or self._has_failed(die, found):
                x = xs[cover.place if cover else min(die, len(xs) - 1)]
                _link(canvas, box, die, self._roll[die], cover, x)
        for place, x in enumerate(xs):
            self._draw_tile(canvas, place, x, found)

    def draw_footlights(self, canvas: Canvas) -> None:
        _tiles_left(canvas, self.at.near, *self._sizes[0])
        _caption(canvas, self.at.caption, self.sentence, self._flow)
        _tiles_left(canvas, self.at.far, *self._sizes[1])

    def _draw_tile(self, canvas: Canvas, place: int, x: float, found: Covers) -> None:
        flip, angle = self._flip(place), 0
        if place == self._trembling and not canvas.look.reduced_motion:
            angle = (-2, 1, 2, -1)[self.timeline.count(0.04) % 4]
        with canvas.at(x, self.at.centre.y + _TILE_Y, angle=angle, squash=motion.flip_width(flip)):
            if flip < 0.5:
                pieces.back(canvas, scale=_TILE_SCALE)
                return
            halves = [cover.upper for cover in found if cover and cover.place == place]
            pieces.tile(canvas, self._tiles[place], _TILE_SCALE, lit=bool(halves))
            for upper in halves:
                pieces.bracket(canvas, upper, _TILE_SCALE)

    def _flip(self, place: int) -> float:
        began = self._turned_at[place]
        return 0 if began == math.inf else self.timeline.since(began, motion.FLIP_SECONDS)

    def _covers(self) -> Covers:
        seen = [tile if self._flip(n) >= 0.5 else None for n, tile in enumerate(self._tiles)]
        return covers(seen, self._roll)

    def _is_used(self, place: int) -> bool:
        turned = zip(self._tiles, self._turned_at, strict=True)
        found = covers([None if at == math.inf else tile for tile, at in turned], self._roll)
        return any(cover and cover.place == place for cover in found)

    def _has_failed(self, die: int, found: Covers) -> bool:
        """Whether the tile under an uncovered die has been seen. One tile need cover only one."""
        if len(self._tiles) == 1:
            return self._flip(0) >= 0.5 and not any(found)
        return self._flip(die) >= 0.5

    def _now(self) -> float:
        return -math.inf if self.timeline.skipping else self.timeline.time

    def _cue(self, cue: Cue, step: int = 0) -> None:
        if not self.timeline.skipping:
            self._table.cue_step(cue, step)


def _flying_tile(canvas: Canvas, angle: float) -> None:
    with canvas.at(0, 0, angle=angle):
        pieces.back(canvas, scale=0.26, lit=True)


@retained
def _roll(canvas: Canvas, box: Box, roll: Roll, lit: tuple[bool, bool]) -> None:
    for number, x, covered in zip(roll, spread(box.cx, 2, _PITCH), lit, strict=True):
        with canvas.at(x, box.y + _DICE_Y):
            pieces.die(canvas, number, 0.75, covered)
    label, plus, figures = box.band(_DICE_Y - 20, 40).across(168, ..., 166)
    canvas.write(msg("THE ROLL"), label, theme.LABEL, theme.DIM, RIGHT)
    canvas.write("+", plus.pad(bottom=4), theme.FIGURE, align=CENTRE, plain=True)
    canvas.write("{} + {}".format(*roll), figures, theme.NAME, theme.WHITE)


@retained
def _link(
    canvas: Canvas, box: Box, die: int, number: int, cover: Cover | None, tile_x: float
) -> None:
    """A line from a die to its tile, with a tick or a cross on it."""
    x, y, ink = (
        spread(box.cx, 2, _PITCH)[die],
        box.y + _MARK_Y,
        theme.WHITE if cover else theme.DEEP,
    )
    reach = min(max(x, tile_x - 60), tile_x + 60)
    _line(canvas, (x, box.y + _DICE_Y + 66), (x, y), ink)
    _line(canvas, (x, y), (reach, box.y + _TILE_Y - 154), ink)
    canvas.icon("disc", x, y, theme.WHITE if cover else theme.AMBER, 54)
    if not cover:
        canvas.icon("disc", x, y, theme.VOID, 47)
    canvas.icon("tick" if cover else "cross", x, y, theme.INK if cover else theme.HOT, 28)
    words = box.band(_MARK_Y - 16, 34).part(box.w / 2 - _PITCH / 2 - 40, 34, die)
    canvas.write(finding(number, cover), words, theme.ITEM, theme.WHITE, LEFT if die else RIGHT)


def _line(canvas: Canvas, start: Point, end: Point, ink: theme.Color) -> None:
    across, down = end[0] - start[0], end[1] - start[1]
    with canvas.at(*start, angle=math.degrees(math.atan2(down, across))):
        canvas.fill(Box(0, -2, math.hypot(across, down), 4), ink)


@retained
def _caption(canvas: Canvas, box: Box, sentence: str, flow: int) -> None:
    panels.panel(canvas, box)
    words = box.inset(30, 8)
    canvas.write(sentence, words.band(0, 60) if flow else words, theme.BODY, theme.WHITE, CENTRE)
    xs = spread(box.cx, 26, 34)[::flow] if flow else []
    for index, x in enumerate(xs):
        with canvas.at(x, box.y + 88, squash=flow, alpha=mix(0.2, 1, index / len(xs))):
            canvas.icon("chevron", 0, 0, theme.AMBER, 28)


@retained
def _tiles_left(canvas: Canvas, box: Box, before: int, after: int) -> None:
    body, most = box.inset(panels.PADDING, 0), max(before, after)
    panels.panel(canvas, box)
    title, change = body.band(17, 33).across(..., 70)
    canvas.write(msg("TILES LEFT"), title, theme.LABEL, theme.AMBER)
    pitch = min(28, 190 / max(most, 1))
    for index in range(most):
        ink = theme.WHITE if index >= before else theme.AMBER
        with canvas.at(body.x + pitch * (index + 0.5), box.y + 84, squash=min(1, pitch / 26)):
            canvas.sprite("mark" if index < after else "mark-hollow", 0, 0, 1.15, ink)
    canvas.write(str(after), body.band(59, 50), theme.SHOUT, theme.WHITE, RIGHT)
    if after != before:
        canvas.write(f"{after - before:+}", change, theme.ANSWER, align=RIGHT, plain=True)
