"""The review's figures: the chance of winning through the game, accuracy, and luck against play."""

import math
from itertools import groupby, pairwise

import numpy as np

from kiosk.games.review import Kind
from kiosk.i18n import msg
from kiosk.narration.phrases import per_cent
from kiosk.narration.review import Debrief
from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas, Span, retained
from kiosk.ui.paint.geometry import Box, Point
from kiosk.ui.widgets import panels

_STRIPE, _SEGMENTS = 4, 50
_ICONS = {Kind.BEST_CALL: "star", Kind.COSTLIEST: "cross", Kind.TURNING_POINT: "sparkle"}
_TITLE = msg("YOUR CHANCE OF WINNING")


def _plot(panel: Box) -> Box:
    return panel.pad(124, 84, 44, 92)


def place(panel: Box, chances: tuple[float, ...], index: int) -> Point:
    plot = _plot(panel)
    return plot.x + plot.w * index / (len(chances) - 1), plot.bottom - plot.h * chances[index]


@retained
def axes(canvas: Canvas, panel: Box, told: Debrief) -> None:
    plot = _plot(panel)
    panels.panel(canvas, panel)
    canvas.write(_TITLE, panels.title_box(panel), theme.HEADING, theme.AMBER)
    for chance in (0, 0.5, 1):
        y = plot.bottom - plot.h * chance
        canvas.fill(Box(plot.x, y, plot.w, 2), theme.LINE)
        canvas.write(
            per_cent(chance), Box(panel.x + 14, y - 16, 98, 32), color=theme.DIM, align=RIGHT
        )
    pitch, first, clear = plot.w / (len(told.rounds) - 1), 0, plot.x - 40
    for number, run in groupby(told.rounds):
        count = len(list(run))
        left, right = (
            plot.x + pitch * min(max(at - 0.5, 0), len(told.rounds) - 1)
            for at in (first, first + count)
        )
        canvas.fill(Box(left, plot.bottom, 2, 10), theme.LINE)
        name: str = msg("Round {n}", n=number)
        if metrics.width(name, theme.SENTENCE) > right - left - 12:
            name = str(number)
        label = Box.around(
            (left + right) / 2, plot.bottom + 30, metrics.width(name, theme.SENTENCE) + 8, 32
        )
        if label.x >= clear:  # a long game has more rounds than can be named
            canvas.write(name, label, color=theme.DIM, align=CENTRE)
            clear = label.right + 4
        first += count
    canvas.write(told.tells, panel.inset(26, 0).band(-44, 34), color=theme.HOT, align=CENTRE)


@retained
def curve(canvas: Canvas, panel: Box, chances: tuple[float, ...], drawn: float) -> None:
    """The line, as far along as it has been `drawn`."""
    plot = _plot(panel)
    points = [place(panel, chances, index) for index in range(len(chances))]
    reach = plot.x + plot.w * drawn
    xs, ys = zip(*points, strict=True)
    for left in range(round(plot.x), round(reach) - _STRIPE + 1, _STRIPE):
        top = float(np.interp(left + _STRIPE / 2, xs, ys))
        canvas.fill(Box(left, top, _STRIPE, plot.bottom - top), theme.DEEP, 0.24)
    shown = [*(p for p in points if p[0] < reach), (reach, float(np.interp(reach, xs, ys)))]
    for (x, y), (to_x, to_y) in pairwise(shown):
        with canvas.at(x, y, angle=math.degrees(math.atan2(to_y - y, to_x - x))):
            canvas.fill(Box(-1, -2.5, math.hypot(to_x - x, to_y - y) + 2, 5), theme.AMBER)


@retained
def markers(canvas: Canvas, panel: Box, told: Debrief, chosen: int) -> None:
    plot = _plot(panel)
    for index, moment in sorted(enumerate(told.highlights), key=lambda each: each[0] == chosen):
        (x, y), lit = place(panel, told.chances, moment.point), index == chosen
        if lit:
            canvas.fill(Box(x - 1, y, 2, plot.bottom - y), theme.WHITE)
            width = panels.tag_width(moment.name)
            tag = Box.around(
                min(max(x, plot.x + width / 2), panel.right - 14 - width / 2), y - 56, width, 38
            )
            panels.tag_in(
                canvas, moment.name, tag._replace(y=y + 37) if y < plot.y + 50 else tag, lit=True
            )
        canvas.icon("disc", x, y, theme.AMBER, 58 if lit else 46)
        canvas.icon("disc", x, y, theme.HOT if lit else theme.VOID, 50 if lit else 40)
        canvas.icon(_ICONS[moment.kind], x, y, theme.INK if lit else theme.HOT, 28 if lit else 24)


@retained
def figures(canvas: Canvas, panel: Box, told: Debrief, filled: float) -> None:
    panels.panel(canvas, panel)
    upper, lower = panel.inset(26, 16).down(..., 190)
    words, ring = upper.across(..., 170)
    name, scale = words.part(words.w, 76).down(..., ...)
    canvas.write(msg("ACCURACY"), name, theme.HEADING)
    canvas.write(msg("out of 100"), scale, color=theme.DIM)
    for segment in range(_SEGMENTS):
        lit = segment < (told.accuracy or 0) * filled * _SEGMENTS / 100
        with canvas.at(*ring.centre, angle=360 * (segment + 0.5) / _SEGMENTS):
            canvas.fill(Box(-5, -80, 10, 16), theme.AMBER if lit else theme.RAISED)
    figure = "-" if told.accuracy is None else str(round(told.accuracy * filled))
    canvas.write(figure, ring.inset(28), theme.FIGURE, theme.WHITE, CENTRE, plain=True)
    panels.rule(canvas, panel, lower.y)
    caption, *rows = lower.pad(top=10).down(..., 62, 62)
    canvas.write(msg("What moved your chance"), caption, color=theme.DIM)
    longest = max(abs(told.luck), abs(told.play), 50)
    bars = ((msg("Luck"), told.luck, theme.AMBER), (msg("Play"), told.play, theme.DEEP))
    for row, (label, points, ink) in zip(rows, bars, strict=True):
        name, bar, value = row.across(96, ..., 104, gap=8)
        canvas.write(label, name, theme.LABEL)
        canvas.fill(bar.part(max(bar.w * abs(points) / longest * filled, 3), 36, 0), ink)
        canvas.line(
            value, Span(f"{points:+}" if points else "0", theme.LEAD, theme.WHITE), align=RIGHT
        )
