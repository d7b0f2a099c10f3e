"""Entering a few symbols on the stick."""

from collections.abc import Hashable

from kiosk.hw.controls import Control
from kiosk.i18n import msg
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
        bindings = stick(msg("TURN / MOVE"), self._move, self._turn)
        if self._cursor:
            bindings[Control.B] = Binding(msg("BACK"), lambda: self._move(-1), Cue.BACK)
        if self._cursor < len(self._wheels) - 1:
            return bindings | {Control.A: Binding(msg("NEXT"), lambda: self._move(1))}
        return bindings | {Control.A: Binding(msg("DONE"), self.submit)}

    def focus(self, token: Hashable) -> None:
        assert isinstance(token, int)
        self._cursor = token

    def draw_wheels(self, canvas: Canvas, room: Box, *, secret: bool = False) -> None:
        pitch = min(room.w // len(self._wheels), 190)
        for index, x in enumerate(spread(room.cx, len(self._wheels), pitch)):
            box, here = Box.around(x, room.cy, min(pitch - 12, 150), 170), index == self._cursor
            canvas.frame("button" if here else "card", box)
            symbol = "*" if secret and not here else self.entry[index]
            ink = theme.INK if here else theme.HOT
            canvas.write(symbol, box.pad(top=2), theme.HUGE, ink, CENTRE, plain=True)
            canvas.hotspot(box, None, index)
            for control, side in ((Control.UP, -1), (Control.DOWN, 1)):
                button = Box.around(x, room.cy + 128 * side, box.w, 70)
                panels.arrow(canvas, *button.centre, 90 * side, here)
                canvas.hotspot(button, control, index)

    def _move(self, step: int) -> None:
        self._cursor = min(max(self._cursor + step, 0), len(self._wheels) - 1)

    def _turn(self, step: int) -> None:
        self._wheels[self._cursor] = (self._wheels[self._cursor] - step) % len(self._alphabet)
