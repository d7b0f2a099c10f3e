"""After the game: which of the claims that nobody challenged were bluffs."""

from kiosk.games.rianza.state import Unchallenged
from kiosk.games.rianza.tiles import Verdict
from kiosk.games.rianza.view import View
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas, Icon, Span
from kiosk.ui.paint.geometry import Box
from kiosk.ui.rianza import pieces
from kiosk.ui.table.skin import Picture
from kiosk.ui.table.words import counted
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.pieces import portrait

_ROWS = 5


def recap(view: View, names: tuple[str, ...]) -> Picture | None:
    return (lambda canvas: _draw(canvas, view, names)) if view.recap else None


def _draw(canvas: Canvas, view: View, names: tuple[str, ...]) -> None:
    panels.heading(canvas, "WHO WAS BLUFFING?", "The claims that went unchallenged.")
    width = min(1840, 460 * len(names))
    for seat, box in enumerate(Box(960 - width / 2, 92, width, 828).columns(len(names), 20)):
        _column(canvas, box, names[seat], [claim for claim in view.recap if claim.seat == seat])
    bluffs = counted(sum(map(_is_bluff, view.recap)), "bluff")
    panels.footnote(canvas, f"{bluffs} slipped through to the Boneyard.")


def _is_bluff(claim: Unchallenged) -> bool:
    return claim.verdict is Verdict.BLUFF


def _column(canvas: Canvas, box: Box, name: str, claims: list[Unchallenged]) -> None:
    panels.panel(canvas, box)
    portrait(canvas, name, box.x + 72, box.y + 76, 0.55)
    canvas.text(name, box.x + 140, box.y + 66, theme.NAME)
    record = f"{sum(map(_is_bluff, claims))} of {len(claims)} false"
    canvas.text(record, box.x + 140, box.y + 108, color=theme.DIM)
    panels.rule(canvas, box, box.y + 144)
    shown = sorted(claims, key=_is_bluff, reverse=True)[:_ROWS]  # bluffs first, if not all fit
    for index, claim in enumerate(sorted(shown, key=lambda claim: claim.round)):
        _claim(canvas, Box(box.x + 3, box.y + 154 + 132 * index, box.w - 6, 128), claim)
    if not claims:
        canvas.text("None", box.cx, box.y + 200, color=theme.DIM, align=CENTRE)


def _claim(canvas: Canvas, box: Box, claim: Unchallenged) -> None:
    bluff = _is_bluff(claim)
    icon, word, ink = ("cross", "BLUFF", theme.WHITE) if bluff else ("tick", "TRUE", theme.DIM)
    if bluff:
        canvas.fill(box, theme.AMBER, 0.16)
    for index, tile in enumerate(claim.tiles):
        with canvas.at(box.x + 46 + 70 * index, box.cy - 2):
            pieces.tile(canvas, tile, 0.37, lit=bluff)
    x = box.x + 162
    canvas.row(x, box.y + 40, Icon(icon, ink, 24), Span(word, theme.LABEL, ink))
    canvas.text(
        " ".join(map(str, claim.tiles)), x, box.y + 74, color=ink, room=box.right - x, plain=True
    )
    canvas.text("on {} + {}".format(*claim.roll), x, box.y + 108, color=theme.DIM)
