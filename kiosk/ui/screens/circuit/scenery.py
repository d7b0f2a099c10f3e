"""The Circuit's map: the road behind and ahead, and the rooms of this table."""

import math
from itertools import pairwise

from kiosk.cabinet.play.circuit import CHAMPIONS_BONUS, Run
from kiosk.i18n import msg, number
from kiosk.narration.circuit import TWISTS, word_on_tells, words_for
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas, Span, retained
from kiosk.ui.paint.geometry import Box, Point, Shape, mix, spread
from kiosk.ui.paint.regions import Regions
from kiosk.ui.screens.circuit import ladder
from kiosk.ui.widgets import panels, pieces, tokens
from kiosk.ui.widgets.pieces import Mood

_DOTS = 16  # pixels between the dots of the road still to come
_LARGE, _SMALL = 440, 170  # a room's card
_TIMES = theme.BANNER._replace(size=150)


class MapRegions(Regions):
    logo = Box(40, 30, 440, 128)
    score = Box(40, 186, 440, 280)
    title, subtitle = Box(520, 20, 960, 110).down(70, ...)
    greeting, farewell = Box(640, 134, 560, 88), Box(40, 486, 520, 88)
    rooms = Box(640, 240, 740, 634)
    behind, ahead = Box(10, 580, 520, 300), Box(1410, 580, 490, 300)
    champion = Box(1540, 30, 352, 440)
    road = 762  # its height
    road_ahead, way_out = road, 1402  # where it leaves a room
    token = 584, road
    way_in: tuple[Point, ...] = (token,)  # from the token to the side of the rooms
    stakes, tells = Box(300, 888, 1580, 88).down(..., ...)


class _UprightMap(MapRegions, shape=Shape.UPRIGHT):
    logo = Box(40, 20, 440, 110)
    champion = Box(700, 20, 352, 440)
    ahead, road_ahead, way_out = Box(120, 140, 540, 300), 330, 60
    title, subtitle = Box(80, 470, 960, 110).down(70, ...)
    greeting, farewell = Box(170, 584, 560, 88), Box(40, 1240, 520, 88)
    rooms = Box(170, 680, 740, 634)
    behind, road = Box(10, 1330, 520, 300), 1510
    token = 570, road
    way_in = token, (570, 1326), (980, 1326)
    score = Box(624, 1338, 432, 280)
    stakes, tells = Box(20, 1620, 1040, 124).down(70, ...)


def room_boxes(canvas: Canvas, *, back: bool) -> dict[bool, Box]:
    """By whether it is the back room. The one that is looked at is the larger."""
    heights = (_LARGE, _SMALL) if back else (_SMALL, _LARGE)
    return dict(zip((True, False), MapRegions.on(canvas).rooms.down(*heights, gap=24), strict=True))


def only_room(canvas: Canvas) -> Box:
    rooms = MapRegions.on(canvas).rooms
    return rooms.band(0, rooms.h - 60)


def _places(canvas: Canvas, run: Run) -> dict[int, float]:
    """How far across the screen each pedestal is, but for this table's and the champion's."""
    at, last = MapRegions.on(canvas), len(run.circuit.tables)
    places: dict[int, float] = {}
    for box, tables in ((at.behind, range(1, run.table)), (at.ahead, range(run.table + 1, last))):
        pitch = min(box.w / max(len(tables), 1), 240)
        places |= dict(zip(tables, spread(box.cx, len(tables), pitch), strict=True))
    return places


def last_stop(canvas: Canvas, run: Run) -> float:
    return _places(canvas, run).get(run.table - 1, -60)


def draw_token(canvas: Canvas, face: str, run: Run, travelled: float) -> None:
    """The player, `travelled` of the way from the last table to this one."""
    x, y = MapRegions.on(canvas).token
    with canvas.at(round(mix(last_stop(canvas, run), x, travelled)), y):
        canvas.sprite("token")
        pieces.portrait(canvas, face, 0, -3, 0.35)


def _solid(canvas: Canvas, *route: Point) -> None:
    for (x1, y1), (x2, y2) in pairwise(route):
        canvas.fill(Box(min(x1, x2), min(y1, y2), abs(x2 - x1), abs(y2 - y1)).inset(-3), theme.HOT)


