"""The pictures of set-up: the title, the seats, and the Circuit's line-up."""

from kiosk.games.protocol import Rung
from kiosk.hw.controls import Control
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas, retained
from kiosk.ui.paint.geometry import Box
from kiosk.ui.screens.circuit import ladder
from kiosk.ui.screens.setup.seating import CARDS, Seating
from kiosk.ui.table.skin import skin_for
from kiosk.ui.widgets import panels, pieces

INDENT = 350
_ABOUT = Box(40, 186, 440, 640)


@retained
def draw_title(canvas: Canvas, game: str) -> None:
    skin, x = skin_for(game), _ABOUT.x + panels.PADDING
    panels.logo(canvas, game, 960, 72, 0.7)
    canvas.text(skin.edition, 960, 162, theme.ITEM, align=CENTRE)
    for ornament, centre in zip(skin.ornaments, (440, 1480), strict=True):
        with canvas.at(centre, 88):
            ornament(canvas)
    panels.panel(canvas, _ABOUT, skin.title, "CANTINA")
    room = _ABOUT.w - 2 * panels.PADDING
    y = canvas.paragraph(skin.subtitle, x, _ABOUT.y + 90, room, theme.LABEL, theme.WHITE)
    y = canvas.paragraph(skin.blurb, x, y + 10, room)
    canvas.paragraph(skin.credit, x, y + 10, room, color=theme.DIM)


def card_boxes(panel: Box) -> list[Box]:
    return Box(panel.x + INDENT, panel.y + 16, panel.w - INDENT - 16, panel.h - 32).columns(
        CARDS, 10
    )


@retained
def draw_seats(
    canvas: Canvas,
    box: Box,
    row: int,
    seating: Seating,
    facts: tuple[tuple[int, str], ...],
    focused: bool,
) -> None:
    panels.panel(canvas, box, lit=focused)
    canvas.hotspot(box, None, (row, None))
    ink = theme.WHITE if focused else theme.HOT
    canvas.text("OPPONENTS", box.x + 24, box.y + 50, theme.LEAD, ink)
    for index, (number, what) in enumerate(facts):
        y = box.y + 130 + 58 * index
        canvas.text(str(number), box.x + 86, y, theme.NAME, align=RIGHT)
        canvas.text(what, box.x + 98, y - 2, color=theme.DIM, room=INDENT - 104)
    for index, card in enumerate(card_boxes(box)):
        canvas.frame("card", card)
        canvas.hotspot(card, Control.A, (row, index))
        if seat := seating.seat(index):
            word = "Friend" if seat.human else pieces.temper(seat.name)
            _sitter(canvas, card, (seat.portrait or seat.name,), seat.name, word)
        else:
            canvas.sprite("slot-die", card.cx, card.cy - 30, 1.1, theme.LINE)
            canvas.text("+", card.cx, card.cy - 14, theme.FIGURE, theme.FINE, CENTRE, plain=True)
            canvas.text("Empty", card.cx, card.bottom - 28, color=theme.DIM, align=CENTRE)


@retained
def draw_line_up(canvas: Canvas, box: Box, rungs: tuple[Rung, ...]) -> None:
    """The Circuit's tables as a staircase."""
    for table, (rung, column) in enumerate(zip(rungs, box.columns(len(rungs), 10), strict=True), 1):
        drop = 40 * (len(rungs) - table)
        card = Box(column.x, column.y + drop, column.w, column.h - drop)
        canvas.frame("card", card)
        ladder.badge(canvas, table, card.cx, card.y + 46, won=False, lit=table == 1)
        _sitter(canvas, card, rung.opponents, ladder.hosts(rung), ladder.level(rung).title())


def _sitter(canvas: Canvas, card: Box, faces: tuple[str, ...], name: str, word: str) -> None:
    scale = min((card.h - 90) / 215, card.w / 240) * (0.66 if faces[1:] else 1)
    for order, face in reversed(list(enumerate(faces))):
        x = card.cx + (order - (len(faces) - 1) / 2) * 150 * scale
        pieces.portrait(canvas, face, x, card.bottom - 78 - 104 * scale, scale)
    canvas.fill(Box(card.x + 10, card.bottom - 78, card.w - 20, 2), theme.DEEP)
    canvas.text(name, card.cx, card.bottom - 45, theme.ITEM, align=CENTRE)
    canvas.text(word, card.cx, card.bottom - 15, color=theme.DIM, align=CENTRE)
