"""After the game: which of the claims that nobody challenged were bluffs."""

from kiosk.cabinet.play.setup import Setup
from kiosk.games.rianza.state import Unchallenged
from kiosk.games.rianza.tiles import Verdict
from kiosk.games.rianza.view import View
from kiosk.i18n import msg, plural
from kiosk.narration.narrator import narrator_for
from kiosk.narration.records import Grade, Mark
from kiosk.narration.rianza.pieces import VERDICTS, names
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.paint.geometry import Box
from kiosk.ui.paint.regions import Page
from kiosk.ui.rianza import pieces
from kiosk.ui.table import marks
from kiosk.ui.table.skin import Picture
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.pieces import portrait

_ROWS = 5


def recap(view: View, setup: Setup) -> Picture | None:
    def draw(canvas: Canvas) -> None:
        panels.heading(canvas, msg("WHO WAS BLUFFING?"), msg("The claims that went unchallenged."))
        body, people = Page.on(canvas).body, narrator_for(setup).people
        columns = body.part(min(body.w, 460 * len(people)), body.h).columns(len(people), 20)
        for seat, box in enumerate(columns):
            claims = [claim for claim in view.recap if claim.seat == seat]
            _column(canvas, box, people[seat].name, setup.faces[seat], claims)
        bluffs = sum(map(_is_bluff, view.recap))
        panels.footnote(
            canvas,
            plural(
                "{n} bluff slipped through to the Boneyard.",
                "{n} bluffs slipped through to the Boneyard.",
                bluffs,
            ),
        )

    return draw if view.recap else None


def _is_bluff(claim: Unchallenged) -> bool:
    return claim.verdict is Verdict.BLUFF


def _column(canvas: Canvas, box: Box, name: str, face: str, claims: list[Unchallenged]) -> None:
    panels.panel(canvas, box)
    portrait(canvas, face, box.x + 72, box.y + 76, 0.55)
    words = box.pad(140, right=10)
    canvas.write(name, words.band(34, 40), panels.fitting(name, words.w, theme.NAME, theme.LABEL))
    record = msg("{bluffs} of {n} false", bluffs=sum(map(_is_bluff, claims)), n=len(claims))
    canvas.write(record, words.band(83, 32), color=theme.DIM)
    panels.rule(canvas, box, box.y + 144)
    shown = sorted(claims, key=_is_bluff, reverse=True)[:_ROWS]  # bluffs first, if not all fit
    for index, claim in enumerate(sorted(shown, key=lambda claim: claim.round)):
        _claim(canvas, box.inset(3, 0).band(154 + 132 * index, 128), claim)
    if not claims:
        canvas.write(msg("None"), box.band(175, 32), color=theme.DIM, align=CENTRE)


def _claim(canvas: Canvas, box: Box, claim: Unchallenged) -> None:
    mark, ink = Mark(msg("TRUE"), Grade.GOOD), theme.DIM
    if _is_bluff(claim):
        mark, ink = VERDICTS[Verdict.BLUFF], theme.WHITE
        canvas.fill(box, theme.AMBER, 0.16)
    for index, tile in enumerate(claim.tiles):
        with canvas.at(box.x + 46 + 70 * index, box.cy - 2):
            pieces.tile(canvas, tile, 0.37, lit=_is_bluff(claim))
    verdict, tiles, roll = box.pad(162, 14).down(34, 34, 34)
    marks.mark(canvas, verdict, mark, ink, icon_size=24)
    canvas.write(names(claim.tiles, " "), tiles, color=ink, plain=True)
    canvas.write(
        msg("on {first} + {second}", first=claim.roll[0], second=claim.roll[1]),
        roll,
        color=theme.DIM,
    )
