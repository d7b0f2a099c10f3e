"""A wager at the panel: the stick sets the amount, A stays in, and B folds."""

from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.narration.records import Answer, Decision
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import BACK, Binding, Bindings, stick
from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.canvas import CENTRE, RIGHT, Canvas, Span, retained
from kiosk.ui.paint.geometry import Box
from kiosk.ui.table import asking
from kiosk.ui.table.prompt import Key, Prompt
from kiosk.ui.widgets import panels

_AMOUNT = msg("AMOUNT")
_STRIDE = 5  # credits, for left and right
_MOST_NOTCHES = 20
_OWED_WIDTH = 220
_STEPPERS = (("-5", Control.LEFT), ("-1", Control.DOWN), ("+1", Control.UP), ("+5", Control.RIGHT))


class WagerPrompt(Prompt):
    def __init__(self, decision: Decision) -> None:
        super().__init__(decision)
        *self._amounts, self._fold = decision.answers
        self._index = 0  # check or call
        self._doubted: Answer | None = None  # it has been given once, and waits for A or B

    def bindings(self) -> Bindings:
        amount = stick(_AMOUNT, self._stride, self._nudge) if self._amounts[1:] else {}
        if (doubted := self._doubted) and doubted.confirmation:
            sure = Binding(doubted.confirmation.label, self.answering(doubted.move), None)
            return amount | {Control.A: sure, Control.B: Binding(BACK, self._go_back, Cue.BACK)}
        stay, fold = (
            self._giving(self._amounts[self._index], None),
            self._giving(self._fold, Cue.BACK),
        )
        return amount | {Control.A: stay, Control.B: fold}

    def draw(self, canvas: Canvas, box: Box, key: Key) -> None:
        chosen, last = self._amounts[self._index], len(self._amounts) - 1
        other = msg("Think again") if self._doubted else self._fold.does
        plates = self.plates(key, {Control.A: (self._doubted or chosen).does, Control.B: other})
        area, doubt = asking.beside_plates(box), self._doubted and self._doubted.confirmation
        if doubt:
            asking.panel(canvas, box, doubt.question, plates)
        else:
            asking.panel(canvas, box, self.decision.question, plates, _OWED_WIDTH)
            _owed(canvas, area.part(_OWED_WIDTH, 94, RIGHT, 0), self.decision.owed or 0)
        live = (self._index > 0,) * 2 + (self._index < last, self._strides(1) > self._index)
        _amount(canvas, area.band(76, 62), chosen.amount or 0, live)
        foot = area.band(157, 32)
        if warning := doubt.reason if doubt else chosen.risk or self._notes:
            canvas.write(warning, foot, color=theme.WHITE)
        else:
            ends = self._amounts[0].label, self._amounts[last].label
            _gauge(canvas, foot, ends, self._index, last)

    def _giving(self, answer: Answer, cue: Cue | None) -> Binding:
        def doubt() -> None:
            self._doubted = answer

        if not answer.confirmation:
            return Binding(answer.label, self.answering(answer.move), cue)
        return Binding(answer.label, doubt, cue or Cue.CONFIRM)

    def _go_back(self) -> None:
        self._doubted = None

    def _nudge(self, step: int) -> None:
        self._index, self._doubted = min(max(self._index - step, 0), len(self._amounts) - 1), None

    def _stride(self, step: int) -> None:
        self._index, self._doubted = self._strides(step), None

    def _strides(self, step: int) -> int:
        """Where left or right leads. It stops short of all-in, unless the amount is there."""
        safest = len(self._amounts) - 1 - bool(self._amounts[-1].confirmation)
        return min(max(self._index + _STRIDE * step, 0), max(safest, self._index))


@retained
def _owed(canvas: Canvas, box: Box, owed: int) -> None:
    label = Span(msg("TO CALL"), theme.LABEL, theme.AMBER)
    amount = Span(str(owed), theme.LEAD, theme.WHITE), Span(msg("cr"), theme.SENTENCE, theme.DIM)
    canvas.line(box, label, *amount, align=RIGHT)


@retained
def _amount(canvas: Canvas, box: Box, amount: int, live: tuple[bool, ...]) -> None:
    keys = box.across(88, 88, ..., 88, 88, gap=8)
    plate = keys.pop(2).pad(bottom=-6)
    for (words, control), key, works in zip(_STEPPERS, keys, live, strict=True):
        canvas.frame("key" if works else "plate", key)
        ink = theme.HOT if works else theme.LINE
        canvas.write(words, key, theme.ANSWER, ink, CENTRE, plain=True)
        canvas.hotspot(key.inset(-4), control)
    canvas.frame("plate-lit", plate)
    canvas.sprite("chip-5-slant" if amount >= 5 else "chip-1-slant", plate.x + 46, plate.cy, 0.6)
    panels.credits_in(canvas, amount, plate.pad(88, right=8), theme.FIGURE, theme.WHITE)


@retained
def _gauge(canvas: Canvas, box: Box, ends: tuple[str, str], index: int, last: int) -> None:
    """How far the amount is from the least to the most."""
    widths = [metrics.width(end, theme.LABEL) + 14 for end in ends]
    least, bar, most = box.across(widths[0], ..., widths[1])
    canvas.write(ends[0], least, theme.LABEL, theme.DIM)
    canvas.write(ends[1], most, theme.LABEL, theme.DIM, RIGHT)
    notches = min(last + 1, _MOST_NOTCHES)
    here = round(index / last * (notches - 1))
    for number, notch in enumerate(bar.band(6, 20).columns(notches, 4)):
        ink = theme.WHITE if number == here else theme.AMBER if number < here else theme.RAISED
        canvas.fill(notch, ink)
