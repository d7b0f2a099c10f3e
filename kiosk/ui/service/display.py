"""Fitting the picture to the screen, against a test card."""

from itertools import product

from kiosk.hw.controls import Control
from kiosk.ui.kit.menu import stacked
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas, retained
from kiosk.ui.paint.geometry import CANVAS, Box
from kiosk.ui.service.page import ServicePage
from kiosk.ui.widgets import panels
from kiosk.ui.widgets.rows import OFF_ON, Choice, Row

_TURNS = tuple(Choice(degrees, str(degrees)) for degrees in (0, 90, 180, 270))
_MARGINS = tuple(Choice(percent, f"{percent}%") for percent in range(21))
_PANEL = Box(360, 300, 1200, 300)
_SQUARE, _BORDER, _CORNER = 120, 6, 60
_BARS = ("#FFFFFF", "#FFFF00", "#00FFFF", "#00FF00", "#FF00FF", "#FF0000", "#0000FF")


class DisplayPage(ServicePage):
    name = "service_display"
    title = "SCREEN"
    shows_strip = False  # it would hide the card's bottom edge

    def rows(self) -> list[Row]:
        overscan = "Raise it until the white border is in view on all four sides."
        stretch = "Fill a screen of another shape, such as a 4:3 tube."
        return [
            self.setting("display.rotate", "Rotation", "In degrees, clockwise.", _TURNS),
            self.setting("display.overscan", "Overscan", overscan, _MARGINS),
            self.setting("display.stretch", "Stretch", stretch, OFF_ON),
        ]

    def draw(self, canvas: Canvas) -> None:
        _test_card(canvas)
        panels.panel(canvas, _PANEL, self.title)
        self.draw_rows(canvas, stacked(Box(376, _PANEL.y + 68, 1168, 68), 3), 320)
        labels = {c: binding.label for c, binding in self.bindings().items() if binding.label}
        name = self.host.inputs.name_of
        keys = (f"{name(c)}: {labels[c]}" for c in (Control.B, Control.C) if c in labels)
        canvas.text("      ".join(keys), 960, 900, theme.LABEL, theme.AMBER, CENTRE)
        canvas.hotspot(Box.around(960, 890, 600, 60), Control.B)


@retained
def _test_card(canvas: Canvas) -> None:
    """A grid of squares, colour bars and steps of grey, inside a border on the very edge."""
    for x in range(0, 1920, _SQUARE):
        canvas.fill(Box(x - 1, 0, 2, CANVAS.h), theme.LINE)
    for y in range(60, 1080, _SQUARE):
        canvas.fill(Box(0, y - 1, CANVAS.w, 2), theme.LINE)
    for code, box in zip(_BARS, Box(400, 660, 1120, 80).columns(len(_BARS), 0), strict=True):
        canvas.fill(box, theme.rgb(code))
    for step, box in enumerate(Box(400, 740, 1120, 60).columns(8, 0)):
        canvas.fill(box, (step / 7, step / 7, step / 7))
    for left in (0, CANVAS.w - _BORDER):
        canvas.fill(Box(left, 0, _BORDER, CANVAS.h), theme.WHITE)
    for top in (0, CANVAS.h - _BORDER):
        canvas.fill(Box(0, top, CANVAS.w, _BORDER), theme.WHITE)
    for corner in product((0, CANVAS.w), (0, CANVAS.h)):
        canvas.fill(Box.around(*corner, 2 * _CORNER, 2 * _CORNER), theme.WHITE)
    panels.arrow(canvas, 960, 100, -90, True)
    canvas.text("THIS WAY UP", 960, 230, theme.TITLE, align=CENTRE)
