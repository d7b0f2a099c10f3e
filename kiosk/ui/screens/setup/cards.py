"""The pictures of set-up: the title, the seats, and the Circuit's line-up."""

from datetime import date

from kiosk.cabinet.play.circuit import Run, tonight
from kiosk.cabinet.play.setup import Seat
from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.narration.circuit import TWISTS
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas, Paragraph, retained
from kiosk.ui.paint.geometry import Box, Shape, spread
from kiosk.ui.paint.regions import Regions, UprightPage
from kiosk.ui.screens.circuit import ladder
from kiosk.ui.screens.knockout.common import ABOUT, trophy
from kiosk.ui.screens.setup.seat_cards import CARDS, SeatCards
from kiosk.ui.table.skin import skin_for
from kiosk.ui.widgets import panels, people, pieces, tokens

INDENT = 350


class SetupRegions(Regions):
    logo, edition = Box(40, 12, 1840, 162).down(120, ...)
    ornaments = (Box.around(440, 88, 320, 140), Box.around(1480, 88, 320, 140))
    about, rows = Box(40, 186, 1840, 640).across(440, ..., gap=24)
    help = Box(40, 830, 1840, 70)
    start = Box(530, 906, 860, 64)
    player = Box(40, 906, 460, 64)


class _UprightSetup(SetupRegions, shape=Shape.UPRIGHT):
    logo, edition = Box(40, 24, 1000, 170).down(124, ...)
    ornaments = (Box.around(130, 90, 320, 140), Box.around(950, 90, 320, 140))
    about, rows = Box(40, 210, 1000, 1210).down(340, ..., gap=20)
    player = Box(40, 1432, 1000, 64)
    help = Box(40, 1500, 1000, 126)
    start = Box(40, 1632, 1000, 84)


@retained
def draw_title(canvas: Canvas, game: str) -> None:
    skin, at = skin_for(game), SetupRegions.on(canvas)
    panels.logo(canvas, game, *at.logo.centre, 0.7)
    canvas.write(skin.edition, at.edition, theme.ITEM, align=CENTRE)
    for ornament, box in zip(skin.ornaments, at.ornaments, strict=True):
        with canvas.at(*box.centre):
            ornament(canvas)
    panels.panel(canvas, at.about, skin.title, "CANTINA")
    canvas.flow(
        panels.body_box(at.about).pad(top=1, bottom=-8),
        Paragraph(skin.subtitle, theme.LABEL, theme.WHITE),
        Paragraph(skin.blurb, gap=10),
        Paragraph(skin.credit, color=theme.DIM, gap=10),
    )


@retained
def draw_player(canvas: Canvas, row: int, player: Seat | None, steps: bool) -> None:
    """`steps` says whether left and right lead to other cards."""
    box = SetupRegions.on(canvas).player
    canvas.frame("card", box)
    canvas.hotspot(box, Control.A, (row, None))
    picture, words, arrows = box.inset(12, 4).across(56, ..., 64 * steps, gap=10)
    people.face(canvas, (player and player.portrait) or "p1", picture, lit=bool(player))
    if player:
        people.name(canvas, player.name, words)
    else:
        canvas.write(msg("WHO ARE YOU?"), words, theme.ITEM)
    if steps:
        panels.arrow(canvas, arrows.x + 14, arrows.cy, 180)
        panels.arrow(canvas, arrows.right - 14, arrows.cy, 0)


@retained
def draw_knockout(canvas: Canvas, box: Box, news: str) -> None:
    panels.panel(canvas, box)
    picture, about, tonight = box.inset(30, 20).down(..., 90, 80 * bool(news))
    trophy(canvas, picture)
    canvas.write(ABOUT, about, theme.BODY, align=CENTRE)
    canvas.write(news, tonight, theme.ITEM, theme.WHITE, CENTRE)


def card_boxes(panel: Box) -> list[Box]:
    room = panel.pad(16, 170, 16, 16) if _is_narrow(panel) else panel.pad(INDENT, 16, 16, 16)
    return room.columns(CARDS, 10)


def _is_narrow(panel: Box) -> bool:
    """Too narrow for anything to stand beside the cards."""
    return panel.w <= UprightPage.body.w


