"""The panels of the Hintaro table."""

from kiosk.games.hintaro.dice import Dice, Rank, Throw
from kiosk.games.hintaro.moves import Reroll
from kiosk.games.protocol import Move
from kiosk.hw.controls import Control
from kiosk.i18n import joined, msg
from kiosk.narration.hintaro import pieces as named
from kiosk.narration.phrases import per_cent
from kiosk.narration.records import Decision, Grade, Rankings
from kiosk.ui.hintaro import pieces
from kiosk.ui.hintaro.regions import HintaroRegions
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, TOP, Canvas, Span, retained
from kiosk.ui.paint.geometry import Box
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.pieces import chips, whites_and_blacks

_STACKED, _COUNTED = 280, 220  # the heights that have room for chips below, and for their count
_CANCELS = {
    Throw.HIN: msg("Cancels a Tukar"),
    Throw.TARO: msg("Cancels a Kulro"),
    Throw.BLANK: msg("Cancels nothing"),
}


@retained
def stack(canvas: Canvas, box: Box, title: str, amount: int) -> None:
    """A sum of credits as a number, as chips, and as a count of each colour."""
    panels.panel(canvas, box, title)
    body = panels.body_box(box)
    if box.h < _STACKED:
        figure, heap = body.band(0, 82).columns(2, 0)
        panels.credits_in(canvas, amount, figure, theme.HUGE, theme.WHITE)
        chips(canvas, amount, heap.cx, min(box.y + 166, box.bottom - 30), 0.62, heap.w)
    else:
        panels.credits_in(canvas, amount, body.band(0, 82), theme.HUGE, theme.WHITE, CENTRE)
        chips(canvas, amount, box.cx, box.y + 220, 0.82, 350)
    if box.h < _COUNTED:
        return
    counts = zip(whites_and_blacks(amount), (5, 1), strict=True)
    make_up = "  +  ".join(f"{count} x {value}" for count, value in counts if count)
    canvas.write(make_up, body.band(-31, 32), theme.LABEL, theme.DIM, CENTRE)


