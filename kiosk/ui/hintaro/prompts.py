"""Choosing a die to reroll."""

from collections.abc import Hashable

from kiosk.games.hintaro.moves import Reroll
from kiosk.games.protocol import Move
from kiosk.hw.controls import Control
from kiosk.ui.kit.screen import Binding, Bindings, stick
from kiosk.ui.table.prompt import Prompt

#: As they lie on the table: the two dice, then KEEP.
REROLLS = (Reroll(0), Reroll(1), Reroll(None))


class RerollPrompt(Prompt):
    choice = Reroll(None)

    def bindings(self) -> Bindings:
        label = "KEEP BOTH" if self.choice.die is None else "REROLL IT"
        confirm = Binding(label, self.answering(self.choice), None)
        return stick("DIE OR KEEP", self._move) | {Control.A: confirm}

    def lead(self, move: Move) -> None:
        self.focus(move)

    def focus(self, token: Hashable) -> None:
        assert isinstance(token, Reroll)
        self.choice = token

    def _move(self, step: int) -> None:
        self.choice = REROLLS[(REROLLS.index(self.choice) + step) % len(REROLLS)]
