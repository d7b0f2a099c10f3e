"""Fitting the picture to the screen, against a test card."""

from itertools import product

from kiosk.hw.controls import Control
from kiosk.i18n import joined, msg
from kiosk.ui.kit.menu import stacked
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas, retained
from kiosk.ui.paint.geometry import Box, Shape
from kiosk.ui.paint.regions import Page, Regions, UprightPage
from kiosk.ui.service.page import ServicePage
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.rows import OFF_ON, Choice, Row

_TURNS = tuple(Choice(degrees, str(degrees)) for degrees in (0, 90, 180, 270))
_MARGINS = tuple(Choice(percent, f"{percent}%") for percent in range(21))
_SQUARE, _BORDER, _CORNER = 120, 6, 60
_BARS = ("#FFFFFF", "#FFFF00", "#00FFFF", "#00FF00", "#FF00FF", "#FF0000", "#0000FF")


class _Regions(Regions):
    up, title, panel, _, bars, greys, _, keys = Page.whole.inset(360, 70).down(
        60, 170, 300, 60, 80, 60, 60, 60
    )


class _Upright(_Regions, shape=Shape.UPRIGHT):
    up, title, panel, _, bars, greys, _, keys = UprightPage.whole.inset(70, 490).down(
        60, 170, 300, 60, 80, 60, 60, 60
    )


class DisplayPage(ServicePage):
    name = "service_display"
    title = msg("SCREEN")
    shows_strip = False  # it would hide the card's bottom edge

    def rows(self) -> list[Row]:
        overscan = msg("Raise it until the white border is in view on all four sides.")
        stretch = msg("Fill a screen of another shape, such as a 4:3 tube.")
        return [
            self.setting("display.rotate", msg("Rotation"), msg("In degrees, clockwise."), _TURNS),
            self.setting("display.overscan", msg("Overscan"), overscan, _MARGINS),
            self.setting("display.stretch", msg("Stretch"), stretch, OFF_ON),
        ]

    def draw(self, canvas: Canvas) -> None:
        _test_card(canvas)
        at = _Regions.on(canvas)
        panels.panel(canvas, at.panel, self.title)
        self.draw_rows(canvas, stacked(at.panel.band(68, 68).inset(16, 0), 3), 320)
        name, bindings = self.host.inputs.name_of, self.bindings()
        keys = (
            joined((name(c), bindings[c].label), ": ")
            for c in (Control.B, Control.C)
            if c in bindings
        )
        canvas.write(joined(keys, "      "), at.keys, theme.LABEL, theme.AMBER, CENTRE)
        canvas.hotspot(at.keys, Control.B)


@retained
def _test_card(canvas: Canvas) -> None:
    """A grid of squares, colour bars and steps of grey, inside a border on the very edge."""
    at, whole = _Regions.on(canvas), Page.on(canvas).whole
    for x in range(0, int(whole.w), _SQUARE):
        canvas.fill(Box(x - 1, 0, 2, whole.h), theme.LINE)
    for y in range(60, int(whole.h), _SQUARE):
        canvas.fill(Box(0, y - 1, whole.w, 2), theme.LINE)
    for code, box in zip(_BARS, at.bars.inset(40, 0).columns(len(_BARS), 0), strict=True):
        canvas.fill(box, theme.rgb(code))
    for step, box in enumerate(at.greys.inset(40, 0).columns(8, 0)):
        canvas.fill(box, (step / 7, step / 7, step / 7))
    for left in (0, whole.w - _BORDER):
        canvas.fill(Box(left, 0, _BORDER, whole.h), theme.WHITE)
    for top in (0, whole.h - _BORDER):
        canvas.fill(Box(0, top, whole.w, _BORDER), theme.WHITE)
    for corner in product((0, whole.w), (0, whole.h)):
        canvas.fill(Box.around(*corner, 2 * _CORNER, 2 * _CORNER), theme.WHITE)
    panels.arrow(canvas, at.up.cx, at.up.cy, -90, True)
    canvas.write(msg("THIS WAY UP"), at.title, theme.TITLE, align=CENTRE)
