"""The panels round the Rianza table. Each keeps its place in every phase."""

from typing import NamedTuple

from kiosk.games.rianza.tiles import Roll, Tile, Tiles
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas, retained
from kiosk.ui.paint.geometry import Box
from kiosk.ui.rianza import pieces
from kiosk.ui.table.words import counted
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.panels import PADDING
from kiosk.ui.widgets.pieces import chips

POT_POINT, DICE_POINT, BONEYARD_POINT = (668, 362), (960, 316), (1260, 352)
OWN_FACE, OWN_CHIPS = (118, 798, 0.56), (236, 944)
_LEGAL, _CLAIM = Box(40, 303, 392, 270), Box(40, 583, 392, 77)
_OWN_HAND, _HANDS = Box(40, 676, 252, 297), Box(1628, 676, 252, 297)
READ = Box(1488, 303, 392, 357)
#: These never move, so `bake_art.py` draws their frames into the table's backdrop.
IN_BACKDROP = (_LEGAL, _OWN_HAND, _HANDS, READ)
_ORNAMENT = theme.Type(72, theme.Font.AUREBESH, 6)


class HandSize(NamedTuple):
    left: int
    name: str
    claimed: int
    own: bool


@retained
def hands(canvas: Canvas, sizes: tuple[HandSize, ...]) -> None:
    """Everyone's tiles as marks, nearest to DECIO first."""
    box, x = _HANDS, _HANDS.x + 24
    panels.panel(canvas, box, "HANDS", "RACE", quiet=True, in_backdrop=True)
    pitch = min(17, 168 / max(1, *(size.left for size in sizes)))
    row_pitch = 47 if sizes[3:] else 62
    for index, size in enumerate(sizes):
        y, ink = box.y + 84 + row_pitch * index, theme.WHITE if size.own else theme.HOT
        if size.own:
            canvas.fill(Box(box.x + 3, y - 24, box.w - 6, 45), theme.AMBER, 0.13)
            canvas.icon("arrow", box.x + 13, y - 9, theme.WHITE, 14)
        canvas.text(size.name, x, y, theme.LABEL, ink, room=168)
        for number in range(size.left):
            mark = Box(round(x + pitch * number), y + 7, max(int(pitch) - 3, 3), 10)
            canvas.fill(mark, theme.AMBER)
            if number >= size.left - size.claimed:
                canvas.fill(mark.inset(min(2, mark.w / 3), 2), theme.VOID)
        canvas.text(str(size.left), box.right - 16, y + 11, theme.ANSWER, ink, RIGHT)
    if not sizes[4:]:
        canvas.text("Hollow = claim", x, box.bottom - 20, color=theme.DIM)


@retained
def legal(canvas: Canvas, roll: Roll | None, wagering: bool, live: bool) -> None:
    box = _LEGAL
    panels.panel(canvas, box, "LEGAL THIS ROLL", quiet=not live, in_backdrop=True)
    if roll is None:
        words = "The roll decides which claims are true."
        canvas.paragraph(words, box.x + PADDING, box.y + 96, 340, color=theme.DIM)
        return
    low, high = sorted(roll)
    prize = ("only this", "can win the pot") if wagering else ("one tile", "for both dice")
    either = f"a {low}" if low == high else f"a {low}, a {high}"
    pair = ("covering", f"both {low} and {high}")
    if low == high:
        pair = ("that each", f"hold a {low} or a 0")
    entries = (
        (f"Full Match {Tile(low, high)}", f"or S0T0: {prize[0]}", prize[1]),
        ("One tile holding", f"{either} or a wild 0"),
        (f"Two tiles {pair[0]}", pair[1]),
    )
    x, y, ink = box.x + 66, box.y + 82, theme.HOT if live else theme.DIM
    for index, (title, *details) in enumerate(entries):
        canvas.icon("ring" if index else "star", box.x + 39, y - 7, ink, 34 if index else 28)
        canvas.text(str(index or ""), box.x + 39, y + 2, theme.LABEL, ink, CENTRE)
        canvas.text(title, x, y, theme.LABEL, ink)
        for detail in details:
            y += 27
            canvas.text(detail, x, y, color=theme.DIM)
        y += 33


@retained
def own_claim(canvas: Canvas, title: str, size: int, tiles: Tiles, status: str) -> None:
    box, x = _CLAIM, _CLAIM.x + PADDING
    canvas.frame("card", box)
    canvas.text(title, x, box.y + 32, theme.HEADING, theme.DIM)
    if tiles:
        canvas.text(" + ".join(map(str, tiles)), x, box.y + 63, theme.LABEL, plain=True)
    else:
        canvas.text(f"{counted(size, 'tile')}, face down" if size else status, x, box.y + 63)
    for slot, centre in enumerate((box.right - 76, box.right - 37)):
        if slot < size:
            pieces.back(canvas, centre, box.cy - 1, 0.19)
        else:
            canvas.sprite("slot-tile", centre, box.cy, 0.38, theme.FINE)


@retained
def own_hand(canvas: Canvas, title: str, left: int, credits: int | None, acting: bool) -> None:
    """The board draws the portrait on it."""
    box, x = _OWN_HAND, _OWN_HAND.x + PADDING
    panels.panel(canvas, box, title, lit=acting, quiet=True, in_backdrop=True)
    figure = theme.SHOUT if left < 10 else theme.FIGURE
    canvas.text(str(left), 234, box.y + 114, figure, theme.WHITE, CENTRE)
    canvas.text("tile" if left == 1 else "tiles", 234, box.y + 144, color=theme.DIM, align=CENTRE)
    canvas.text("left", 234, box.y + 171, color=theme.DIM, align=CENTRE)
    panels.rule(canvas, box, box.y + 181)
    if credits is None:
        canvas.paragraph("First to none wins.", x, box.y + 226, 200, color=theme.DIM)
        return
    canvas.text("CREDITS", x, box.y + 220, theme.HEADING, theme.DIM)
    panels.credits(canvas, credits, x, box.y + 268, theme.NAME)
    chips(canvas, credits, *OWN_CHIPS, 0.4, 84)


@retained
def disc(canvas: Canvas, roll: str, pot: int | None, boneyard: int) -> None:
    """What lies on the disc, which is part of the backdrop. The board draws the dice."""
    pieces.boneyard(canvas, boneyard, *BONEYARD_POINT)
    if pot is not None:
        chips(canvas, pot, *POT_POINT, 0.78, 250)
        panels.plate(canvas, Box(500, 392, 288, 44), "POT", pot)
    panels.plate(canvas, Box(803, 392, 314, 44), "THE ROLL", roll, lit=True)
    panels.plate(canvas, Box(1132, 392, 288, 44), "BONEYARD", str(boneyard))


@retained
def ornaments(canvas: Canvas) -> None:
    """The wall either side of a lone rival."""
    for word, x in (("CANTINA", 336), ("RIANZA", 1584)):
        canvas.text(word, x, 181, _ORNAMENT, theme.LINE, CENTRE)
        for y in (103, 215):
            canvas.fill(Box(x - 296, y, 592, 2), theme.RAISED)
            for dash in range(9):
                canvas.fill(Box(x - 276 + 66 * dash, y - 1, 26, 4), theme.LINE)