def _dotted(canvas: Canvas, *route: Point) -> None:
    for start, end in pairwise(route):
        dots = round(math.dist(start, end) / _DOTS)
        places = [
            (mix(start[0], end[0], n / dots), mix(start[1], end[1], n / dots)) for n in range(dots)
        ]
        canvas.scatter("icon-disc", places, 6 / 52, theme.DEEP)


@retained
def draw_road(canvas: Canvas, run: Run, room: Box) -> None:
    """It leads into `room`, and on to the champion."""
    at, last = MapRegions.on(canvas), len(run.circuit.tables)
    x, (crown, top) = at.way_in[-1][0], (at.champion.cx, at.champion.y + 290)
    door = room.right if x > room.right else room.x
    _solid(canvas, (0, at.road), *at.way_in, (x, room.cy), (door, room.cy))
    if run.table < last:
        out, edge, onward = at.way_out, at.ahead.right + 4, at.road_ahead
        _dotted(
            canvas,
            (room.right if out > room.right else room.x, room.cy),
            (out, room.cy),
            (out, onward),
            (edge, onward),
            (edge, top),
            (crown, top),
        )
        _pedestal(canvas, run, last, crown, top, 1.25)
    else:
        _prize(canvas, at.champion)
    for table, across in _places(canvas, run).items():
        y = at.road if table < run.table else at.road_ahead
        _pedestal(canvas, run, table, across, y - 8, 0.56)
        won, twist = table <= run.tables_won, run.twist_at(table)
        if twist and (table in run.back_rooms or not won):
            tokens.doorway(canvas, twist, across, y - 168, 56)


def _prize(canvas: Canvas, box: Box) -> None:
    star, points, words = box.pad(top=50).down(180, 70, 70)
    canvas.icon("star", *star.centre, theme.WHITE, 130)
    canvas.write(number(CHAMPIONS_BONUS, "+,"), points, theme.CALLOUT, align=CENTRE, plain=True)
    canvas.write(msg("points for beating the champion"), words, align=CENTRE)


def _pedestal(canvas: Canvas, run: Run, table: int, x: float, y: float, scale: float) -> None:
    room, won = run.circuit.tables[table - 1], table <= run.tables_won
    canvas.sprite("table-disc", x, y, scale * 0.22)
    size = scale * (0.74 if room.opponents[1:] else 1)
    ladder.draw_droids(canvas, room, x, y, size, Mood.BEATEN if won else Mood.IDLE)
    ladder.badge(canvas, table, x, y + 32, won=won, lit=False)
    first, second = Box.around(x, y + 94, 280 * scale - 28 * won, 60).down(..., ...)
    if won:
        canvas.write(ladder.takings(run, table), first, color=theme.HOT, align=CENTRE, plain=True)
        return
    canvas.write(room.opponents[0], first, theme.LABEL, theme.HOT, CENTRE)
    if room.opponents[1:]:
        canvas.write(room.opponents[1], second, theme.LABEL, theme.HOT, CENTRE)
    else:
        canvas.write(ladder.level(room), second, color=theme.DIM, align=CENTRE)


@retained
def draw_heading(canvas: Canvas, run: Run, title: str) -> None:
    at, label, tables = MapRegions.on(canvas), msg("SCORE"), len(run.circuit.tables)
    panels.logo(canvas, "circuit", *at.logo.centre, 0.5, msg("CIRCUIT"), at.logo.w)
    canvas.write(title, at.title, theme.QUESTION, align=CENTRE)
    place = Span(
        msg("TABLE {table} OF {tables}", table=run.table, tables=tables), theme.LABEL, theme.AMBER
    )
    who = Span(f"·  {ladder.opponents(run.room)}  ·", theme.LABEL, theme.HOT)
    canvas.line(
        at.subtitle,
        place,
        who,
        Span(ladder.level(run.room), theme.SENTENCE, theme.DIM),
        align=CENTRE,
    )
    panels.panel(canvas, at.score, label)
    aside = msg("Continues: {n}", n=run.continues) if run.continues else run.game.upper()
    panels.title_aside(canvas, at.score, label, Span(aside, theme.SENTENCE, theme.DIM))
    _, caption, held = panels.body_box(at.score).down(84, 44, ...)
    panels.rule(canvas, at.score, caption.y)
    canvas.write(msg("FAVOURS"), caption.pad(top=8), theme.HEADING, theme.DIM)
    for index, slot in enumerate(held.columns(tables, 0)):
        favour = run.favours[index] if index < len(run.favours) else None
        tokens.coaster(canvas, favour, *slot.centre, 68)


