"""The panels round the Rianza table."""

from kiosk.games.rianza.tiles import Roll, Tiles
from kiosk.i18n import msg, plural
from kiosk.narration.phrases import in_credits
from kiosk.narration.records import Rankings, SeatState
from kiosk.narration.rianza.pieces import names
from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, TOP, Canvas, Paragraph, retained
from kiosk.ui.paint.geometry import Box
from kiosk.ui.rianza import pieces
from kiosk.ui.rianza.regions import RianzaDuel, RianzaRegions
from kiosk.ui.table import duel
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.panels import PADDING
from kiosk.ui.widgets.pieces import chips

_TIGHT = 1.125  # leading


@retained
def race(canvas: Canvas, box: Box, seats: tuple[SeatState, ...], own: int) -> None:
    """Everyone's tiles as marks, nearest to DECIO first."""
    panels.panel(canvas, box, msg("HANDS"), "RACE", quiet=True, in_backdrop=True)
    hands = sorted((s.pieces_left or 0, s.name, s.laid, n == own) for n, s in enumerate(seats))
    pitch = min(17, 168 / max(1, hands[-1][0]))
    for index, (left, name, laid, is_own) in enumerate(hands):
        row = box.inset(3, 0).band(60 + (47 if seats[3:] else 62) * index, 45)
        (words, figure), ink = (
            row.pad(21, right=13).across(168, ...),
            theme.WHITE if is_own else theme.HOT,
        )
        if is_own:
            canvas.fill(row, theme.AMBER, 0.13)
            canvas.icon("arrow", row.x + 10, row.y + 15, theme.WHITE, 14)
        canvas.write(name, words.band(0, 30), theme.LABEL, ink)
        for number in range(left):
            mark = Box(round(words.x + pitch * number), row.y + 31, max(int(pitch) - 3, 3), 10)
            canvas.fill(mark, theme.AMBER)
            if number >= left - laid:
                canvas.fill(mark.inset(min(2, mark.w / 3), 2), theme.VOID)
        canvas.write(str(left), figure.pad(-8, 5), theme.ANSWER, ink, RIGHT)
    if not seats[4:]:
        canvas.write(msg("Hollow = claim"), box.pad(24, right=12).band(-45, 32), color=theme.DIM)


@retained
def legal(canvas: Canvas, box: Box, rankings: Rankings, live: bool) -> None:
    panels.panel(canvas, box, rankings.title, quiet=not live, in_backdrop=True)
    canvas.write(rankings.note, panels.body_box(box).pad(top=7), color=theme.DIM, down=TOP)
    ink, rows = theme.HOT if live else theme.DIM, box.pad(66, 60, 10).down(87, 60, 60)
    for index, (rank, row) in enumerate(zip(rankings.ranks, rows, strict=False)):
        canvas.icon("ring" if index else "star", row.x - 27, row.y + 15, ink, 34 if index else 28)
        canvas.text(str(index or ""), row.x - 27, row.y + 24, theme.LABEL, ink, CENTRE)
        gist, _, rest = metrics.said(rank.name).partition("\n")
        detail = Paragraph(rest, color=theme.DIM, leading=_TIGHT)
        canvas.flow(row.pad(bottom=6), Paragraph(gist, theme.LABEL, ink, leading=_TIGHT), detail)


@retained
def own_claim(canvas: Canvas, box: Box, seat: SeatState, tiles: Tiles, status: str) -> None:
    """`tiles` are those that are known, whether claimed or only picked."""
    size, words = len(tiles) or seat.laid, box.pad(PADDING, right=96)
    canvas.frame("card", box)
    title = msg("YOUR CLAIM") if seat.you else msg("CLAIM")
    canvas.write(title, words.band(7, 32), theme.HEADING, theme.DIM)
    if tiles:
        canvas.write(names(tiles), words.band(38, 32), theme.LABEL, plain=True)
    else:
        hidden = plural("{n} tile, face down", "{n} tiles, face down", size)
        canvas.write(hidden if size else status, words.band(38, 32))
    for slot, centre in enumerate((box.right - 76, box.right - 37)):
        if slot < size:
            pieces.back(canvas, centre, box.cy - 1, 0.19)
        else:
            canvas.sprite("slot-tile", centre, box.cy, 0.38, theme.FINE)


