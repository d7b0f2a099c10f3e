"""Asks friends who share the panel once for all their challenges, in place of once for each."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from kiosk.games.protocol import Move
from kiosk.games.rianza.moves import Challenge, LetGo
from kiosk.games.rianza.state import Standing
from kiosk.games.rianza.view import View
from kiosk.games.seats import clockwise
from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.narration.records import Decision
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Binding, Bindings, stick
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.geometry import Box
from kiosk.ui.table import asking
from kiosk.ui.table.prompt import Key, Prompt


class Doubt(NamedTuple):
    challenger: int
    claimant: int


class Agreement(NamedTuple):
    """What the friends have said. It holds until a claim is turned over or the round ends."""

    doubt: Doubt | None

    def move(self, view: View) -> Move:
        return Challenge() if self.doubt == (view.actor, view.claimant) else LetGo()


def open_doubts(view: View, friends: Sequence[int]) -> list[Doubt]:
    """The challenges that `friends` may still make this round, in the order of the rules."""
    assert view.actor is not None and view.claimant is not None
    doubts = [
        Doubt(seat, claimant)
        for claimant in clockwise(view.claimant, view.seats)
        for seat in clockwise(claimant, view.seats)[1:]
        if view.claim_sizes[claimant]
        and seat in friends
        and view.standings[seat] in (Standing.CLAIMED, Standing.RESOLVED)
    ]
    return doubts[doubts.index(Doubt(view.actor, view.claimant)) :]


class AnyonePrompt(Prompt):
    """The stick goes round the open challenges. A makes one, and B lets them all go."""

    def __init__(
        self,
        decision: Decision,
        view: View,
        doubts: list[Doubt],
        names: Sequence[str],
        agree: Callable[[Agreement], None],
    ) -> None:
        super().__init__(decision)
        self._view, self._doubts, self._names, self._agree = view, doubts, names, agree
        self._index = 0

    def bindings(self) -> Bindings:
        doubt = self._doubts[self._index]
        return stick(msg("CHOOSE"), self._move) | {
            Control.A: Binding(msg("CHALLENGE"), lambda: self._settle(doubt), None),
            Control.B: Binding(msg("NOBODY"), lambda: self._settle(None), Cue.BACK),
        }

    def draw(self, canvas: Canvas, box: Box, key: Key) -> None:
        view, (name, rival) = self._view, (self._names[s] for s in self._doubts[self._index])
        last = any(view.claim_sizes[s] == view.tiles_left[s] for _, s in self._doubts)
        details: dict[Control, str] = {
            Control.A: msg("{name} against {rival}", name=name, rival=rival),
            Control.B: msg("It could be DECIO") if last else msg("Let them all go"),
        }
        words = msg(
            "{name} doubts {rival}? That is choice {n} of {count}. Left and right show the others.",
            name=name,
            rival=rival,
            n=self._index + 1,
            count=len(self._doubts),
        )
        asking.sentence(canvas, box, msg("ANYONE CHALLENGE?"), words, self.plates(key, details))

    def _move(self, step: int) -> None:
        self._index = (self._index + step) % len(self._doubts)
        self.out_of_turn = self._doubts[self._index].challenger if self._index else None

    def _settle(self, doubt: Doubt | None) -> None:
        self._agree(agreement := Agreement(doubt))
        self.answer = agreement.move(self._view)
