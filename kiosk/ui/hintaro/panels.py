"""The panels of the Hintaro table."""

from typing import NamedTuple

from kiosk.games.hintaro.dice import Dice, Rank, Throw, chance_of_ranking, rank_after
from kiosk.games.hintaro.moves import Reroll
from kiosk.hw.controls import Control
from kiosk.ui.hintaro import narration, pieces
from kiosk.ui.hintaro.prompts import REROLLS
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas, Span, retained
from kiosk.ui.paint.geometry import Box
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.pieces import chips, whites_and_blacks

STAGE = Box(468, 296, 984, 190)
DIE_POINT = (690, 386)
CHOICE_XS = (680, 960, 1240)
POT, CHIPS = Box(40, 296, 400, 302), Box(40, 618, 400, 302)
_RANKINGS = Box(1480, 296, 400, 624)


class News(NamedTuple):
    title: str
    sentence: str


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
def rankings(canvas: Canvas, held: Rank | None, best: Rank | None, name: str, exact: bool) -> None:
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
            canvas.text(name, box.right - 12, box.y + 88, theme.LABEL, theme.AMBER, RIGHT)
        if rank is best:
            canvas.icon("star", box.right - 30, box.y + 28, theme.WHITE, 30)
    note = "Nothing else can win" if exact else "Spare pips are ignored"
    canvas.text(note, _RANKINGS.cx, _RANKINGS.bottom - 26, color=theme.DIM, align=CENTRE)


@retained
def news(canvas: Canvas, told: News) -> None:
    """A headline and a sentence beside the Hintaro die, which the board draws."""
    panels.panel(canvas, STAGE)
    for line, y in (("HINTARO", 380), ("DIE", 414)):
        canvas.text(line, 608, y, theme.LABEL, theme.AMBER, RIGHT)
    canvas.text(told.title, 786, 394, theme.TITLE, room=650)
    canvas.paragraph(told.sentence, 786, 434, 650, color=theme.WHITE)


@retained
def forecast(canvas: Canvas, dice: Dice, exact: bool) -> None:
    """What a player's dice become under each face of the Hintaro die."""
    panels.panel(canvas, STAGE)
    for throw, box in zip(Throw, STAGE.inset(8, 0).columns(len(Throw), 0), strict=True):
        rank = rank_after(dice, throw, exact)
        if throw is not Throw.HIN:
            canvas.fill(Box(box.x, box.y + 24, 2, box.h - 48), theme.LINE)
        with canvas.at(box.x + 76, box.y + 56):
            pieces.hintaro_die(canvas, throw, 0.36)
        canvas.text(f"IF {throw.name}", box.x + 124, box.y + 68, theme.HEADING, theme.AMBER)
        name, ink = (pieces.RANK_NAMES[rank], theme.WHITE) if rank else ("No rank", theme.DIM)
        canvas.text(name, box.cx, box.y + 134, theme.LEAD, ink, CENTRE, box.w - 20)
        canvas.text(narration.pips(dice, throw), box.cx, box.y + 170, color=theme.DIM, align=CENTRE)


@retained
def chances(canvas: Canvas, dice: Dice, exact: bool, y: float, chosen: Reroll | None) -> None:
    """The chance of ranking after each choice of reroll. With a `chosen`, they can be clicked."""
    for reroll, x in zip(REROLLS, CHOICE_XS, strict=True):
        box, here = Box.around(x, y, 250, 50), reroll == chosen
        if chosen:
            canvas.frame("focused" if here else "plate", box)
        what = Span(
            "KEEP" if reroll.die is None else "REROLL",
            theme.LABEL,
            theme.INK if here else theme.AMBER,
        )
        odds = f"{float(chance_of_ranking(dice, reroll.die, exact)):.0%}"
        canvas.row(
            x,
            y + 10,
            what,
            Span(odds, theme.LEAD, theme.INK if here else theme.WHITE),
            align=CENTRE,
        )
        if chosen:
            canvas.hotspot(
                Box(box.x, 500, box.w, box.bottom - 500), Control.A if here else None, reroll
            )


@retained
def verdict(canvas: Canvas, label: str, value: str, note: str) -> None:
    box = Box(500, 856, 920, 64)
    canvas.frame("plate-lit", box)
    canvas.text(label, box.x + 26, box.cy + 9, theme.LABEL, theme.AMBER)
    canvas.text(value, box.cx, box.cy + 11, theme.LEAD, theme.WHITE, CENTRE, 440)
    canvas.text(note, box.right - 26, box.cy + 9, theme.LABEL, align=RIGHT)
