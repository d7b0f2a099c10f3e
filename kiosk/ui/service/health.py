"""What is connected, and what has gone wrong lately."""

from datetime import datetime

from kiosk.hw.controls import Control
from kiosk.ui.kit.screen import Binding, Bindings, stick
from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.canvas import RIGHT, Canvas
from kiosk.ui.paint.geometry import Box
from kiosk.ui.service.report import ReportPage
from kiosk.ui.widgets import panels

_FAULTS_A_PAGE = 4


class HealthPage(ReportPage):
    name = "service_health"
    _first = 0

    def bindings(self) -> Bindings:
        bindings, faults = super().bindings(), self.host.office.faults
        if len(faults.recent()) > _FAULTS_A_PAGE:
            bindings |= stick("SCROLL", down=self._scroll)
        if faults.notice:
            bindings[Control.C] = Binding("NOTICE READ", faults.acknowledge)
        return bindings

    def draw(self, canvas: Canvas) -> None:
        self.timeline.count(1)  # faults arrive from other threads
        panels.heading(canvas, "DEVICES AND FAULTS")
        self._draw_devices(canvas, Box(40, 92, 660, 828))
        box = Box(720, 92, 1160, 828)
        panels.panel(canvas, box, "RECENT FAULTS")
        incidents = self.host.office.faults.recent()[self._first :][:_FAULTS_A_PAGE]
        for index, incident in enumerate(incidents):
            x, y, fault = box.x + 26, box.y + 96 + 188 * index, incident.fault
            when = f"{datetime.fromtimestamp(incident.last_at):%d %b %H:%M}  x{incident.count}"
            canvas.text(fault.source, x, y, theme.LABEL, theme.AMBER, room=760)
            canvas.text(when, box.right - 26, y, color=theme.DIM, align=RIGHT)
            for row, line in enumerate(metrics.wrap(fault.advice, theme.SENTENCE, 1108)[:4]):
                canvas.text(line, x, y + 34 + 32 * row, room=1108)
        if not incidents:
            canvas.text("None.", box.x + 26, box.y + 96, color=theme.DIM)

    def _draw_devices(self, canvas: Canvas, box: Box) -> None:
        health, till = self.host.health, self.host.office.till
        parts = [("store", till.writable), ("sound", health.has_sound())]
        for port, device in health.devices.items():
            parts.append((f"{device.protocol} {port[-26:]}", health.is_online(port)))
        panels.panel(canvas, box, "DEVICES")
        for index, (name, working) in enumerate(parts):
            y = box.y + 96 + 42 * index
            canvas.text(name, box.x + 26, y, room=490)
            ink = theme.DIM if working else theme.WHITE
            canvas.text("OK" if working else "FAULT", box.right - 26, y, theme.LABEL, ink, RIGHT)

    def _scroll(self, step: int) -> None:
        last = len(self.host.office.faults.recent()) - _FAULTS_A_PAGE
        self._first = min(max(self._first + step, 0), last)
