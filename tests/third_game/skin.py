"""How Spindle looks."""

from kiosk.games.spindle.game import SPINDLE, Rules, Take

from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.hw.controls import Control
from kiosk.ui.kit.screen import Binding
from kiosk.ui.paint.timeline import Wait
from kiosk.ui.table import seats
from kiosk.ui.table.board import Board
from kiosk.ui.table.prompt import Prompt
from kiosk.ui.table.skin import Lesson, Page, Placing, Scene, Skin, Step, Tip
from kiosk.ui.widgets import pieces


class TakePrompt(Prompt):
    def __init__(self, moves):
        self._moves = dict(zip((Control.A, Control.B), moves, strict=False))

    def bindings(self):
        return {c: Binding(f"TAKE {m.chips}", self.answering(m)) for c, m in self._moves.items()}


class SpindleBoard(Board):
    def draw(self, canvas, prompt):
        seats.title(canvas, "spindle")
        pieces.chips(canvas, self.view.pot, 960, 540, 1, 600)

    def prompt(self, view):
        return TakePrompt(view.moves)

    def perform(self, event, after):
        self.view = after
        yield Wait(0.5)

    def reminder(self):
        return "The last chip wins."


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
    pages=(Page("Rules", (("Winning", "The last chip wins."),), chip),),
    table_page=(0, "RULES"),
    options=(),
    house_rules=lambda seats: (),
    facts=lambda rules, seats: ((rules.chips, "chips"),),
    difficulty_help="They guess.",
    board=SpindleBoard,
    teaser=Scene(Setup(SPINDLE, Rules(), seat_table(0, 2)), ()),
    lesson=Lesson(
        Setup(SPINDLE, Rules(chips=2), seat_table(1, 1)), (Step(Take(2), "Both."),), "Won."
    ),
    scenes={"take": Scene(Setup(SPINDLE, Rules(), seat_table(1, 1)), ())},
    standing=lambda view, seat: Placing(0, f"{view.credits[seat]} chips"),
)
