"""The player's own tiles: a row under the disc, or a smaller one in a panel that can scroll."""

from collections.abc import Collection
from typing import NamedTuple

from kiosk.games.rianza.tiles import WILD, Roll, Tile, Tiles, Verdict, judge
from kiosk.hw.controls import Control
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas, Icon, Span, retained
from kiosk.ui.paint.geometry import Box, spread
from kiosk.ui.paint.timeline import Timeline
from kiosk.ui.rianza import pieces
from kiosk.ui.rianza.narration import VERDICT_ICONS
from kiosk.ui.rianza.prompts import ClaimPrompt
from kiosk.ui.widgets import panels

MOST_IN_VIEW = 11
_WHILE_SCROLLING = 10
_PICK_SECONDS, _SLIDE_SECONDS = 0.14, 0.32


class _Row(NamedTuple):
    centre: float
    y: float
    scale: float
    pitch: float
    rise: float  # of a picked tile, which also grows by `swell`
    swell: float
    verdict_y: float


def _row(count: int, *, panelled: bool, claiming: bool) -> _Row:
    if panelled:
        pitch = max(min(148, 1364 // max(count, 1)), 124)
        return _Row(746, 786 if claiming else 806, 0.66, pitch, 6, 0, 916)
    if count > 5:
        return _Row(960, 736, 0.75, 140, 22, 0.06, 896)
    return _Row(960, 742, 0.93, 200, 16, 0.08, 922)


class Hand:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self.first = 0  # the leftmost tile in view

    def scroll(self, step: int) -> None:
        self.first += step

    def draw_face_down(self, canvas: Canvas, count: int, *, panelled: bool) -> None:
        row = _row(count, panelled=panelled, claiming=False)
        for x in spread(row.centre, count, min(row.pitch, 1240 / max(count - 1, 1))):
            pieces.back(canvas, x, row.y, row.scale)

    def draw(
        self,
        canvas: Canvas,
        tiles: Tiles,
        arriving: Collection[Tile],
        roll: Roll | None,
        prompt: ClaimPrompt | None,
        *,
        panelled: bool,
    ) -> None:
        """With a `roll`, each tile shows its verdict. Those `arriving` leave a gap."""
        row = _row(len(tiles), panelled=panelled, claiming=roll is not None)
        shown = self._in_view(canvas, tiles, row, prompt)
        size = (pieces.TILE_WIDTH * row.scale, pieces.TILE_HEIGHT * row.scale)
        centres = dict(zip(shown, spread(row.centre, len(shown), row.pitch), strict=True))
        boxes = {tile: Box.around(x, row.y, *size) for tile, x in centres.items()}
        for tile, x in centres.items():
            if tile in arriving:
                continue
            picked = prompt is not None and tile in prompt.picked
            self._draw_tile(canvas, tile, x, row, picked)
            if roll:
                _verdict(canvas, tile, roll, picked, x, row)

            if prompt and (picked or prompt.may_pick(tile)):
                canvas.hotspot(boxes[tile], Control.B if picked else Control.A, tile)
        if prompt and prompt.cursor:
            panels.cursor(canvas, self._timeline, boxes[prompt.cursor].inset(-6, -7))

    def _draw_tile(self, canvas: Canvas, tile: Tile, x: float, row: _Row, picked: bool) -> None:
        glide = self._timeline.glide
        lifted = glide(("lift", tile), picked, _PICK_SECONDS)
        zoom = glide(("size", tile), row.scale, _SLIDE_SECONDS) / row.scale + row.swell * lifted
        x, y = glide(("x", tile), x, _SLIDE_SECONDS), glide(("y", tile), row.y, _SLIDE_SECONDS)
        with canvas.at(x, y - row.rise * lifted, zoom=zoom):
            pieces.tile(canvas, tile, row.scale, picked)

    def _in_view(
        self, canvas: Canvas, tiles: Tiles, row: _Row, prompt: ClaimPrompt | None
    ) -> Tiles:
        if len(tiles) <= MOST_IN_VIEW:
            return tiles
        if prompt and prompt.cursor:
            index = tiles.index(prompt.cursor)
            self.first = min(max(self.first, index - _WHILE_SCROLLING + 2), index - 1)
        self.first = min(max(self.first, 0), len(tiles) - _WHILE_SCROLLING)
        beyond = len(tiles) - _WHILE_SCROLLING - self.first
        for control, x, count in ((Control.LEFT, 84, self.first), (Control.RIGHT, 1408, beyond)):
            panels.arrow(canvas, x, row.y - 20, 180 if control is Control.LEFT else 0, count > 0)
            canvas.text(
                str(count), x, row.y + 34, theme.LEAD, theme.HOT if count else theme.LINE, CENTRE
            )
            canvas.hotspot(Box.around(x, row.y, 80, 200), control)
        return tiles[self.first : self.first + _WHILE_SCROLLING]


@retained
def _verdict(canvas: Canvas, tile: Tile, roll: Roll, picked: bool, x: float, row: _Row) -> None:
    verdict = judge([tile], roll)
    held = next((number for number in roll if number in (tile.s, tile.t)), WILD)
    word = {Verdict.FULL_MATCH: "MATCH", Verdict.BLUFF: "BLUFF"}.get(verdict, "WILD")
    if verdict is Verdict.TRUTHFUL and held:
        word = f"HOLDS {held}" if row.pitch > 180 else f"HAS {held}"
    ink = theme.WHITE if picked else theme.DIM if verdict is Verdict.BLUFF else theme.HOT
    roomy = row.pitch > 180 or (row.pitch >= 140 and not picked)
    icon = [Icon("star" if picked else VERDICT_ICONS[verdict], ink, 20)] if roomy else []
    canvas.row(
        x, row.verdict_y, *icon, Span("PICKED" if picked else word, theme.LABEL, ink), align=CENTRE
    )