def draw_score(canvas: Canvas, score: int) -> None:
    box = panels.body_box(MapRegions.on(canvas).score).band(0, 80)
    canvas.write(number(score), box, theme.SHOUT, theme.WHITE, plain=True)


@retained
def draw_room(canvas: Canvas, run: Run, box: Box, mood: Mood, lift: int) -> None:
    """The room that `run` has entered, large and lit. `lift` raises its droids."""
    panels.panel(canvas, box, lit=True)
    scene, band = box.inset(3).down(..., 136)
    droids, worth = scene.across(..., 300)
    scale = min(scene.h / 236, droids.w / (86 + 130 * len(run.room.opponents)))
    canvas.sprite("burst", *droids.centre, min(droids.w, scene.h + 60) / 400, theme.DEEP)
    ladder.draw_droids(canvas, run.room, droids.cx, scene.bottom + 4 - lift, scale, mood)
    name, times, unit = worth.part(worth.w, 280).pad(right=24).down(64, ..., 44)
    canvas.write(_room_name(run), name, theme.LEAD, theme.WHITE, RIGHT)
    parts = Span("x", theme.QUESTION, theme.HOT), Span(str(run.multiplier), _TIMES, theme.HOT)
    canvas.line(times, *parts, align=RIGHT, plain=True)
    canvas.write(msg("POINTS"), unit, theme.LABEL, align=RIGHT)
    canvas.frame("button", band.inset(4))
    title, sentence = band.pad(146 if run.twist else 30, 18, 16, 12).down(50, ...)
    if run.twist:
        tokens.doorway(canvas, run.twist, band.x + 78, band.cy, 104)
    heading = TWISTS[run.twist].upper() if run.twist else msg("NO TWIST")
    canvas.write(heading, title, theme.NAME, theme.INK)
    canvas.write(_twist(run), sentence, theme.ITEM, theme.INK)


@retained
def draw_other_room(canvas: Canvas, run: Run, box: Box) -> None:
    canvas.frame("card", box)
    scene, foot = box.inset(24, 4).down(..., 52)
    ladder.draw_droids(canvas, run.room, scene.x + 90, scene.bottom, 0.48)
    name, times = scene.pad(210).across(..., 130)
    canvas.write(_room_name(run), name, theme.LEAD, theme.AMBER)
    canvas.write(f"x{run.multiplier}", times, theme.STAGE_NAME, theme.AMBER, RIGHT, plain=True)
    panels.rule(canvas, box, foot.y)
    if run.twist:
        tokens.doorway(canvas, run.twist, foot.x + 24, foot.cy + 2, 42)
    words = TWISTS[run.twist] if run.twist else _twist(run)
    canvas.write(words, foot.pad(62 * bool(run.twist), 4))


@retained
def draw_terms(canvas: Canvas, run: Run) -> None:
    """The stakes and the tells of the room that `run` has entered."""
    at, room = MapRegions.on(canvas), run.room
    lines = (
        (msg("STAKES"), words_for(run.game).stakes(room)),
        (msg("TELLS"), word_on_tells(run.game, room)),
    )
    for box, (label, sentence) in zip((at.stakes, at.tells), lines, strict=True):
        tag, words = box.across(200, ..., gap=16)
        panels.tag_in(canvas, label, tag, RIGHT)
        canvas.write(sentence, words)


def _room_name(run: Run) -> str:
    return msg("BACK ROOM") if run.twist else msg("FRONT ROOM")


def _twist(run: Run) -> str:
    return (
        words_for(run.game).twists[run.twist]
        if run.twist
        else msg("The usual game, at the usual stakes.")
    )
