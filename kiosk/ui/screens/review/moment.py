"""A moment of the review: what was held, done and better, and last the rival's hand."""

from collections.abc import Callable

from kiosk.i18n import msg
from kiosk.narration.records import Grade, Piece
from kiosk.narration.review import Highlight, Option
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import RIGHT, TOP, Canvas, retained
from kiosk.ui.paint.geometry import Box, Shape, spread
from kiosk.ui.paint.regions import Regions
from kiosk.ui.widgets import panels

#: Draws a piece about (0, 0), no wider than so many pixels.
DrawPiece = Callable[[Canvas, Piece, float], None]
_WIDEST, _WIDEST_DIE, _IN_A_ROW = 116, 190, 7


class MomentRegions(Regions):
    panel = Box(40, 580, 1840, 386)
    headline, count = panel.inset(30, 0).band(14, 52).across(..., 300, gap=16)
    shared, own, answers, theirs = panel.pad(24, 84, 14, 20).across(162, 486, ..., 298, gap=10)
    options, sentence = answers.down(156, ..., gap=14)


class _UprightMoment(MomentRegions, shape=Shape.UPRIGHT):
    panel = Box(40, 1072, 1000, 648)
    headline, count = panel.inset(30, 0).band(14, 62).across(..., 230, gap=16)
    hands, answers = panel.pad(30, 94, 30, 16).down(280, ..., gap=12)
    shared, own, theirs = hands.across(150, ..., 270, gap=12)
    options, sentence = answers.down(156, ..., gap=14)


@retained
def moment(canvas: Canvas, told: Highlight, count: str, piece: DrawPiece) -> None:
    at = MomentRegions.on(canvas)
    panels.panel(canvas, at.panel, lit=True)
    canvas.write(told.headline, at.headline, theme.LEAD, theme.WHITE)
    canvas.write(count, at.count, color=theme.DIM, align=RIGHT)
    panels.rule(canvas, at.panel, at.headline.bottom + 4)
    hand(canvas, at.shared, msg("THE ROLL"), told.shared, piece)
    own = at.own if told.shared else at.own.pad(at.shared.x - at.own.x)
    hand(canvas, own, msg("YOU HELD"), told.own, piece)
    if told.shared:
        canvas.fill(Box(own.x - 7, own.y, 2, own.h), theme.DEEP)
    for box, option in zip(at.options.columns(2, 16), told.options, strict=True):
        _option(canvas, box, option)
    canvas.write(told.sentence, at.sentence, color=theme.WHITE, down=TOP)


@retained
def hand(canvas: Canvas, box: Box, caption: str, held: tuple[Piece, ...], piece: DrawPiece) -> None:
    """A long hand takes two rows, of smaller pieces."""
    if not held:
        return
    head, body = box.down(34, ..., gap=6)
    canvas.write(caption, head, theme.HEADING, theme.DIM)
    across = len(held) if len(held) <= _IN_A_ROW else (len(held) + 1) // 2
    rows = [held[first : first + across] for first in range(0, len(held), across)]
    widest = _WIDEST if held[0].shape == "tile" else _WIDEST_DIE
    pitch = min(body.w / across, body.h / len(rows) / 1.7 if rows[1:] else widest)
    for y, row in zip(spread(body.cy, len(rows), body.h / 2), rows, strict=True):
        for index, each in enumerate(row):
            with canvas.at(body.x + pitch * (index + 0.5), y):
                piece(canvas, each, pitch - 6)


def _option(canvas: Canvas, box: Box, option: Option) -> None:
    lit = option.grade is Grade.BEST
    canvas.frame("button" if lit else "plate-lit", box)
    ink, soft = (theme.INK, theme.INK) if lit else (theme.WHITE, theme.DIM)
    caption, label, chance = box.inset(14, 10).down(36, ..., 36)
    canvas.write(option.caption, caption.pad(right=34), theme.HEADING, soft)
    if option.grade:
        canvas.icon("tick" if lit else option.grade, caption.right - 12, caption.cy, ink)
    canvas.write(option.label, label, theme.ITEM, ink)
    canvas.write(option.chance, chance, theme.ITEM, soft)
