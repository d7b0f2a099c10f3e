"""The side panels of the Rianza table."""

from typing import NamedTuple

from kiosk.games.rianza.tiles import Roll, Tile, Tiles, Verdict
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas, Icon, Span, retained
from kiosk.ui.paint.geometry import Box, spread
from kiosk.ui.rianza import pieces
from kiosk.ui.rianza.narration import VERDICT_ICONS
from kiosk.ui.table.words import counted
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.panels import PADDING
from kiosk.ui.widgets.pieces import chips


class HandSize(NamedTuple):
    left: int
    name: str
    claimed: int
    own: bool


@retained
def hands(canvas: Canvas, box: Box, sizes: tuple[HandSize, ...]) -> None:
    """Everyone's tiles as marks, nearest to DECIO first."""
    panels.panel(canvas, box, "HANDS", "RACE")
    pitch = min(30, 170 / max(size.left for size in sizes)) if any(s.left for s in sizes) else 30
    row_pitch = min(48, (box.h - 106) // len(sizes))
    for size, y in zip(sizes, spread(box.cy + 8, len(sizes), row_pitch), strict=True):
        ink = theme.WHITE if size.own else theme.HOT
        if size.own:
            canvas.fill(Box.around(box.cx, y, box.w - 6, row_pitch - 2), theme.AMBER, 0.13)
            canvas.icon("arrow", box.x + 15, y, theme.WHITE, 15)
        canvas.text(size.name, box.x + 28, y + 9, theme.LABEL, ink)
        for index in range(size.left):
            mark = "mark" if index < size.left - size.claimed else "mark-hollow"
            with canvas.at(box.x + 152 + pitch * (index + 0.5), y, squash=min(1, pitch / 27)):
                canvas.sprite(mark, color=theme.AMBER)
        canvas.text(str(size.left), box.right - PADDING, y + 11, theme.LEAD, ink, RIGHT)
    canvas.text("Hollow = in a claim", box.x + 28, box.bottom - 20, color=theme.DIM)


@retained
def legal(canvas: Canvas, box: Box, roll: Roll | None, wagering: bool) -> None:
    panels.panel(canvas, box, "LEGAL THIS ROLL")
    if roll is None:
        canvas.paragraph(
            "The roll decides which claims are true.",
            box.x + PADDING,
            box.y + 100,
            340,
            color=theme.DIM,
        )
        return
    low, high = sorted(roll)
    prize = "The only claim to win the pot" if wagering else "One tile for both dice"
    entries = (
        (f"Full Match {Tile(low, high)}", f"or S0T0. {prize}"),
        (
            "One tile holding",
            f"a {low} or a wild 0" if low == high else f"a {low}, a {high} or a wild 0",
        ),
        ("Two tiles, each", f"holding a {low} or a 0")
        if low == high
        else ("Two tiles covering", f"both {low} and {high}"),
    )
    x, y, gap = box.x + 76, box.y + 96, (box.h - 304) // 3
    for index, (title, detail) in enumerate(entries):
        canvas.icon(
            "ring" if index else "star", box.x + 43, y - 9, theme.AMBER if index else theme.HOT, 36
        )
        canvas.text(str(index or ""), box.x + 43, y, theme.LABEL, theme.AMBER, CENTRE)
        canvas.text(title, x, y, theme.ITEM, room=box.right - x - 16)
        y = canvas.paragraph(detail, x, y + 32, box.right - x - 20, color=theme.DIM) + gap


@retained
def your_read(canvas: Canvas, box: Box, verdict: Verdict | None, sentence: str) -> None:
    panels.panel(canvas, box, "YOUR READ", lit=verdict is not None)
    x, y = box.x + PADDING, box.y + 100
    if verdict:
        name = Span(verdict.value.upper(), theme.NAME, theme.WHITE)
        canvas.row(x, y, Icon(VERDICT_ICONS[verdict], theme.WHITE, 34), name)
        y += 44
    canvas.paragraph(sentence, x, y, box.w - 2 * PADDING, color=theme.HOT if verdict else theme.DIM)


@retained
def claim_and_credits(
    canvas: Canvas, box: Box, name: str, size: int, tiles: Tiles, status: str, credits: int | None
) -> None:
    """The player's claim, face down, above their name and chips."""
    panels.panel(canvas, box, "YOUR CLAIM")
    middle = (box.y + 56 + box.bottom - 84) / 2
    for slot, x in enumerate((box.x + 70, box.x + 166)):
        if slot < size:
            pieces.back(canvas, x, middle, 0.44)
        else:
            canvas.sprite("slot-tile", x, middle, 0.88, theme.FINE)
            canvas.text("+", x, middle + 9, theme.ITEM, theme.DIM, CENTRE, plain=True)
    if size:
        canvas.text(counted(size, "tile").upper(), box.x + 226, middle - 24, theme.LEAD)
    else:
        canvas.paragraph(status, box.x + 222, middle - 6, 170, color=theme.DIM)
    for index, tile in enumerate(tiles):
        canvas.text(
            str(tile), box.x + 226, middle + 12 + 32 * index, theme.LABEL, theme.DIM, plain=True
        )
    panels.rule(canvas, box, box.bottom - 84)
    canvas.text(name, box.x + PADDING, box.bottom - 30, theme.LEAD, theme.WHITE)
    if credits is not None:
        if len(name) < 4:
            chips(canvas, credits, box.x + 186, box.bottom - 30, 0.5, 130)
        panels.credits(
            canvas, credits, box.right - PADDING, box.bottom - 28, theme.FIGURE, align=RIGHT
        )


@retained
def claim_face_up(canvas: Canvas, box: Box, size: int, tiles: Tiles, status: str) -> None:
    panels.panel(canvas, box, "YOUR CLAIM")
    canvas.text(status, box.right - PADDING, box.y + 40, align=RIGHT, room=140)
    for slot, x in enumerate(spread(box.cx, 2, 148)):
        with canvas.at(x, box.y + 164):
            if slot < len(tiles):
                pieces.tile(canvas, tiles[slot], 0.66)
            elif slot < size:
                pieces.back(canvas, scale=0.66)
            else:
                canvas.sprite("slot-tile", scale=1.3, color=theme.LINE)


@retained
def roll_and_pot(canvas: Canvas, box: Box, roll: str, pot: int | None, boneyard: int) -> None:
    """The compact panel that stands in for the disc. The board draws the dice on it."""
    panels.panel(canvas, box, "THE ROLL")
    right = box.right - PADDING
    panels.figure(canvas, roll, right, box.y + 44, theme.WHITE)
    panels.rule(canvas, box, box.y + 214)
    rows: list[tuple[str, str | int]] = [("BONEYARD", str(boneyard))]
    if pot is not None:
        rows.insert(0, ("POT", pot))
    for (label, value), y in zip(rows, spread(box.y + 279, len(rows), 44), strict=True):
        canvas.text(label, box.x + PADDING, y, theme.LABEL, theme.AMBER)
        panels.figure(canvas, value, right, y + 2, theme.HOT)


@retained
def disc(canvas: Canvas, roll: str, pot: int | None, boneyard: int) -> None:
    """The table's centre. The board draws the dice on it."""
    canvas.sprite("table-disc", 960, 418, 0.985)
    pieces.boneyard(canvas, boneyard, 1280, 418)
    if pot is not None:
        chips(canvas, pot, 640, 420, 0.86, 250)
        panels.plate(canvas, Box(504, 478, 272, 52), "POT", pot)
    panels.plate(canvas, Box(796, 478, 328, 52), "THE ROLL", roll, lit=True)
    panels.plate(canvas, Box(1144, 478, 272, 52), "BONEYARD", str(boneyard))
