"""The last 30 seconds before an untouched screen goes back to attract."""

import math

from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Bindings, Host, Screen, any_button
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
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
        return any_button(self.host.pop, msg("I AM HERE"))

    def coin(self, value: int) -> None:
        self.host.pop()

    def draw(self, canvas: Canvas) -> None:
        box = panels.dialog(canvas, 900, 380)
        title, count, advice = box.pad(30, 18, 30, 26).down(120, 130, ...)
        canvas.write(msg("STILL THERE?"), title, theme.CALLOUT, align=CENTRE)
        canvas.write(str(self._shown), count, theme.HUGE, theme.WHITE, CENTRE, plain=True)
        words = msg("Press any button to carry on.")
        canvas.write(words, advice, theme.BODY, align=CENTRE, plain=True)
        canvas.hotspot(box, Control.A)

    def _left(self) -> int:
        return math.ceil(self._ends_at - self.host.real_time)

    def _count(self) -> Script:
        while self._shown > 0:
            if self._shown <= _AUDIBLE:
                self.host.cue(Cue.COUNTDOWN)
            yield Until(lambda: self._left() < self._shown)
            if not self.host.office.health.playable:  # nobody could answer
                return self.host.pop()
            self._shown = self._left()
        return self.host.home()