@retained
def rankings(
    canvas: Canvas, box: Box, rankings: Rankings, held: Rank | None, best: Rank | None
) -> None:
    panels.panel(canvas, box, rankings.title, "BEST")
    for rank, (name, glyphs) in zip(Rank, rankings.ranks, strict=True):
        pitch = (box.h - 125) // len(Rank)
        row = box.inset(14, 0).band(66 + pitch * (rank - 1), pitch - 7)
        if rank in (held, best):
            canvas.frame("chosen", row)
        elif rank > 1 and rank - 1 not in (held, best):
            panels.rule(canvas, box, row.y - 4)
        (number, words, icons), own = row.across(80, ..., 48, gap=4), rank is held
        canvas.write(
            str(rank.value), number, theme.FIGURE, theme.WHITE if own else theme.DIM, CENTRE
        )
        canvas.write(
            name, words.band(row.h // 4 - 18, 32), theme.ITEM, theme.WHITE if own else theme.HOT
        )
        pieces.symbols(canvas, glyphs, words.x, row.y + row.h * 0.67, min(row.h / 250, 0.42))
        if own:
            canvas.icon("tick", icons.cx - 6, row.y + row.h * 0.7, theme.AMBER, 30)
        if rank is best:
            canvas.icon("star", icons.cx - 6, row.y + row.h * 0.24, theme.WHITE, 30)
    canvas.write(rankings.note, box.inset(14, 0).band(-51, 32), color=theme.DIM, align=CENTRE)


@retained
def hintaro_die(canvas: Canvas, box: Box, throw: Throw | None) -> None:
    """What the Hintaro die has done, or may do. The board draws the die itself."""
    panels.panel(canvas, box)
    name, _, words = box.pad(14, right=24).across(140, 172, ...)
    canvas.write(msg("HINTARO\nDIE"), name.band(50, 64), theme.LABEL, theme.AMBER, RIGHT)
    if throw:
        canvas.write(named.THROWN[throw], words.band(32, 60), theme.TITLE)
        canvas.write(named.EFFECTS[throw], words.band(100, 32), color=theme.WHITE)
    else:
        canvas.write(joined(named.POWERS, "\n"), words.band(50, 64), color=theme.DIM)


@retained
def forecast(canvas: Canvas, box: Box, dice: Dice, exact: bool) -> None:
    """What a player's dice become under each face of the Hintaro die."""
    panels.panel(canvas, box)
    for throw, column in zip(Throw, box.inset(8, 0).columns(len(Throw), 0), strict=True):
        face, words = named.forecast(dice, throw, exact), column.inset(10, 0)
        if throw is not Throw.HIN:
            canvas.fill(Box(column.x, column.y + 20, 2, column.h - 40), theme.LINE)
        with canvas.at(column.x + 84, column.y + 40):
            pieces.hintaro_die(canvas, throw, 0.28)
        canvas.write(face.label, words.band(25, 32).pad(114), theme.HEADING, theme.AMBER)
        ink = theme.WHITE if face.mark.grade is Grade.GOOD else theme.DIM
        canvas.write(face.mark.word, words.band(75, 40), theme.LEAD, ink, CENTRE)
        canvas.write(face.note, words.band(115, 32), color=theme.DIM, align=CENTRE)


@retained
def faces(canvas: Canvas, box: Box, dice: Dice | None, exact: bool) -> None:
    """The forecast, one face below another; or with no dice to play, what each face does."""
    panels.panel(canvas, box, msg("HINTARO DIE"))
    for throw, row in zip(
        Throw, panels.body_box(box).pad(right=-12).down(..., ..., ...), strict=True
    ):
        with canvas.at(row.x + 24, row.cy):
            pieces.hintaro_die(canvas, throw, 0.3)
        head, words = row.pad(66, 4, 0, 4).down(..., ...)
        face = named.forecast(dice, throw, exact) if dice else None
        canvas.write(named.IF_THROWN[throw], head, theme.LABEL, theme.AMBER)
        if face and face.mark.grade is Grade.GOOD:
            canvas.write(face.mark.word, words, theme.ITEM, theme.WHITE)
        else:
            canvas.write(face.mark.word if face else _CANCELS[throw], words, color=theme.DIM)


@retained
def chances(canvas: Canvas, reroll: Decision, chosen: Move | None) -> None:
    """The chance of ranking after each choice of reroll. With a `chosen`, they can be pressed."""
    boxes = HintaroRegions.on(canvas).choices
    keep, *rerolls = zip(reroll.answers, boxes, strict=True)
    for answer, box in (*rerolls, keep):
        here, plate = answer.move == chosen, box.inset(6, 0).band(-49, 44)
        canvas.frame("focused" if here else "plate", plate)
        label, figure = (theme.AMBER, theme.WHITE) if chosen else (theme.DIM, theme.HOT)
        what = msg("KEEP") if answer.move == Reroll(None) else msg("REROLL")
        parts = [Span(what, theme.LABEL, theme.INK if here else label)]
        if answer.chance is not None:
            parts += [Span(per_cent(answer.chance), theme.ITEM, theme.INK if here else figure)]
        canvas.line(plate.inset(6, 0), *parts, align=CENTRE)
        if chosen:
            canvas.hotspot(box, Control.A if here else None, answer.move)
    box = boxes[0]
    if chosen:
        canvas.sprite("slot-die", box.cx, box.y + 96, 1.6, theme.FINE)
        canvas.icon("tick", box.cx, box.y + 96, theme.HOT, 70)
    else:
        words = msg("Your chance of a rank, after the reroll:")
        canvas.write(words, box.pad(10, 65, 10, 50), color=theme.DIM, align=CENTRE, down=TOP)


@retained
def name_plate(canvas: Canvas, box: Box, words: str) -> None:
    plate = box.band(-49, 44)
    canvas.frame("plate-lit", plate)
    canvas.write(words, plate.inset(4, 0), theme.LABEL, theme.AMBER, CENTRE)
