"""Entering a few symbols on the stick."""

from collections.abc import Hashable

from kiosk.hw.controls import Control
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Binding, Bindings, Host, Screen, stick
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.paint.geometry import Box, spread
from kiosk.ui.widgets import panels


class WheelsScreen(Screen):
    """A row of wheels, each turned to one symbol of an alphabet."""

    def __init__(self, host: Host, alphabet: str, length: int) -> None:
        super().__init__(host)
        self._alphabet = alphabet
        self._wheels = [0] * length
        self._cursor = 0

    @property
    def entry(self) -> str:
        return "".join(self._alphabet[wheel] for wheel in self._wheels)

    def start_at(self, entry: str) -> None:
        self._wheels, self._cursor = [self._alphabet.index(symbol) for symbol in entry], 0

    def submit(self) -> None:
        raise NotImplementedError

    def bindings(self) -> Bindings:
        bindings = stick("TURN / MOVE", self._move, self._turn)
        if self._cursor:
            bindings[Control.B] = Binding("BACK", lambda: self._move(-1), Cue.BACK)
        if self._cursor < len(self._wheels) - 1:
            return bindings | {Control.A: Binding("NEXT", lambda: self._move(1))}
        return bindings | {Control.A: Binding("DONE", self.submit)}

    def focus(self, token: Hashable) -> None:
        assert isinstance(token, int)
        self._cursor = token

    def draw_wheels(self, canvas: Canvas, y: float, *, secret: bool = False) -> None:
        for index, x in enumerate(spread(960, len(self._wheels), 190)):
            box, here = Box.around(x, y, 150, 170), index == self._cursor
            canvas.frame("button" if here else "card", box)
            symbol = "*" if secret and not here else self.entry[index]
            canvas.text(
                symbol, x, y + 28, theme.HUGE, theme.INK if here else theme.HOT, CENTRE, plain=True
            )
            canvas.hotspot(box, None, index)
            for control, side in ((Control.UP, -1), (Control.DOWN, 1)):
                panels.arrow(canvas, x, y + 128 * side, 90 * side, here)
                canvas.hotspot(Box.around(x, y + 128 * side, 150, 70), control, index)

    def _move(self, step: int) -> None:
        self._cursor = min(max(self._cursor + step, 0), len(self._wheels) - 1)

    def _turn(self, step: int) -> None:
        self._wheels[self._cursor] = (self._wheels[self._cursor] - step) % len(self._alphabet)
