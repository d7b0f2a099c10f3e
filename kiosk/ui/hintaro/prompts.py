"""Choosing a die to reroll."""

from collections.abc import Hashable

from kiosk.games.hintaro.dice import Dice, chance_of_ranking
from kiosk.games.hintaro.moves import Reroll
from kiosk.games.hintaro.odds import HANDS
from kiosk.hw.controls import Control
from kiosk.ui.kit.screen import Binding, Bindings, stick
from kiosk.ui.table.prompt import Prompt

#: As they lie on the table: the two dice, then KEEP.
REROLLS = (Reroll(0), Reroll(1), Reroll(None))


class RerollPrompt(Prompt):
    def __init__(self, dice: Dice, exact: bool) -> None:
        self._chances = {move: chance_of_ranking(dice, move.die, exact) for move in REROLLS}
        usual = Reroll(HANDS[exact].reroll[dice])  # of equal chances, the one that ranks higher
        self.choice = max(REROLLS, key=lambda move: (self._chances[move], move == usual))

    @property
    def label(self) -> str:
        return "KEEP BOTH" if self.choice.die is None else "REROLL IT"

    @property
    def detail(self) -> str:
        return f"Ranks {float(self._chances[self.choice]):.0%}"

    @property
    def advice(self) -> str:
        if not self._chances[Reroll(None)]:
            return "These cannot rank as they are. Each figure is your chance after a reroll."
        return "Or keep both. Each figure is your chance of a rank, and a new face stands."

    def bindings(self) -> Bindings:
        confirm = Binding(self.label, self.answering(self.choice), None)
        return stick("DIE OR KEEP", self._move) | {Control.A: confirm}

    def focus(self, token: Hashable) -> None:
        assert isinstance(token, Reroll)
        self.choice = token

    def _move(self, step: int) -> None:
        self.choice = REROLLS[(REROLLS.index(self.choice) + step) % len(REROLLS)]
