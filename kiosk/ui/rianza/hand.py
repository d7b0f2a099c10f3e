"""The player's own tiles: one row, which shrinks as it grows and then scrolls."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from kiosk.games.rianza.tiles import Tile, Tiles, Verdict
from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.narration.records import Grade, Mark
from kiosk.narration.rianza.pieces import CLAIMED, PAIRS, VERDICTS
from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.canvas import CENTRE, Canvas, retained
from kiosk.ui.paint.geometry import Box, spread
from kiosk.ui.paint.timeline import Timeline
from kiosk.ui.rianza import pieces
from kiosk.ui.rianza.claiming import ClaimPrompt
from kiosk.ui.table import marks
from kiosk.ui.widgets import panels

_LEAST_PITCH = 92
_RISE = 14
_LARGEST, _SMALLEST, _WIDEST_PITCH = 0.71, 0.51, 176
_PICK_SECONDS, _SLIDE_SECONDS = 0.14, 0.32


class Light(Enum):
    PLAIN = auto()
    DIM = auto()
    RIMMED = auto()  # a true partner, or a tile that has just arrived
    PICKED = auto()
    CLAIMED = auto()


class Showing(NamedTuple):
    """How a tile is lit, and what is written under it."""

    light: Light = Light.PLAIN
    mark: Mark = Mark()


NEW = Showing(Light.RIMMED, Mark(msg("NEW")))
_PICKED = Showing(Light.PICKED, Mark(msg("PICKED")))


def while_claiming(prompt: ClaimPrompt, hand: dict[Tile, Showing]) -> dict[Tile, Showing]:
    if not prompt.picked:
        bluffs = {tile: mark for tile, (_, mark) in hand.items() if mark.grade is Grade.BAD}
        return hand | {tile: Showing(Light.DIM, mark) for tile, mark in bluffs.items()}
    if not prompt.marked:
        return hand | dict.fromkeys(prompt.picked, _PICKED)
    return (
        dict.fromkeys(
            hand, Showing(Light.DIM, VERDICTS[Verdict.BLUFF] if prompt.cursor else Mark())
        )
        | dict.fromkeys(prompt.partners(), Showing(Light.RIMMED, PAIRS))
        | dict.fromkeys(prompt.picked, _PICKED)
    )


def most_in_view(row: Box) -> int:
    return int(row.w // _LEAST_PITCH)


def _sizes(row: Box, count: int) -> tuple[float, float]:
    """The pitch and the scale for a hand of this many."""
    pitch = min(_WIDEST_PITCH, row.w // min(max(count, 1), most_in_view(row)))
    return pitch, min(max(round((pitch - 9) / pieces.TILE_WIDTH, 2), _SMALLEST), _LARGEST)


def _middle_y(row: Box, scale: float) -> int:
    return round(row.bottom - 47 - pieces.TILE_HEIGHT * scale / 2)


def _label_box(row: Box, x: float, width: float) -> Box:
    return Box.around(x, row.bottom - 20, width, 32)


class Hand:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self.first = 0  # the leftmost tile in view

    def scroll(self, step: int) -> None:
        self.first += step

    def draw(
        self, canvas: Canvas, row: Box, tiles: Mapping[Tile, Showing], prompt: ClaimPrompt | None
    ) -> None:
        """A tile that is still in the air leaves a gap."""
        pitch, scale = _sizes(row, len(tiles))
        shown = self._in_view(canvas, row, tuple(sorted(tiles)), prompt)
        size = (pieces.TILE_WIDTH * scale, pieces.TILE_HEIGHT * scale)
        boxes = {
            tile: Box.around(round(x), _middle_y(row, scale), *size)
            for tile, x in zip(shown, spread(row.cx, len(shown), pitch), strict=True)
        }
        for tile, box in boxes.items():
            if self._timeline.in_air(tile):
                continue
            self._draw_tile(canvas, row, tile, box.cx, scale, tiles[tile].light)
            _label(canvas, _label_box(row, round(box.cx), pitch), tiles[tile])
            if prompt and (tile in prompt.picked or prompt.may_pick(tile)):
                canvas.hotspot(box, Control.B if tile in prompt.picked else Control.A, tile)
        if prompt and prompt.cursor:
            panels.cursor(canvas, self._timeline, boxes[prompt.cursor].inset(-8, -9))

    def _draw_tile(
        self, canvas: Canvas, row: Box, tile: Tile, x: float, scale: float, light: Light
    ) -> None:
        glide = self._timeline.glide
        lifted = glide(("lift", tile), light in (Light.PICKED, Light.CLAIMED), _PICK_SECONDS)
        zoom = glide(("size", tile), scale, _SLIDE_SECONDS) / scale
        x = glide(("x", tile), round(x), _SLIDE_SECONDS)
        y = _middle_y(row, scale * zoom) - _RISE * lifted
        with canvas.at(x, y, zoom=zoom, alpha=0.48 if light is Light.DIM else 1):
            rimmed = light in (Light.RIMMED, Light.CLAIMED)
            pieces.tile(canvas, tile, scale, light is Light.PICKED, rimmed)

    def _in_view(self, canvas: Canvas, row: Box, tiles: Tiles, prompt: ClaimPrompt | None) -> Tiles:
        if len(tiles) <= most_in_view(row):
            return tiles
        shown = most_in_view(row) - 1
        if prompt and prompt.cursor:
            index = tiles.index(prompt.cursor)
            self.first = min(max(self.first, index - shown + 2), index - 1)
        self.first = min(max(self.first, 0), len(tiles) - shown)
        beyond = len(tiles) - shown - self.first
        for side, control, count in ((0, Control.LEFT, self.first), (1, Control.RIGHT, beyond)):
            end = row.inset(-14, 0).band(56, 160).part(64, 160, side)
            panels.arrow(canvas, end.cx, end.y + 60, 0 if side else 180, count > 0)
            ink = theme.HOT if count else theme.LINE
            canvas.write(str(count), end.band(88, 32), theme.ANSWER, ink, CENTRE)
            canvas.hotspot(end, control)
        return tiles[self.first : self.first + shown]


@retained
def face_down(canvas: Canvas, row: Box, count: int, claimed: int) -> None:
    """A hand as the rest of the table sees it, with its claim raised at the end."""
    pitch, scale = _sizes(row, count)
    pitch = min(pitch, (row.w - 100) / max(count - 1, 1))
    for index, x in enumerate(spread(row.cx, count, pitch)):
        raised = index >= count - claimed
        pieces.back(canvas, x, _middle_y(row, scale) - _RISE * raised, scale, lit=raised)
    if claimed:
        label = _label_box(row, row.cx + pitch * (count - claimed) / 2, _WIDEST_PITCH)
        marks.mark(canvas, label, CLAIMED, theme.HOT, CENTRE)


@retained
def _label(canvas: Canvas, box: Box, showing: Showing) -> None:
    """As much as there is room for: the icon and the word, or one of them."""
    light, mark = showing
    if light is Light.PICKED and metrics.width(mark.word, theme.LABEL) > box.w - 4:
        mark = Mark(msg("PICK"))
    elif mark.grade and box.w < 140:
        mark = Mark(grade=mark.grade)
    ink = theme.HOT if light is Light.PLAIN else theme.WHITE
    marks.mark(canvas, box, mark, theme.DIM if mark.grade is Grade.BAD else ink, CENTRE)
