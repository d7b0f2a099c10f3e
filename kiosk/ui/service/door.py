"""The way into the service menu."""

import hmac
import string

from kiosk.hw.controls import Control
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Bindings, Host
from kiosk.ui.kit.wheels import WheelsScreen
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.paint.geometry import Box
from kiosk.ui.paint.timeline import Script, Until
from kiosk.ui.service.menu import ServiceMenu
from kiosk.ui.widgets import panels

_PENALTY = 3  # seconds for which a wrong PIN blocks the next try


def open_service(host: Host) -> None:
    cabinet = host.config.cabinet
    if not cabinet.locked or cabinet.service_button_behind_door:
        host.push(ServiceMenu(host))
    elif cabinet.service_pin:
        host.push(PinScreen(host, cabinet.service_pin))
    else:
        host.health.announce("The service menu is shut: set cabinet.service_pin.", host.real_time)


class PinScreen(WheelsScreen):
    name = "pin"
    for_operator = True

    def __init__(self, host: Host, pin: str) -> None:
        super().__init__(host, string.digits, len(pin))
        self._pin = pin

    def bindings(self) -> Bindings:
        leave = dict.fromkeys((Control.B, Control.MENU), self.back("CANCEL"))
        return {} if self.timeline.busy else leave | super().bindings()

    def submit(self) -> None:
        if hmac.compare_digest(self.entry, self._pin):
            self.host.pop()
            self.host.push(ServiceMenu(self.host))
        else:
            self.timeline.run(self._refuse())

    def draw(self, canvas: Canvas) -> None:
        title = "WRONG PIN" if self.timeline.busy else "OPERATOR'S PIN"
        canvas.text(title, 960, 260, theme.BANNER, align=CENTRE)
        self.draw_wheels(canvas, Box(560, 360, 800, 400), secret=True)
        panels.footnote(canvas, "Up and down turn a digit.")

    def _refuse(self) -> Script:
        self.host.cue(Cue.REFUSAL)
        until = self.host.real_time + _PENALTY
        yield Until(lambda: self.host.real_time >= until)
        self.host.pop()
