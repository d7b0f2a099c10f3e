"""The last 30 seconds before an untouched screen goes back to attract."""

import math

from kiosk.hw.controls import Control
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Bindings, Host, Screen, any_button
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.paint.geometry import Box
from kiosk.ui.paint.timeline import Script, Until
from kiosk.ui.widgets import panels

_SECONDS, _AUDIBLE = 30, 10


class CountdownScreen(Screen):
    name = "countdown"
    see_through = True
    pulses_lamps = True
    patience = 0

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._ends_at = host.real_time + _SECONDS
        self._shown = _SECONDS
        self.timeline.run(self._count())

    def bindings(self) -> Bindings:
        return any_button(self.host.pop, "I AM HERE")

    def coin(self, value: int) -> None:
        self.host.pop()

    def draw(self, canvas: Canvas) -> None:
        box = Box.around(960, 490, 900, 380)
        panels.shade(canvas)
        panels.panel(canvas, box, lit=True)
        canvas.text("STILL THERE?", 960, box.y + 100, theme.CALLOUT, align=CENTRE)
        canvas.text(str(self._shown), 960, box.y + 230, theme.HUGE, theme.WHITE, CENTRE, plain=True)
        canvas.text(
            "Press any button to carry on.", 960, box.y + 320, theme.BODY, align=CENTRE, plain=True
        )
        canvas.hotspot(box, Control.A)

    def _left(self) -> int:
        return math.ceil(self._ends_at - self.host.real_time)

    def _count(self) -> Script:
        while self._shown > 0:
            if self._shown <= _AUDIBLE:
                self.host.cue(Cue.COUNTDOWN)
            yield Until(lambda: self._left() < self._shown)
            if not self.host.health.playable:  # nobody could answer
                return self.host.pop()
            self._shown = self._left()
        return self.host.home()
