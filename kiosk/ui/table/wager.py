"""Check, call, bet, raise or fold: the same decision in every game."""

from kiosk.games.betting import Betting, Check, Fold
from kiosk.games.protocol import Move
from kiosk.games.wording import name_wager
from kiosk.hw.controls import Control
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Binding, Bindings, stick
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas, retained
from kiosk.ui.paint.geometry import Box
from kiosk.ui.table.prompt import Prompt
from kiosk.ui.widgets import panels


class WagerPrompt(Prompt):
    def __init__(self, betting: Betting, pot: int) -> None:
        assert betting.actor is not None
        self._betting, self._pot, self._seat = betting, pot, betting.actor
        self._amounts = [move for move in betting.legal_moves() if move != Fold()]
        self._index = 0  # check or call
        self._doubting = False  # folding for nothing is probably a slip, so it is asked twice

    @property
    def cost(self) -> int:
        return self._betting.apply(self._amounts[self._index])[1].paid

    @property
    def is_all_in(self) -> bool:
        return self.cost == self._betting.credits[self._seat]

    @property
    def label(self) -> str:
        if self.is_all_in:
            return f"ALL-IN {self.cost}"
        return name_wager(self._betting, self._amounts[self._index]).upper()

    def _advice(self, all_in_warning: str) -> str:
        """One sentence about the choice that is showing."""
        if self._doubting:
            return "Checking is free. Fold again if you really mean it."
        if self.is_all_in:
            return all_in_warning
        if not self._amounts[1:]:
            return "No more raising: call, or fold."
        return "Up and down change the amount. Right is the most, left the least."

    def bindings(self) -> Bindings:
        free = self._amounts[0] == Check()
        fold = self._doubt if free and not self._doubting else self.answering(Fold())
        return {
            **(stick("AMOUNT", self._jump, self._nudge) if self._amounts[1:] else {}),
            Control.A: Binding(self.label, self.answering(self._amounts[self._index]), None),
            Control.B: Binding("YES, FOLD" if self._doubting else "FOLD", fold, Cue.BACK),
        }

    def lead(self, move: Move) -> None:
        self._index = self._amounts.index(move)

    def draw(self, canvas: Canvas, box: Box) -> None:
        """The choice and the sums behind it, in a box about 930 by 100."""
        left = self._betting.credits[self._seat] - self.cost
        sums = (("POT", self._pot), ("TO CALL", self._betting.owed(self._seat)), ("YOU KEEP", left))
        room = (self._index > 0, self._index < len(self._amounts) - 1)
        _bar(canvas, box, self.label, sums, room)

    def draw_advice(self, canvas: Canvas, x: float, y: float, all_in_warning: str) -> None:
        ink = theme.WHITE if self.is_all_in else theme.DIM
        canvas.text(self._advice(all_in_warning), x, y, color=ink, align=CENTRE, room=940)

    def _doubt(self) -> None:
        self._doubting = True

    def _nudge(self, step: int) -> None:
        self._index = min(max(self._index - step, 0), len(self._amounts) - 1)
        self._doubting = False

    def _jump(self, step: int) -> None:
        self._nudge(-step * len(self._amounts))


@retained
def _bar(
    canvas: Canvas, box: Box, label: str, sums: tuple[tuple[str, int], ...], room: tuple[bool, bool]
) -> None:
    choice = Box(box.x + 62, box.y + 8, 380, box.h - 16)
    canvas.frame("button", choice)
    canvas.text(label, choice.cx, choice.cy + 16, theme.FIGURE, theme.INK, CENTRE, choice.w - 24)
    canvas.hotspot(choice, Control.A)
    for control, side, live in ((Control.DOWN, 1, room[0]), (Control.UP, -1, room[1])):
        panels.arrow(canvas, box.x + 22, box.cy + 22 * side, 90 * side, live)
        canvas.hotspot(Box.around(box.x + 22, box.cy + 26 * side, 70, 52), control)
    cells = Box(choice.right + 10, box.y, box.right - choice.right - 10, box.h).columns(3, 0)
    for (name, amount), cell in zip(sums, cells, strict=True):
        canvas.text(name, cell.cx, cell.cy - 12, theme.LABEL, theme.AMBER, CENTRE)
        panels.credits(canvas, amount, cell.cx, cell.cy + 32, color=theme.WHITE, align=CENTRE)
