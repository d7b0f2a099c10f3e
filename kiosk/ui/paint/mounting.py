"""Where the canvas lies in a window, however the monitor is mounted."""

from dataclasses import dataclass
from functools import cached_property

from kiosk.ui.paint.geometry import Box, Point, Shape, letterbox


@dataclass(frozen=True)
class Mounting:
    """A window, and how the picture is put in it. Its pixels count from the top left."""

    width: int
    height: int
    rotate: int = 0  # degrees clockwise
    overscan: int = 0  # per cent of each edge
    stretch: bool = False

    @cached_property
    def shape(self) -> Shape:
        """That of the glass as a guest sees it."""
        across, down = (self.height, self.width) if self.rotate % 180 else (self.width, self.height)
        return Shape.UPRIGHT if down > across else Shape.WIDE

    @property
    def canvas(self) -> Box:
        return self.shape.value

    @cached_property
    def area(self) -> Box:
        """The part of the window that the picture fills, in whole pixels."""
        left, top = (round(side * self.overscan / 100) for side in (self.width, self.height))
        width, height = max(self.width - 2 * left, 1), max(self.height - 2 * top, 1)
        if self.stretch:
            return Box(left, top, width, height)
        if self.rotate % 180:
            y, x, h, w = letterbox(height, width, self.canvas)
        else:
            x, y, w, h = letterbox(width, height, self.canvas)
        return Box(left + x, top + y, w, h)

    @cached_property
    def density(self) -> float:
        """Pixels to each of the canvas's, along the side that has more."""
        _, _, w, h = self.area
        across, down = (h, w) if self.rotate % 180 else (w, h)
        return (
            max(across / self.canvas.w, down / self.canvas.h)
            if self.stretch
            else across / self.canvas.w
        )

    def to_window(self, x: float, y: float) -> Point:
        area, (u, v) = self.area, _turned(x / self.canvas.w, y / self.canvas.h, self.rotate)
        return area.x + u * area.w, area.y + v * area.h

    def box_in_window(self, box: Box) -> Box:
        (x1, y1), (x2, y2) = self.to_window(box.x, box.y), self.to_window(box.right, box.bottom)
        return Box(min(x1, x2), min(y1, y2), abs(x2 - x1), abs(y2 - y1))

    def to_canvas(self, x: float, y: float) -> Point:
        area = self.area
        u, v = _turned((x - area.x) / area.w, (y - area.y) / area.h, -self.rotate)
        return u * self.canvas.w, v * self.canvas.h


def _turned(u: float, v: float, degrees: int) -> Point:
    """A point of the unit square, turned clockwise about its middle."""
    for _ in range(degrees // 90 % 4):
        u, v = 1 - v, u
    return u, v