@retained
def own_place(canvas: Canvas, box: Box, seat: SeatState, lit: bool) -> None:
    """The board draws the portrait on it."""
    title, left = msg("YOUR HAND") if seat.you else seat.name, seat.pieces_left or 0
    if box.w > box.h:
        _own_bar(canvas, box, title, seat, lit)
        return
    panels.panel(canvas, box, title, lit=lit, quiet=True, in_backdrop=True)
    count, foot = box.pad(146, right=10), box.pad(PADDING, 183, PADDING, 12)
    style = theme.SHOUT if left < 10 else theme.FIGURE
    canvas.write(str(left), count.band(94 - style.size * 0.36, 40), style, theme.WHITE, CENTRE)
    unit = Paragraph(plural("tile\nleft", "tiles\nleft", left), color=theme.DIM, leading=_TIGHT)
    canvas.flow(count.band(122, 54), unit, align=CENTRE)
    panels.rule(canvas, box, foot.y - 2)
    if seat.credits is None:
        canvas.write(msg("First to none wins."), foot.pad(top=18), color=theme.DIM, down=TOP)
        return
    canvas.write(msg("CREDITS"), foot.band(12, 32), theme.HEADING, theme.DIM)
    panels.credits_in(canvas, seat.credits, foot.band(53, 40).pad(right=72))
    chips(canvas, seat.credits, *RianzaRegions.on(canvas).own_chips, 0.4, 84)


def _own_bar(canvas: Canvas, box: Box, title: str, seat: SeatState, lit: bool) -> None:
    panels.panel(canvas, box, lit=lit, in_backdrop=True)
    name, tiles, _, credits = box.pad(110, right=120).across(210, 240, 170, ...)
    canvas.write(title, name, theme.HEADING, theme.DIM)
    left = plural("{n} tile left", "{n} tiles left", seat.pieces_left or 0)
    canvas.write(left, tiles, theme.ANSWER, theme.WHITE)
    if seat.credits is None:
        canvas.write(
            msg("First to none wins."), credits.pad(right=-100), color=theme.DIM, align=RIGHT
        )
        return
    panels.credits_in(canvas, seat.credits, credits, align=RIGHT)
    chips(canvas, seat.credits, *RianzaRegions.on(canvas).own_chips, 0.4, 84)


@retained
def disc(canvas: Canvas, roll: Roll | None, pot: int | None, boneyard: int) -> None:
    """What lies on the disc, which is part of the backdrop. The board draws the dice."""
    at = RianzaRegions.on(canvas)
    pieces.boneyard(canvas, boneyard, *at.spare_tiles)
    if pot is not None:
        chips(canvas, pot, *at.pot_chips, 0.78, 250)
        panels.plate(canvas, at.pot.band(-44, 44), msg("POT"), pot)
    rolled = "{} + {}".format(*roll) if roll else "-"
    panels.plate(canvas, at.roll.band(-44, 44), msg("THE ROLL"), rolled, lit=True)
    panels.plate(canvas, at.boneyard.band(-44, 44), msg("BONEYARD"), str(boneyard))


@retained
def ledge(canvas: Canvas, roll: Roll | None, pot: int | None, boneyard: int) -> None:
    """The same, on a duel's stage."""
    at = RianzaDuel.on(canvas)
    with canvas.at(*at.spare_tiles, zoom=0.8):
        pieces.boneyard(canvas, boneyard, 0, 0)
    if pot is not None:
        chips(canvas, pot, *at.pot_chips, 0.6, 150)
        duel.figure(canvas, at.pot, msg("POT"), in_credits(pot))
    duel.figure(canvas, at.roll, msg("ROLL"), "{} + {}".format(*roll) if roll else "-")
    duel.figure(canvas, at.boneyard, msg("BONEYARD"), str(boneyard))
