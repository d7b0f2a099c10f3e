"""A score that counts up, line by line."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from kiosk.games.scoring import Scorecard
from kiosk.i18n import msg, number
from kiosk.narration.scores import name_feat, name_multiplier
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Screen
from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.canvas import RIGHT, Canvas, retained
from kiosk.ui.paint.geometry import Box, ease_out
from kiosk.ui.paint.timeline import Script, Wait
from kiosk.ui.widgets import panels

_LINE_SECONDS, _MULTIPLIER_SECONDS, _TICKS = 0.45, 0.7, 4
_PUNCH_SECONDS = 0.25
_TALLEST_LINE = 76
SCORE = msg("SCORE")
FOOT = 206  # the height of the panel's foot, where the total stands


class Line(NamedTuple):
    label: str
    value: str
    total: int  # once it has landed
    multiplies: bool = False
    costs: bool = False


def lines_of(card: Scorecard) -> list[Line]:
    """The feats, and then the multipliers that change anything."""
    lines = [
        Line(name_feat(feat), number(feat.points, "+,"), so_far.total, costs=feat.points < 0)
        for index, feat in enumerate(card.feats)
        for so_far in [Scorecard(card.feats[: index + 1])]
    ]
    for index, multiplier in enumerate(card.multipliers):
        label, times = name_multiplier(multiplier), multiplier.times
        total = Scorecard(card.feats, card.multipliers[: index + 1]).total
        lines += [Line(label, f"x{times}", total, multiplies=True)] * (times != 1)
    return lines


class ScoreCount:
    def __init__(self, screen: Screen, lines: Sequence[Line], caption: str = SCORE) -> None:
        self._host, self._timeline = screen.host, screen.timeline
        self._lines, self._caption = tuple(lines), caption
        self._landed = 0
        self._landed_at = -math.inf
        self.done = False

    def count(self) -> Script:
        """Each line lands a step higher in pitch, while the total rolls."""
        sound = self._host.sound
        for step, line in enumerate(self._lines):
            self._landed, self._landed_at = step + 1, self._timeline.time
            sound.play(Cue.MULTIPLIER if line.multiplies else Cue.SCORE_LINE, step)
            for tick in range(1, _TICKS + 1):
                yield Wait((_MULTIPLIER_SECONDS if line.multiplies else _LINE_SECONDS) / _TICKS)
                if tick < _TICKS:
                    sound.play(Cue.COUNT, step + tick)
        self.finish()

    def finish(self) -> None:
        self._landed, self.done = len(self._lines), True

    def draw(self, canvas: Canvas, box: Box, note: str, *, proud: bool = False) -> None:
        """`note` goes under the total: in lights, if it is something to be `proud` of."""
        live = -1 if self.done else self._landed - 1
        _sheet(canvas, box, self._lines, self._landed, live, self._caption)
        last = self._lines[self._landed - 1] if self._landed else Line("", "", 0)
        punch = 0.0
        if not canvas.look.reduced_motion:
            punch = 1 - ease_out(self._timeline.since(self._landed_at, _PUNCH_SECONDS))
        if live >= 0:
            row = _row_box(box, len(self._lines), live)
            with canvas.at(round(-(36 if last.multiplies else 14) * punch), 0):
                _lit_line(canvas, last, row)
        rolled = round(self._timeline.glide("total", last.total, _LINE_SECONDS))
        zoom = 1 + round((0.3 if last.multiplies else 0.08) * punch, 2)
        with canvas.at(box.right - 40, box.bottom - 76, zoom=zoom):
            canvas.text(
                number(last.total if self.done else rolled), 0, 0, theme.BANNER, align=RIGHT
            )
        foot = box.pad(box.w / 2 - 20, right=40).band(-52, 40)
        if proud and self.done:
            panels.tag_in(canvas, note, foot, RIGHT, lit=True)
        elif not proud:
            canvas.write(note, foot, color=theme.DIM, align=RIGHT)


def _row_box(box: Box, count: int, index: int) -> Box:
    pitch = min((box.h - FOOT - 28) // count, _TALLEST_LINE)
    top = box.y + (box.h - FOOT - pitch * count) // 2
    return Box(box.x + 8, top + pitch * index, box.w - 16, pitch)


def _cells(row: Box, line: Line) -> list[Box]:
    value = max(math.ceil(metrics.width(line.value, theme.NAME)), 80)
    return row.pad(68, right=32).across(..., value, gap=16)


@retained
def _sheet(
    canvas: Canvas, box: Box, lines: tuple[Line, ...], landed: int, live: int, caption: str
) -> None:
    for index, line in enumerate(lines):
        row = _row_box(box, len(lines), index)
        label, value = _cells(row, line)
        if index >= landed:
            canvas.write(line.label, label, theme.BODY, theme.DIM)
            canvas.fill(Box(row.right - 112, row.cy, 80, 2), theme.LINE)
        elif index != live:
            icon = "cross" if line.costs else "tick"
            canvas.icon(icon, row.x + 36, row.cy, theme.AMBER, 24)
            canvas.write(line.label, label, theme.BODY)
            canvas.write(line.value, value, theme.LEAD, align=RIGHT)
    panels.rule(canvas, box, box.bottom - FOOT)
    canvas.write(caption, box.inset(40, 0).band(17 - FOOT, 32), theme.HEADING, theme.AMBER, RIGHT)


@retained
def _lit_line(canvas: Canvas, line: Line, row: Box) -> None:
    canvas.frame("focused", row.inset(-16, 0))
    canvas.icon("arrow", row.x + 20, row.cy, theme.INK, 24)
    label, value = _cells(row, line)
    canvas.write(line.label, label, theme.LEAD, theme.INK)
    canvas.write(line.value, value, theme.NAME, theme.INK, RIGHT)
