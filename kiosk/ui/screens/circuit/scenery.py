"""The Circuit's map: five pedestals, the path that climbs them, and the cards beside it."""

import math
from itertools import pairwise
from typing import NamedTuple

from kiosk.cabinet.play.circuit import Run
from kiosk.i18n import msg
from kiosk.narration.banter.lines import tell_hint
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas, Paragraph, Span, retained
from kiosk.ui.paint.geometry import Box, Point, mix, spread
from kiosk.ui.paint.regions import Regions
from kiosk.ui.screens.circuit import ladder
from kiosk.ui.widgets import panels, pieces
from kiosk.ui.widgets.pieces import Mood

_WATCH = msg("Watch it as it moves. A tell is right more often than not.")
_LIFE_SIZE = 0.92  # of a portrait that is not in the spotlight
_DOTS = 16  # pixels between the dots of the path still to come


class Pedestal(NamedTuple):
    """Where the backdrop has a table."""

    x: float
    y: float
    radius: float
    scale: float  # of its droid, in the spotlight
    bubble: Box


class MapRegions(Regions):
    logo = Box(40, 40, 540, 128)
    game, standing = Box(640, 90, 460, 142).down(54, ...)
    winnings = Box(40, 220, 480, 164)
    card = Box(1110, 560, 770, 400)
    pedestals = (
        Pedestal(160, 830, 118, 1.2, Box(40, 458, 470, 96)),
        Pedestal(424, 750, 118, 1.1, Box(150, 402, 470, 96)),
        Pedestal(810, 650, 210, 1.25, Box(570, 260, 470, 96)),
        Pedestal(1250, 400, 128, 1.2, Box(980, 50, 470, 96)),
        Pedestal(1660, 330, 190, 1.42, Box(1060, 30, 470, 96)),
    )


def _route(canvas: Canvas, table: int) -> list[Point]:
    """From the pedestal before to this table's."""
    pedestals = MapRegions.on(canvas).pedestals
    here = pedestals[table - 1]
    end = (here.x - here.radius, here.y)
    if table == 1:
        return [(-50, here.y + 60), (end[0] - 30, here.y + 60), (end[0] - 30, here.y + 20), end]
    before = pedestals[table - 2]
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
    behind = _route(canvas, table - 1)[-1:] if table > 1 else []
    x, y = _along([*behind, *_route(canvas, table)], travelled)
    with canvas.at(round(x + 10), round(y - 34)):
        canvas.sprite("token")
        pieces.portrait(canvas, face, 0, -3, 0.35)


@retained
def draw_path(canvas: Canvas, reached: int) -> None:
    for table in range(1, len(MapRegions.on(canvas).pedestals) + 1):
        route = _route(canvas, table)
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
    place, opposition = MapRegions.on(canvas).pedestals[table - 1], run.circuit.tables[table - 1]
    champion, won = table == len(run.circuit.tables), table <= run.tables_won
    scale = place.scale if lit or champion else _LIFE_SIZE
    if lit:
        canvas.sprite("spotlight", place.x, place.y - place.radius, place.radius / 120)
    xs = spread(place.x, len(opposition.opponents), 150 * scale)
    for order, (droid, x) in reversed(list(enumerate(zip(opposition.opponents, xs, strict=True)))):
        size = scale * (0.85 if order else 1)
        y = place.y - 104 * size - (0 if order else lift)
        pieces.portrait(canvas, droid, x, y, size, mood=mood)
    y = place.y + place.radius / 5 + 16
    ladder.badge(canvas, table, place.x, y, won=won, lit=lit and not won)
    ink = theme.WHITE if lit else theme.DIM if won else theme.HOT
    name, foot = Box.around(place.x, y + 67, 2.3 * place.radius, 72).down(..., ...)
    canvas.write(ladder.opponents(opposition), name, theme.LEAD, ink, CENTRE)
    note = (
        ladder.earnings_label(run, table) or msg("WON") if won else ladder.level(opposition).upper()
    )
    canvas.write(note, foot, theme.LABEL, theme.AMBER if lit else theme.DIM, CENTRE)


@retained
def draw_title(canvas: Canvas, run: Run) -> None:
    at, title = MapRegions.on(canvas), msg("WINNINGS")
    panels.logo(canvas, "circuit", *at.logo.centre, 0.6, msg("CIRCUIT"), at.logo.w)
    canvas.write(run.game.upper(), at.game, theme.LEAD, theme.DIM)
    canvas.write(_standing(run), at.standing, theme.CALLOUT)
    panels.panel(canvas, at.winnings, title)
    if run.continues:
        used = Span(msg("Continues: {n}", n=run.continues), theme.SENTENCE, theme.DIM)
        panels.title_aside(canvas, at.winnings, title, used)


@retained
def draw_winnings(canvas: Canvas, credits: int) -> None:
    box = panels.body_box(MapRegions.on(canvas).winnings)
    panels.credits_in(canvas, credits, box.pad(top=6), theme.HUGE, theme.WHITE)
    pieces.chips(canvas, min(credits // 5, 40), box.right - 78, box.bottom - 22, 0.6, 160)


@retained
def draw_card(canvas: Canvas, run: Run) -> None:
    """What is known of the next opponents, and what is at stake."""
    opposition, card, tables = run.opposition, MapRegions.on(canvas).card, len(run.circuit.tables)
    title = msg("TABLE {table} OF {tables}: WORD AT THE BAR", table=run.table, tables=tables)
    panels.panel(canvas, card, title, lit=True)
    alone, body = len(opposition.opponents) == 1, card.pad(190, 60, 26, 64)
    for droid, box in zip(
        opposition.opponents, body.down(*[...] * len(opposition.opponents)), strict=True
    ):
        mood = Mood.TELL if opposition.tell else Mood.IDLE
        pieces.portrait(canvas, droid, card.x + 100, box.cy, 0.7 if alone else 0.56, mood=mood)
        head, words = box.pad(top=47 if alone else 8).down(50, ...)
        canvas.write(droid, head, theme.NAME, theme.WHITE)
        panels.tag_in(canvas, msg("TELL") if opposition.tell else msg("NO TELL"), head, RIGHT)
        advice = Paragraph(_WATCH if alone and opposition.tell else "", color=theme.DIM, gap=14)
        canvas.flow(words, Paragraph(tell_hint(droid)), advice)
    panels.rule(canvas, card, card.bottom - 60)
    terms, worth = card.band(-56, 50).inset(26, 0).across(..., 290, gap=12)
    canvas.write(_terms(run), terms.pad(top=4))
    times = Span(f"x{run.table}", theme.LEAD, theme.WHITE)
    canvas.line(worth, Span(msg("Credits count"), theme.SENTENCE, theme.HOT), times, align=RIGHT)


def _terms(run: Run) -> str:
    needed, game = run.circuit.games_to_win, len(run.winners) + 1
    if needed == 1:
        return msg("One game takes the table")
    return msg("Game {game}. First to {needed} wins", game=game, needed=needed)


def _standing(run: Run) -> str:
    if not run.winners:
        return ""
    yours, theirs = ladder.games_won(run)
    games = f"{yours}-{theirs}"
    if yours == theirs:
        return msg("LEVEL {games}", games=games)
    return msg("UP {games}", games=games) if yours > theirs else msg("DOWN {games}", games=games)
