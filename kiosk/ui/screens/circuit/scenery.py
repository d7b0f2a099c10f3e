"""The Circuit's map: five pedestals, the path that climbs them, and the cards beside it."""

import math
from itertools import pairwise
from typing import NamedTuple

from kiosk.cabinet.play.circuit import Run
from kiosk.narration.banter.lines import tell_hint
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas, Span, retained
from kiosk.ui.paint.geometry import Box, Point, mix, spread
from kiosk.ui.screens.circuit import ladder
from kiosk.ui.widgets import panels, pieces
from kiosk.ui.widgets.pieces import Mood

_WINNINGS, _CARD = Box(40, 220, 480, 164), Box(1110, 560, 770, 400)
_LIFE_SIZE = 0.92  # of a portrait that is not in the spotlight
_DOTS = 16  # pixels between the dots of the path still to come


class Pedestal(NamedTuple):
    """Where the backdrop has a table."""

    x: float
    y: float
    radius: float
    scale: float  # of its droid, in the spotlight
    bubble: Box


PEDESTALS = (
    Pedestal(160, 830, 118, 1.2, Box(40, 458, 470, 96)),
    Pedestal(424, 750, 118, 1.1, Box(150, 402, 470, 96)),
    Pedestal(810, 650, 210, 1.25, Box(570, 260, 470, 96)),
    Pedestal(1250, 400, 128, 1.2, Box(980, 50, 470, 96)),
    Pedestal(1660, 330, 190, 1.42, Box(1060, 30, 470, 96)),
)


def _route(table: int) -> list[Point]:
    """From the pedestal before to this table's."""
    here = PEDESTALS[table - 1]
    end = (here.x - here.radius, here.y)
    if table == 1:
        return [(-50, here.y + 60), (end[0] - 30, here.y + 60), (end[0] - 30, here.y + 20), end]
    before = PEDESTALS[table - 2]
    start = (before.x + before.radius, before.y)
    middle, cut = (start[0] + end[0]) / 2, min((end[0] - start[0]) / 2, 20)
    bends = [(middle - cut, start[1]), (middle, start[1] - cut), (middle, end[1] + cut)]
    return [start, *bends, (middle + cut, end[1]), end]


def _along(points: list[Point], share: float) -> Point:
    legs = [(a, b, math.dist(a, b)) for a, b in pairwise(points) if a != b]
    left = share * sum(length for _, _, length in legs)
    for (x1, y1), (x2, y2), length in legs:
        if left <= length:
            return mix(x1, x2, left / length), mix(y1, y2, left / length)
        left -= length
    return points[-1]


def draw_token(canvas: Canvas, face: str, table: int, travelled: float) -> None:
    """The player, `travelled` of the way from the last table to this one."""
    behind = _route(table - 1)[-1:] if table > 1 else []
    x, y = _along([*behind, *_route(table)], travelled)
    with canvas.at(round(x + 10), round(y - 34)):
        canvas.sprite("token")
        pieces.portrait(canvas, face, 0, -3, 0.35)


@retained
def draw_path(canvas: Canvas, reached: int) -> None:
    for table in range(1, len(PEDESTALS) + 1):
        route = _route(table)
        if table > reached:
            dots = round(sum(math.dist(*leg) for leg in pairwise(route)) / _DOTS)
            for dot in range(1, dots):
                canvas.icon("disc", *_along(route, dot / dots), theme.DEEP, 6)
            continue
        for (x1, y1), (x2, y2) in pairwise(route):
            with canvas.at(x1, y1, angle=math.degrees(math.atan2(y2 - y1, x2 - x1))):
                canvas.fill(Box(-1, -3, math.hypot(x2 - x1, y2 - y1) + 2, 6), theme.HOT)


