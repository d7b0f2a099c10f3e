"""What the console draws over every screen: the wipe, the strip and notices."""

import math

from kiosk.cabinet.config.amounts import format_money
from kiosk.cabinet.health import Health, Notices
from kiosk.hw.controls import Control
from kiosk.ui.kit.screen import Bindings, Host, Screen
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.geometry import Box, ease_out
from kiosk.ui.paint.regions import Page
from kiosk.ui.paint.timeline import Timeline
from kiosk.ui.widgets import notices, strip

_WIPE, _FLASH = 0.3, 0.08  # seconds
_SLAT = 120


class Overlay:
    def __init__(self, host: Host, health: Health) -> None:
        self._host, self._health = host, health
        self._timeline = Timeline()
        self._wiped_at = self._pressed_at = -math.inf
        self._pressed: Control | None = None
        self._plate, self._notices = strip.PlaysPlate(None, ""), Notices()

    def advance(self, seconds: float) -> bool:
        return self._timeline.advance(seconds)

    def wipe(self) -> None:
        self._wiped_at = self._timeline.time

    def flash(self, control: Control) -> None:
        self._pressed, self._pressed_at = control, self._timeline.time

    def changed(self) -> bool:
        """Look at the till and the devices, and say whether either has news."""
        host, before = self._host, (self._plate, self._notices)
        till = host.office.till
        change = format_money(till.change, host.config.pricing.currency) if till.change else ""
        self._plate = (
            strip.PlaysPlate(None, "") if till.free_play else strip.PlaysPlate(till.plays, change)
        )
        self._notices = self._health.notices(host.real_time)
        return before != (self._plate, self._notices)

    def draw(self, canvas: Canvas, screen: Screen, bindings: Bindings, *, in_service: bool) -> None:
        self._timeline.begin_drawing()
        if (wiped := self._timeline.since(self._wiped_at, _WIPE)) < 1:
            whole = Page.on(canvas).whole
            edge = whole.w * ease_out(wiped)
            for slat in range(0, int(whole.w), _SLAT):  # so that only the edge is repainted
                if (left := max(slat, edge)) < slat + _SLAT:
                    canvas.fill(Box(left, 0, slat + _SLAT - left, whole.h), theme.VOID)
            canvas.fill(Box(edge, 0, 3, whole.h), theme.DEEP, 1 - wiped)
        if self._notices.out_of_order and not in_service:
            notices.out_of_order(canvas, self._notices.out_of_order)
        if screen.shows_strip:
            flashing = self._timeline.since(self._pressed_at, _FLASH) < 1
            self.draw_strip(canvas, bindings, self._pressed if flashing else None)
        notices.small(canvas, self._notices.news, self._notices.badge)

    def draw_strip(
        self, canvas: Canvas, bindings: Bindings, pressed: Control | None = None
    ) -> None:
        labels = {control: binding.label for control, binding in bindings.items()}
        strip.draw(canvas, labels, self._host.inputs.key_for, pressed, self._plate)
