"""Check, call, bet, raise or fold: the same decision in every game."""

from collections.abc import Callable
from typing import NamedTuple

from kiosk.games.betting import Betting, Check, Fold
from kiosk.games.protocol import Move
from kiosk.hw.controls import Control
from kiosk.narration.wagers import name as name_wager
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Binding, Bindings, stick
from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas, Span, retained
from kiosk.ui.paint.geometry import Box
from kiosk.ui.table import answers
from kiosk.ui.table.answers import Answer
from kiosk.ui.table.prompt import Prompt
from kiosk.ui.widgets import panels

_STRIDE = 5  # credits, for left and right
_MOST_NOTCHES = 20
_STEPPERS = (("-5", Control.LEFT), ("-1", Control.DOWN), ("+1", Control.UP), ("+5", Control.RIGHT))


class Terms(NamedTuple):
    """What a wager means in one game."""

    folding: str  # a few words, under FOLD
    all_in: str  # the warning, a short sentence


class WagerPrompt(Prompt):
    def __init__(self, betting: Betting, pot: int) -> None:
        assert betting.actor is not None
        self._betting, self._pot, self._seat = betting, pot, betting.actor
        self._amounts = [move for move in betting.legal_moves() if move != Fold()]
        self._index = 0  # check or call
        #: An all-in, and folding for nothing, may be slips, so each is asked twice.
        self._doubted: Move | None = None

    @property
    def cost(self) -> int:
        return self._cost(self._index)

    @property
    def is_all_in(self) -> bool:
        return self._is_all_in(self._index)

    @property
    def label(self) -> str:
        return self._name(self._index)

    def bindings(self) -> Bindings:
        move, free = self._amounts[self._index], self._amounts[0] == Check()
        sure = self._doubted == move
        stay = self._doubting(move) if self.is_all_in and not sure else self.answering(move)
        bindings = {
            **(stick("AMOUNT", self._stride, self._nudge) if self._amounts[1:] else {}),
            Control.A: Binding("YES, ALL-IN" if sure else self.label, stay, None),
            Control.B: Binding("FOLD", self.answering(Fold()), Cue.BACK),
        }
        if self.is_all_in and not sure:
            bindings[Control.A] = bindings[Control.A]._replace(cue=Cue.CONFIRM)
        if self._doubted == Fold():
            bindings[Control.B] = Binding("YES, FOLD", self.answering(Fold()), Cue.BACK)
        elif free:
            bindings[Control.B] = Binding("FOLD", self._doubting(Fold()), Cue.BACK)
        return bindings

    def draw_panel(
        self, canvas: Canvas, box: Box, key: Callable[[Control], str], terms: Terms
    ) -> None:
        """The whole prompt, in a box of about 1000 by 200. `key` names a control."""
        labels = {control: binding.label for control, binding in self.bindings().items()}
        kept = self._betting.credits[self._seat] - self.cost
        plates = (
            Answer(Control.A, key(Control.A), labels[Control.A], f"You keep {kept} cr", lit=True),
            Answer(Control.B, key(Control.B), labels[Control.B], terms.folding),
        )
        doubt = "FOLD FOR NOTHING?" if self._doubted == Fold() else "REALLY ALL-IN?"
        answers.prompt(canvas, box, doubt if self._doubted else "YOUR WAGER", plates)
        area, last = answers.question_box(box), len(self._amounts) - 1
        if not self._doubted:
            _owed(canvas, area, self._betting.owed(self._seat))
        live = (self._index > 0,) * 2 + (self._index < last, self._strides(1) > self._index)
        _amount(canvas, area, self._betting.paid[self._seat] + self.cost, live)
        if warning := self._warning(terms):
            canvas.text(warning, area.x, area.y + 182, color=theme.WHITE, room=area.w)
        else:
            _gauge(canvas, area, (self._name(0), self._name(last)), self._index, last)

    def _warning(self, terms: Terms) -> str:
        if self._doubted == Fold():
            return "Checking is free. Fold again if you mean it."
        if self.is_all_in:
            return terms.all_in
        return "" if self._amounts[1:] else "No more raising: call, or fold."

    def _cost(self, index: int) -> int:
        return self._betting.apply(self._amounts[index])[1].paid

    def _is_all_in(self, index: int) -> bool:
        return self._cost(index) == self._betting.credits[self._seat] > 0

    def _name(self, index: int) -> str:
        if self._is_all_in(index):
            return f"ALL-IN {self._cost(index)}"
        return name_wager(self._betting, self._amounts[index]).upper()

    def _doubting(self, move: Move) -> Callable[[], None]:
        def doubt() -> None:
            self._doubted = move

        return doubt

    def _nudge(self, step: int) -> None:
        self._index, self._doubted = min(max(self._index - step, 0), len(self._amounts) - 1), None

    def _stride(self, step: int) -> None:
        self._index, self._doubted = self._strides(step), None

    def _strides(self, step: int) -> int:
        """Where left or right leads. It stops short of all-in, unless the amount is there."""
        last = len(self._amounts) - 1
        most = max(last - self._is_all_in(last), self._index)
        return min(max(self._index + _STRIDE * step, 0), most)


@retained
def _owed(canvas: Canvas, area: Box, owed: int) -> None:
    parts = (
        Span("TO CALL", theme.LABEL, theme.AMBER),
        Span(str(owed), theme.LEAD, theme.WHITE),
        Span("cr", theme.SENTENCE, theme.DIM),
    )
    canvas.row(area.right, area.y + 58, *parts, align=RIGHT)


@retained
def _amount(canvas: Canvas, area: Box, amount: int, live: tuple[bool, ...]) -> None:
    y, width, gap = area.y + 76, 88, 8
    lefts = (area.x, area.x + width + gap, area.right - 2 * width - gap, area.right - width)
    for (words, control), x, works in zip(_STEPPERS, lefts, live, strict=True):
        key = Box(x, y, width, 62)
        canvas.frame("key" if works else "plate", key)
        ink = theme.HOT if works else theme.LINE
        canvas.text(words, key.cx, key.cy + 10, theme.ANSWER, ink, CENTRE, plain=True)
        canvas.hotspot(key.inset(-4), control)
    plate = Box(lefts[1] + width + gap, y, lefts[2] - lefts[1] - width - 2 * gap, 68)
    canvas.frame("plate-lit", plate)
    canvas.sprite("chip-5-slant" if amount >= 5 else "chip-1-slant", plate.x + 46, plate.cy, 0.6)
    panels.credits(canvas, amount, plate.x + 88, plate.cy + 16, theme.FIGURE, theme.WHITE)


@retained
def _gauge(canvas: Canvas, area: Box, ends: tuple[str, str], index: int, last: int) -> None:
    """How far the amount is from the least to the most."""
    y = area.y + 182
    canvas.text(ends[0], area.x, y, theme.LABEL, theme.DIM)
    canvas.text(ends[1], area.right, y, theme.LABEL, theme.DIM, RIGHT)
    left = area.x + metrics.width(ends[0], theme.LABEL) + 14
    right = area.right - metrics.width(ends[1], theme.LABEL) - 14
    notches = min(last + 1, _MOST_NOTCHES)
    here = round(index / last * (notches - 1))
    for number, notch in enumerate(Box(left, y - 19, right - left, 20).columns(notches, 4)):
        ink = theme.WHITE if number == here else theme.AMBER if number < here else theme.RAISED
        canvas.fill(notch, ink)