@retained
def draw_table(canvas: Canvas, run: Run, table: int, lit: bool, mood: Mood, lift: int) -> None:
    """A pedestal's droids and its label. `lift` raises the first of them."""
    place, rung = PEDESTALS[table - 1], run.circuit.rungs[table - 1]
    champion, won = table == len(PEDESTALS), table <= run.tables_won
    scale = place.scale if lit or champion else _LIFE_SIZE
    if lit:
        canvas.sprite("spotlight", place.x, place.y - place.radius, place.radius / 120)
    xs = spread(place.x, len(rung.opponents), 150 * scale)
    for order, (droid, x) in reversed(list(enumerate(zip(rung.opponents, xs, strict=True)))):
        size = scale * (0.85 if order else 1)
        y = place.y - 104 * size - (0 if order else lift)
        pieces.portrait(canvas, droid, x, y, size, mood=mood)
    y = place.y + place.radius / 5 + 16
    ladder.badge(canvas, table, place.x, y, won=won, lit=lit and not won)
    ink = theme.WHITE if lit else theme.DIM if won else theme.HOT
    canvas.text(ladder.hosts(rung), place.x, y + 60, theme.LEAD, ink, CENTRE)
    credits = ladder.earned(run, table)
    note = ladder.level(rung) if not won else f"+{credits} cr" if credits else "WON"
    canvas.text(note, place.x, y + 94, theme.LABEL, theme.AMBER if lit else theme.DIM, CENTRE)


@retained
def draw_title(canvas: Canvas, run: Run) -> None:
    panels.logo(canvas, "circuit", 310, 104, 0.6)
    canvas.text(run.game.upper(), 640, 128, theme.LEAD, theme.DIM)
    canvas.text(_standing(run), 640, 210, theme.CALLOUT)
    panels.panel(canvas, _WINNINGS, "WINNINGS")
    if run.continues:
        used = f"Continues: {run.continues}"
        canvas.text(used, _WINNINGS.right - 26, _WINNINGS.y + 40, color=theme.DIM, align=RIGHT)


def draw_winnings(canvas: Canvas, credits: int) -> None:
    y = _WINNINGS.bottom - 26
    panels.credits(canvas, credits, _WINNINGS.x + 26, y, theme.HUGE, theme.WHITE)
    pieces.chips(canvas, min(credits // 5, 40), _WINNINGS.right - 104, y - 8, 0.6, 160)


@retained
def draw_card(canvas: Canvas, run: Run) -> None:
    """What is known of the next opponents, and what is at stake."""
    rung, circuit = run.rung, run.circuit
    title = f"TABLE {run.table} OF {len(circuit.rungs)}: WORD AT THE BAR"
    panels.panel(canvas, _CARD, title, lit=True)
    alone, x = len(rung.opponents) == 1, _CARD.x + 190
    for droid, y in zip(
        rung.opponents, spread(_CARD.cy - 2, len(rung.opponents), 138), strict=True
    ):
        mood = Mood.TELL if rung.tell else Mood.IDLE
        pieces.portrait(canvas, droid, _CARD.x + 100, y, 0.7 if alone else 0.56, mood=mood)
        top = y - (54 if alone else 24)
        canvas.text(droid, x, top, theme.NAME, theme.WHITE)
        tell = "TELL" if rung.tell else "NO TELL"
        panels.tag(canvas, tell, _CARD.right - 26 - panels.tag_width(tell) / 2, top - 12)
        below = canvas.paragraph(tell_hint(droid), x, top + 38, _CARD.right - x - 26)
        if alone and rung.tell:
            advice = "Watch it as it moves. A tell is right more often than not."
            canvas.paragraph(advice, x, below + 14, _CARD.right - x - 26, color=theme.DIM)
    panels.rule(canvas, _CARD, _CARD.bottom - 60)
    canvas.text(_terms(run), _CARD.x + 26, _CARD.bottom - 20)
    worth = Span("Credits count", theme.SENTENCE, theme.HOT)
    times = Span(f"x{run.table}", theme.LEAD, theme.WHITE)
    canvas.row(_CARD.right - 26, _CARD.bottom - 20, worth, times, align=RIGHT)


def _terms(run: Run) -> str:
    needed = run.circuit.games_to_win
    if needed == 1:
        return "One game takes the table"
    return f"Game {len(run.winners) + 1}. First to {needed} wins"


def _standing(run: Run) -> str:
    if not run.winners:
        return ""
    yours, theirs = ladder.games_won(run)
    return f"{'UP' if yours > theirs else 'DOWN' if yours < theirs else 'LEVEL'} {yours}-{theirs}"
