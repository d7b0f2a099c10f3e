"""What is connected, and what has gone wrong lately."""

from kiosk.cabinet.money.statements import when
from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.ui.kit.menu import stacked
from kiosk.ui.kit.screen import Binding, Bindings, stick
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import RIGHT, Canvas, Paragraph
from kiosk.ui.paint.geometry import Box, Shape
from kiosk.ui.paint.regions import Page, Regions, UprightPage
from kiosk.ui.service.report import ReportPage
from kiosk.ui.widgets import panels

_FAULTS_A_PAGE = 4
_PARTS = {
    "store": msg("store"),
    "sound": msg("sound"),
    "clock": msg("clock"),
    "controls": msg("controls"),
    "files": msg("files"),
    "kiosk": msg("kiosk"),
    "phones": msg("phones"),
}


class _Regions(Regions):
    devices, faults = Page.body.across(660, ..., gap=20)


class _Upright(_Regions, shape=Shape.UPRIGHT):
    devices, faults = UprightPage.body.down(500, ..., gap=20)


def part_name(source: str) -> str:
    """A port keeps its own name."""
    return _PARTS.get(source, source)


class HealthPage(ReportPage):
    name = "service_health"
    _first = 0

    def bindings(self) -> Bindings:
        bindings, faults = super().bindings(), self.host.office.faults
        if len(faults.recent()) > _FAULTS_A_PAGE:
            bindings |= stick(msg("SCROLL"), down=self._scroll)
        if faults.notice:
            bindings[Control.C] = Binding(msg("NOTICE READ"), faults.acknowledge)
        return bindings

    def draw(self, canvas: Canvas) -> None:
        self.timeline.count(1)  # faults arrive from other threads
        panels.heading(canvas, msg("DEVICES AND FAULTS"))
        at = _Regions.on(canvas)
        self._draw_devices(canvas, at.devices)
        panels.panel(canvas, at.faults, msg("RECENT FAULTS"))
        places = panels.body_box(at.faults).down(*[...] * _FAULTS_A_PAGE)
        incidents = self.host.office.faults.recent()[self._first :]
        for incident, place in zip(incidents, places, strict=False):
            head, advice = place.pad(top=6).down(34, ...)
            source, times = head.across(..., 380, gap=16)
            canvas.write(part_name(incident.fault.source), source, theme.LABEL, theme.AMBER)
            last = f"{when(incident.last_at)}  x{incident.count}"
            canvas.write(last, times, color=theme.DIM, align=RIGHT)
            canvas.flow(advice, Paragraph(incident.fault.advice))
        if not incidents:
            canvas.write(msg("None."), places[0].band(6, 34), color=theme.DIM)

    def _draw_devices(self, canvas: Canvas, box: Box) -> None:
        health, till = self.host.office.health, self.host.office.till
        parts = [(part_name("store"), till.writable), (part_name("sound"), health.has_sound())]
        for port, device in health.devices.items():
            parts.append((f"{device.protocol} {port[-26:]}", health.is_online(port)))
        panels.panel(canvas, box, msg("DEVICES"))
        for (name, working), line in zip(
            parts, stacked(panels.body_box(box).band(2, 41), len(parts), 0), strict=True
        ):
            left, right = line.across(..., 120)
            canvas.write(name, left)
            ink = theme.DIM if working else theme.WHITE
            canvas.write(msg("OK") if working else msg("FAULT"), right, theme.LABEL, ink, RIGHT)

    def _scroll(self, step: int) -> None:
        last = len(self.host.office.faults.recent()) - _FAULTS_A_PAGE
        self._first = min(max(self._first + step, 0), last)