@retained
def draw_seats(
    canvas: Canvas,
    box: Box,
    row: int,
    seating: SeatCards,
    facts: tuple[tuple[int, str], ...],
    focused: bool,
) -> None:
    panels.panel(canvas, box, lit=focused)
    canvas.hotspot(box, None, (row, None))
    ink = theme.WHITE if focused else theme.HOT
    side = box.pad(24)._replace(w=INDENT - 30)
    canvas.write(msg("OPPONENTS"), side.band(19, 40), theme.LEAD, ink)
    for index, (number, what) in enumerate(facts):
        line = side.pad(-22).band(89 + 58 * index, 58)
        if _is_narrow(box):
            line = box.band(80, 70).columns(len(facts), 0)[index]
        figure, words = line.across(84, ..., gap=12)
        canvas.write(str(number), figure, theme.NAME, align=RIGHT)
        canvas.write(what, words.pad(top=2), color=theme.DIM)
    for index, card in enumerate(card_boxes(box)):
        canvas.frame("card", card)
        canvas.hotspot(card, Control.A, (row, index))
        if seat := seating.seat(index):
            friend = msg("Regular") if seat.card else msg("Friend")
            word = friend if seat.human else pieces.temper(seat.name)
            _occupant(canvas, card, (seat.portrait or seat.name,), seat.name, word)
        else:
            canvas.sprite("slot-die", card.cx, card.cy - 30, 1.1, theme.LINE)
            canvas.text("+", card.cx, card.cy - 14, theme.FIGURE, theme.FINE, CENTRE, plain=True)
            canvas.write(msg("Empty"), card.inset(6).band(-47, 32), color=theme.DIM, align=CENTRE)


@retained
def draw_line_up(canvas: Canvas, box: Box, game: str, day: date) -> None:
    """The Circuit's tables as a staircase, with that night's twists."""
    run = Run(game, map=tonight(game, day))
    tables = run.circuit.tables
    if _is_narrow(box):
        for table, rung in enumerate(reversed(box.down(*[...] * len(tables), gap=10)), 1):
            _rung(canvas, rung, run, table)
        return
    for table, (room, column) in enumerate(
        zip(tables, box.columns(len(tables), 10), strict=True), 1
    ):
        card = column.pad(top=30 * (len(tables) - table))
        canvas.frame("card", card)
        twist = run.twist_at(table)
        ladder.badge(
            canvas, table, card.cx - 40 * bool(twist), card.y + 46, won=False, lit=table == 1
        )
        if twist:
            tokens.doorway(canvas, twist, card.cx + 40, card.y + 46, 60)
            canvas.write(TWISTS[twist], card.inset(4).band(80, 32), color=theme.AMBER, align=CENTRE)
        below = card.pad(top=104 if twist else 0)
        _occupant(canvas, below, room.opponents, ladder.opponents(room), ladder.level(room))


def _rung(canvas: Canvas, card: Box, run: Run, table: int) -> None:
    room, twist = run.circuit.tables[table - 1], run.twist_at(table)
    canvas.frame("card", card)
    badge, faces, names, door, twisted = card.inset(16, 0).across(90, 220, ..., 90, 250, gap=8)
    ladder.badge(canvas, table, *badge.centre, won=False, lit=table == 1)
    scale = min(card.h / 240, 0.9 / len(room.opponents) + 0.1)
    for face, x in zip(room.opponents, spread(faces.cx, len(room.opponents), 104), strict=True):
        pieces.portrait(canvas, face, x, card.cy, scale)
    name, level = names.part(names.w, 76).down(..., ...)
    canvas.write(ladder.opponents(room), name, theme.ITEM)
    canvas.write(ladder.level(room), level, color=theme.DIM)
    if twist:
        tokens.doorway(canvas, twist, *door.centre, 80)
        canvas.write(TWISTS[twist], twisted, color=theme.AMBER)


def _occupant(canvas: Canvas, card: Box, faces: tuple[str, ...], name: str, word: str) -> None:
    scale = min((card.h - 90) / 215, card.w / 240) * (0.66 if faces[1:] else 1)
    for order, face in reversed(list(enumerate(faces))):
        x = card.cx + (order - (len(faces) - 1) / 2) * 150 * scale
        pieces.portrait(canvas, face, x, card.bottom - 78 - 104 * scale, scale)
    canvas.fill(Box(card.x + 10, card.bottom - 78, card.w - 20, 2), theme.DEEP)
    style = panels.fitting(name, card.w - 8, theme.ITEM, theme.LABEL)
    canvas.write(name, card.inset(4).band(-66, 32), style, align=CENTRE)
    canvas.write(word, card.inset(4).band(-36, 32), color=theme.DIM, align=CENTRE)
