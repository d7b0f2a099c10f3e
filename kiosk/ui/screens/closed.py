"""Outside opening hours: a word for whoever looks, and otherwise a dark screen."""

from kiosk.hw.controls import Control
from kiosk.i18n import msg, plural, weekday
from kiosk.ui.kit.screen import Bindings, Host, Screen, any_button
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.paint.geometry import Box, Shape
from kiosk.ui.paint.regions import Page, Regions
from kiosk.ui.paint.timeline import Script, Wait
from kiosk.ui.widgets import panels

_AWAKE_SECONDS = 10
_BLACK = (0.0, 0.0, 0.0)


class _Regions(Regions):
    sign = Box(410, 320, 1100, 400)


class _Upright(_Regions, shape=Shape.UPRIGHT):
    sign = Box(40, 700, 1000, 400)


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
            canvas.fill(Page.on(canvas).whole, _BLACK)
        else:
            self._draw_sign(canvas)
        canvas.hotspot(Page.on(canvas).whole, Control.A)

    def _draw_sign(self, canvas: Canvas) -> None:
        canvas.backdrop = "desert"
        canvas.fill(Page.on(canvas).whole, theme.VOID, 0.6)
        sign = _Regions.on(canvas).sign
        panels.panel(canvas, sign, lit=True)
        title, opening, kept = sign.pad(40, 52, 40, 50).down(136, 80, ...)
        canvas.write(msg("CLOSED"), title, theme.BANNER, align=CENTRE, plain=True)
        canvas.write(self._opening(), opening, theme.NAME, theme.WHITE, CENTRE, plain=True)
        canvas.write(self._kept(), kept, theme.BODY, align=CENTRE, plain=True)

    def _opening(self) -> str:
        hours = self.host.office.hours
        if (opens := hours.opens_at) is None:
            return msg("Come back another time")
        day, time = weekday(opens), f"{opens:%H:%M}"
        return {
            0: msg("Opens today at {time}", time=time),
            1: msg("Opens tomorrow at {time}", time=time),
            7: msg("Opens next {day} at {time}", day=day, time=time),
        }.get(
            (opens.date() - hours.wall_time.date()).days,
            msg("Opens on {day} at {time}", day=day, time=time),
        )

    def _kept(self) -> str:
        till = self.host.office.till
        if till.free_play:
            return msg("The droids are recharging.")
        if till.plays:
            return plural("Your play is kept.", "Your {n} plays are kept.", till.plays)
        return msg("No money is taken until then.")

    def _wake(self) -> None:
        self.sleeps_display = False
        self.timeline.run(self._doze_off())

    def _doze_off(self) -> Script:
        yield Wait(_AWAKE_SECONDS)
        self.sleeps_display = True
