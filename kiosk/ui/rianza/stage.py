"""The panel in the middle of the table, where wagers and challenges are played out."""

from typing import NamedTuple

from kiosk.games.rianza.tiles import Tiles
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas, Icon, Span, retained
from kiosk.ui.paint.geometry import Box, spread
from kiosk.ui.rianza import pieces
from kiosk.ui.table import motion
from kiosk.ui.table.wager import WagerPrompt
from kiosk.ui.widgets import panels

BOX = Box(468, 358, 984, 262)
CLAIM_POINT = (BOX.x + 150, BOX.cy)
_ALL_IN_WARNING = "Careful: with no credits you cannot ante, and could lose the game."


class News(NamedTuple):
    """A headline and a sentence, beside a claim if there is one."""

    title: str
    sentence: str
    backs: int = 0
    faces: Tiles = ()


def news(canvas: Canvas, told: News, flip: float = 1) -> None:
    """As `flip` runs from 0 to 1, the claim turns from its backs to its faces."""
    count = told.backs or len(told.faces)
    _words(canvas, told.title, told.sentence, count > 0)
    for index, x in enumerate(spread(CLAIM_POINT[0], count, 128)):
        with canvas.at(x, BOX.cy - 3, squash=motion.flip_width(flip)):
            if told.faces and flip > 0.5:
                pieces.tile(canvas, told.faces[index], 0.66)
            else:
                pieces.back(canvas, scale=0.66, lit=True)


@retained
def _words(canvas: Canvas, title: str, sentence: str, beside_tiles: bool) -> None:
    panels.panel(canvas, BOX, lit=True)
    room = BOX.w - (330 if beside_tiles else 80)
    x = BOX.right - 30 - room / 2 if beside_tiles else BOX.cx
    canvas.text(title, x, BOX.y + 100, theme.CALLOUT, align=CENTRE, room=room)
    canvas.paragraph(sentence, x, BOX.y + 156, room, theme.BODY, theme.WHITE, CENTRE)


@retained
def challenge(canvas: Canvas, name: str, size: int, claim: str, stakes: tuple[str, str]) -> None:
    panels.panel(canvas, BOX, lit=True)
    for x in spread(BOX.x + 106, size, 74):
        pieces.back(canvas, x, BOX.y + 72, 0.36, lit=True)
    canvas.text(f"CHALLENGE {name}?", BOX.x + 196, BOX.y + 74, theme.QUESTION, room=770)
    canvas.text(claim, BOX.x + 198, BOX.y + 116, color=theme.WHITE, room=770)
    canvas.fill(Box(BOX.x + 214, BOX.y + 154, BOX.w - 240, 2), theme.LINE)
    canvas.text("YOUR READ", BOX.x + 30, BOX.y + 164, theme.LABEL, theme.DIM)
    rows = zip(("tick", "cross"), ("IF TRUE", "IF A BLUFF"), stakes, strict=True)
    for index, (icon, case, sentence) in enumerate(rows):
        y = BOX.y + 204 + 38 * index
        canvas.row(BOX.x + 30, y, Icon(icon, theme.HOT, 30), Span(case, theme.LABEL, theme.AMBER))
        canvas.text(sentence, BOX.x + 262, y, room=BOX.w - 286)


def wager(canvas: Canvas, prompt: WagerPrompt, read: str) -> None:
    panels.panel(canvas, BOX, "YOUR WAGER", lit=True)
    canvas.text(read, BOX.right - 26, BOX.y + 40, align=RIGHT, room=680)
    prompt.draw(canvas, Box(BOX.x + 30, BOX.y + 78, BOX.w - 50, 100))
    prompt.draw_advice(canvas, BOX.cx, BOX.y + 228, _ALL_IN_WARNING)
