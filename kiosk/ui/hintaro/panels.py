"""The panels of the Hintaro table."""

from kiosk.games.hintaro.dice import Dice, Rank, Throw, chance_of_ranking, rank_after
from kiosk.games.hintaro.moves import Reroll
from kiosk.hw.controls import Control
from kiosk.ui.hintaro import narration, pieces
from kiosk.ui.hintaro.prompts import REROLLS
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas, Span, retained
from kiosk.ui.paint.geometry import Box
from kiosk.ui.table import answers
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.pieces import chips, whites_and_blacks

POT, CHIPS = Box(40, 303, 400, 300), Box(40, 620, 400, 300)
ASKING = Box(460, 719, 1000, 201)
DIE_POINT = (690, 378)
_STAGE, _RANKINGS = Box(460, 303, 1000, 160), Box(1480, 303, 400, 617)
_CHOICE_XS, _PLATES_Y = (830, 1070, 1320), 686


@retained
def stack(canvas: Canvas, box: Box, title: str, amount: int) -> None:
    """A sum of credits as a number, as chips, and as a count of each colour."""
    panels.panel(canvas, box, title)
    panels.credits(canvas, amount, box.cx, box.y + 132, theme.HUGE, theme.WHITE, CENTRE)
    chips(canvas, amount, box.cx, box.y + 220, 0.82, 350)
    counts = zip(whites_and_blacks(amount), (5, 1), strict=True)
    make_up = "  +  ".join(f"{count} x {value}" for count, value in counts if count)
    canvas.text(make_up, box.cx, box.bottom - 18, theme.LABEL, theme.DIM, CENTRE)


@retained
def rankings(canvas: Canvas, held: Rank | None, best: Rank | None, exact: bool) -> None:
    panels.panel(canvas, _RANKINGS, "RANKINGS", "BEST")
    for rank in Rank:
        box = Box(_RANKINGS.x + 14, _RANKINGS.y + 66 + 123 * (rank - 1), _RANKINGS.w - 28, 116)
        if rank in (held, best):
            canvas.frame("chosen", box)
        elif rank > 1 and rank - 1 not in (held, best):
            panels.rule(canvas, _RANKINGS, box.y - 4)
        ink = theme.WHITE if rank is held else theme.HOT
        canvas.text(
            str(rank.value),
            box.x + 40,
            box.cy + 16,
            theme.FIGURE,
            ink if rank is held else theme.DIM,
            CENTRE,
        )
        canvas.text(pieces.RANK_NAMES[rank], box.x + 84, box.y + 36, theme.ITEM, ink)
        pieces.symbols(canvas, rank, box.x + 84, box.y + 78, 0.42)
        if rank is held:
            canvas.icon("tick", box.right - 30, box.y + 82, theme.AMBER, 30)
        if rank is best:
            canvas.icon("star", box.right - 30, box.y + 28, theme.WHITE, 30)
    note = "Nothing else can win" if exact else "Spare pips are ignored"
    canvas.text(note, _RANKINGS.cx, _RANKINGS.bottom - 26, color=theme.DIM, align=CENTRE)


@retained
def hintaro_die(canvas: Canvas, throw: Throw | None) -> None:
    """What the Hintaro die has done, or may do. The board draws the die itself."""
    panels.panel(canvas, _STAGE)
    for line, y in (("HINTARO", 378), ("DIE", 410)):
        canvas.text(line, 614, y, theme.LABEL, theme.AMBER, RIGHT)
    if throw:
        canvas.text(f"{throw.name}!", 786, 384, theme.TITLE)
        canvas.text(narration.effect(throw), 786, 428, color=theme.WHITE, room=650)
        return
    for face, y in ((Throw.HIN, 378), (Throw.TARO, 410)):
        assert face.cancels
        words = f"{face.name.title()} cancels 1 {face.cancels.name.title()}, table-wide"
        canvas.text(words, 786, y, color=theme.DIM)


@retained
def forecast(canvas: Canvas, dice: Dice, exact: bool) -> None:
    """What a player's dice become under each face of the Hintaro die."""
    panels.panel(canvas, _STAGE)
    for throw, box in zip(Throw, _STAGE.inset(8, 0).columns(len(Throw), 0), strict=True):
        rank = rank_after(dice, throw, exact)
        if throw is not Throw.HIN:
            canvas.fill(Box(box.x, box.y + 20, 2, box.h - 40), theme.LINE)
        with canvas.at(box.x + 84, box.y + 40):
            pieces.hintaro_die(canvas, throw, 0.28)
        canvas.text(f"IF {throw.name}", box.x + 124, box.y + 50, theme.HEADING, theme.AMBER)
        name, ink = (pieces.RANK_NAMES[rank], theme.WHITE) if rank else ("No rank", theme.DIM)
        canvas.text(name, box.cx, box.y + 106, theme.LEAD, ink, CENTRE, box.w - 20)
        canvas.text(narration.pips(dice, throw), box.cx, box.y + 140, color=theme.DIM, align=CENTRE)


def choice_box(reroll: Reroll) -> Box:
    """A die, or KEEP, with the plate beneath it."""
    return Box(_CHOICE_XS[REROLLS.index(reroll)] - 120, 470, 240, 244)


@retained
def chances(canvas: Canvas, dice: Dice, exact: bool, chosen: Reroll | None) -> None:
    """The chance of ranking after each choice of reroll. With a `chosen`, they can be pressed."""
    for reroll, x in zip(REROLLS, _CHOICE_XS, strict=True):
        here = reroll == chosen
        canvas.frame("focused" if here else "plate", Box.around(x, _PLATES_Y, 228, 44))
        label, figure = (theme.AMBER, theme.WHITE) if chosen else (theme.DIM, theme.HOT)
        what = "KEEP" if reroll.die is None else "REROLL"
        odds = f"{float(chance_of_ranking(dice, reroll.die, exact)):.0%}"
        parts = (
            Span(what, theme.LABEL, theme.INK if here else label),
            Span(odds, theme.ITEM, theme.INK if here else figure),
        )
        canvas.row(x, _PLATES_Y + 9, *parts, align=CENTRE)
        if chosen:
            canvas.hotspot(choice_box(reroll), Control.A if here else None, reroll)
    x = _CHOICE_XS[-1]
    if chosen:
        canvas.sprite("slot-die", x, 566, 1.6, theme.FINE)
        canvas.icon("tick", x, 566, theme.HOT, 70)
    else:
        words = "Your chance of a rank, after the reroll:"
        canvas.paragraph(words, x, 560, 220, color=theme.DIM, align=CENTRE)


@retained
def name_plate(canvas: Canvas, words: str) -> None:
    box = Box.around(584, _PLATES_Y, 240, 44)
    canvas.frame("plate-lit", box)
    canvas.text(words, box.cx, box.cy + 9, theme.LABEL, theme.AMBER, CENTRE, box.w - 8)


@retained
def sentence(canvas: Canvas, words: str, *, beside_answers: bool) -> None:
    area = answers.question_box(ASKING) if beside_answers else ASKING.inset(28, 0)
    style = theme.SENTENCE if beside_answers else theme.BODY
    canvas.paragraph(words, area.x, area.y + 108, area.w, style, theme.WHITE)
