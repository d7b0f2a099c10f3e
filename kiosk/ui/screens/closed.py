"""Outside opening hours: a word for whoever looks, and otherwise a dark screen."""

from kiosk.hw.controls import Control
from kiosk.ui.kit.screen import Bindings, Host, Screen, any_button
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.paint.geometry import CANVAS, Box
from kiosk.ui.paint.timeline import Script, Wait
from kiosk.ui.widgets import panels

_AWAKE_SECONDS = 10
_BLACK = (0.0, 0.0, 0.0)


class ClosedScreen(Screen):
    name = "closed"
    patience = 0
    shows_strip = False

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._wake()

    def bindings(self) -> Bindings:
        return any_button(self._wake, "", None)

    def coin(self, value: int) -> None:
        self._wake()

    def draw(self, canvas: Canvas) -> None:
        if self.sleeps_display:
            canvas.fill(CANVAS, _BLACK)
        else:
            self._draw_sign(canvas)
        canvas.hotspot(CANVAS, Control.A)

    def _draw_sign(self, canvas: Canvas) -> None:
        canvas.backdrop = "desert"
        canvas.fill(CANVAS, theme.VOID, 0.6)
        box = Box.around(960, 520, 1100, 400)
        panels.panel(canvas, box, lit=True)
        canvas.text("CLOSED", 960, box.y + 150, theme.BANNER, align=CENTRE, plain=True)
        canvas.text(self._opening(), 960, box.y + 240, theme.NAME, theme.WHITE, CENTRE, plain=True)
        canvas.text(self._kept(), 960, box.y + 320, theme.BODY, align=CENTRE, plain=True)

    def _opening(self) -> str:
        hours = self.host.office.hours
        if (opens := hours.opens_at) is None:
            return "Come back another time"
        days = (opens.date() - hours.wall_time.date()).days
        day = {0: "today", 1: "tomorrow", 7: f"next {opens:%A}"}.get(days, f"on {opens:%A}")
        return f"Opens {day} at {opens:%H:%M}"

    def _kept(self) -> str:
        till = self.host.office.till
        if till.free_play:
            return "The droids are recharging."
        if till.plays:
            return f"Your {'play is' if till.plays == 1 else f'{till.plays} plays are'} kept."
        return "No money is taken until then."

    def _wake(self) -> None:
        self.sleeps_display = False
        self.timeline.run(self._doze_off())

    def _doze_off(self) -> Script:
        yield Wait(_AWAKE_SECONDS)
        self.sleeps_display = True
