"""The player's own tiles: one row, which shrinks as it grows and then scrolls."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from kiosk.games.rianza.tiles import Roll, Tile, Tiles, Verdict, judge
from kiosk.hw.controls import Control
from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.canvas import CENTRE, Canvas, Icon, Span, retained
from kiosk.ui.paint.geometry import Box, spread
from kiosk.ui.paint.timeline import Timeline
from kiosk.ui.rianza import pieces
from kiosk.ui.rianza.narration import VERDICT_ICONS
from kiosk.ui.rianza.prompts import ClaimPrompt
from kiosk.ui.widgets import panels

MOST_IN_VIEW = 14
MIDDLE = (960, 790)
_WHILE_SCROLLING = 13
_WIDTH, _FLOOR, _LABELS_Y, _RISE = 1300, 889, 925, 14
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
    word: str = ""
    icon: str = ""


def alone(tile: Tile, roll: Roll, *, choosing: bool) -> Showing:
    """A tile's verdict, were it claimed by itself."""
    verdict = judge([tile], roll)
    held = next((f"HAS {number}" for number in roll if number in (tile.s, tile.t)), "WILD")
    word = {Verdict.FULL_MATCH: "MATCH", Verdict.BLUFF: "BLUFF"}.get(verdict, held)
    light = Light.DIM if verdict is Verdict.BLUFF and choosing else Light.PLAIN
    return Showing(light, word, VERDICT_ICONS[verdict])


def while_claiming(prompt: ClaimPrompt, roll: Roll) -> dict[Tile, Showing]:
    if not prompt.picked:
        return {tile: alone(tile, roll, choosing=True) for tile in prompt.hand}
    rest = Showing(Light.DIM, "BLUFF", "cross") if prompt.cursor else Showing(Light.DIM)
    return (
        dict.fromkeys(prompt.hand, rest)
        | dict.fromkeys(prompt.partners(roll), Showing(Light.RIMMED, "PAIRS", "tick"))
        | dict.fromkeys(prompt.picked, Showing(Light.PICKED, "PICKED"))
    )


def _sizes(count: int) -> tuple[float, float]:
    """The pitch and the scale for a hand of this many."""
    pitch = min(_WIDEST_PITCH, _WIDTH // min(max(count, 1), MOST_IN_VIEW))
    return pitch, min(max(round((pitch - 9) / pieces.TILE_WIDTH, 2), _SMALLEST), _LARGEST)


def _middle_y(scale: float) -> int:
    return round(_FLOOR - pieces.TILE_HEIGHT * scale / 2)


class Hand:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self.first = 0  # the leftmost tile in view

    def scroll(self, step: int) -> None:
        self.first += step

    def draw(
        self, canvas: Canvas, tiles: Mapping[Tile, Showing], prompt: ClaimPrompt | None
    ) -> None:
        """A tile that is still in the air leaves a gap."""
        pitch, scale = _sizes(len(tiles))
        shown = self._in_view(canvas, tuple(sorted(tiles)), prompt)
        size = (pieces.TILE_WIDTH * scale, pieces.TILE_HEIGHT * scale)
        boxes = {
            tile: Box.around(round(x), _middle_y(scale), *size)
            for tile, x in zip(shown, spread(MIDDLE[0], len(shown), pitch), strict=True)
        }
        for tile, box in boxes.items():
            if self._timeline.in_air(tile):
                continue
            self._draw_tile(canvas, tile, box, scale, tiles[tile].light)
            _label(canvas, tiles[tile], round(box.cx), pitch)
            if prompt and (tile in prompt.picked or prompt.may_pick(tile)):
                canvas.hotspot(box, Control.B if tile in prompt.picked else Control.A, tile)
        if prompt and prompt.cursor:
            panels.cursor(canvas, self._timeline, boxes[prompt.cursor].inset(-8, -9))

    def _draw_tile(self, canvas: Canvas, tile: Tile, box: Box, scale: float, light: Light) -> None:
        glide = self._timeline.glide
        lifted = glide(("lift", tile), light in (Light.PICKED, Light.CLAIMED), _PICK_SECONDS)
        zoom = glide(("size", tile), scale, _SLIDE_SECONDS) / scale
        x = glide(("x", tile), round(box.cx), _SLIDE_SECONDS)
        y = _middle_y(scale * zoom) - _RISE * lifted
        with canvas.at(x, y, zoom=zoom, alpha=0.48 if light is Light.DIM else 1):
            rimmed = light in (Light.RIMMED, Light.CLAIMED)
            pieces.tile(canvas, tile, scale, light is Light.PICKED, rimmed)

    def _in_view(self, canvas: Canvas, tiles: Tiles, prompt: ClaimPrompt | None) -> Tiles:
        if len(tiles) <= MOST_IN_VIEW:
            return tiles
        if prompt and prompt.cursor:
            index = tiles.index(prompt.cursor)
            self.first = min(max(self.first, index - _WHILE_SCROLLING + 2), index - 1)
        self.first = min(max(self.first, 0), len(tiles) - _WHILE_SCROLLING)
        beyond = len(tiles) - _WHILE_SCROLLING - self.first
        for control, x, count in ((Control.LEFT, 328, self.first), (Control.RIGHT, 1592, beyond)):
            panels.arrow(canvas, x, 792, 180 if control is Control.LEFT else 0, count > 0)
            ink = theme.HOT if count else theme.LINE
            canvas.text(str(count), x, 846, theme.ANSWER, ink, CENTRE)
            canvas.hotspot(Box.around(x, 812, 64, 160), control)
        return tiles[self.first : self.first + _WHILE_SCROLLING]


@retained
def face_down(canvas: Canvas, count: int, claimed: int) -> None:
    """A hand as the rest of the table sees it, with its claim raised at the end."""
    pitch, scale = _sizes(count)
    pitch = min(pitch, (_WIDTH - 100) / max(count - 1, 1))
    for index, x in enumerate(spread(MIDDLE[0], count, pitch)):
        raised = index >= count - claimed
        pieces.back(canvas, x, _middle_y(scale) - _RISE * raised, scale, lit=raised)
    if claimed:
        middle = MIDDLE[0] + pitch * (count - claimed) / 2
        canvas.text("CLAIM", middle, _LABELS_Y, theme.LABEL, align=CENTRE)


@retained
def _label(canvas: Canvas, showing: Showing, x: float, pitch: float) -> None:
    """As much as the pitch has room for: the icon and the word, or one of them."""
    light, word, icon = showing
    ink = theme.DIM if icon == "cross" else theme.HOT if light is Light.PLAIN else theme.WHITE
    if word == "PICKED" and metrics.width(word, theme.LABEL) > pitch - 4:
        word = "PICK"
    parts: list[Span | Icon] = [Icon(icon, ink, 22)] if icon else []
    if word and not (icon and pitch < 140):
        parts.append(Span(word, theme.LABEL, ink))
    canvas.row(x, _LABELS_Y, *parts, align=CENTRE)
