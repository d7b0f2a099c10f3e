"""Spindle in words, for the big screen and the phones alike."""

from kiosk.games.spindle.game import SPINDLE, Rules, Take

from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.i18n import msg, plural
from kiosk.narration.narrator import Lesson, Narrator, Step
from kiosk.narration.records import (
    Answer,
    Decision,
    Figure,
    Page,
    Placing,
    Report,
    SeatState,
    Situation,
)

AIM = msg("The last chip wins.")


class SpindleNarrator(Narrator):
    pages = (Page(msg("RULES"), ((msg("WINNING"), AIM),)),)

    @staticmethod
    def lesson(button):
        setup = Setup(SPINDLE, Rules(chips=2), seat_table(1, 1))
        return Lesson(setup, (Step(Take(2), msg("Take both.")),), msg("You won."))

    def situation(self, view):
        seats = zip(self.people, view.credits, strict=True)
        return Situation(
            tuple(SeatState(person.name, person.you, chips) for person, chips in seats),
            msg("TAKE TURNS"),
            AIM,
            pot=view.pot,
            stakes=(Figure(msg("CHIPS"), str(view.pot)),),
        )

    def report(self, event, after):
        return Report(plural("{n} chip is left.", "{n} chips are left.", after.pot))

    def ask(self, view):
        answers = tuple(Answer(move, msg("TAKE {n}", n=move.chips)) for move in view.moves)
        return Decision(msg("HOW MANY?"), answers)

    def advise(self, view, hint):
        return msg("Take as many as you can.")

    def placing(self, end, seat):
        return Placing(0, plural("{n} chip", "{n} chips", end.credits[seat]))


NARRATOR = SpindleNarrator
