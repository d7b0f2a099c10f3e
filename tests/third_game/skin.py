"""How Spindle looks."""

from kiosk.games.spindle.game import SPINDLE, Rules
from kiosk.narration.spindle.narrator import NARRATOR

from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.ui.table.board import Board
from kiosk.ui.table.skin import Scene, Skin, Tip, illustrated
from kiosk.ui.widgets import pieces


class SpindleBoard(Board):
    def draw_table(self, canvas, prompt):
        pieces.chips(canvas, self.situation.pot, *self.at.pot_chips, 1, self.at.table.w)


def chip(canvas, lift=0):
    pieces.chips(canvas, 1, 0, -lift, 1, 200)


SKIN = Skin(
    title="SPINDLE",
    subtitle="A Game of Last Chips",
    tagline="Take the last chip",
    edition="Test Edition",
    blurb="Take one chip or two.",
    credit="A test.",
    emblem=chip,
    ornaments=(chip, chip),
    tips=(Tip("TAKE", "One chip or two.", chip),),
    pages=illustrated(NARRATOR.pages, chip),
    table_page=(0, "RULES"),
    options=(),
    house_rules=lambda seats: (),
    facts=lambda rules, seats: ((rules.chips, "chips"),),
    difficulty_help="They guess.",
    board=SpindleBoard,
    piece=lambda canvas, piece, width: chip(canvas),
    teaser=Scene(Setup(SPINDLE, Rules(), seat_table(0, 2)), ()),
    scenes={"take": Scene(Setup(SPINDLE, Rules(), seat_table(1, 1)), ())},
)
