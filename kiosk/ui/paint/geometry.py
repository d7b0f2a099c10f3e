"""Rectangles and easing on the canvas, where y runs down."""

from enum import Enum
from types import EllipsisType
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, x: float, y: float, w: float, h: float) -> "Box":
        return cls(x - w / 2, y - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @property
    def centre(self) -> Point:
        return self.cx, self.cy

    def inset(self, x: float, y: float | None = None) -> "Box":
        y = x if y is None else y
        return Box(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)

    def pad(self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> "Box":
        return Box(self.x + left, self.y + top, self.w - left - right, self.h - top - bottom)

    def part(self, w: float, h: float, across: float = 0.5, down: float = 0.5) -> "Box":
        """A box of this size inside this one: in its middle, or from 0 to 1 of the way along."""
        return Box(self.x + (self.w - w) * across, self.y + (self.h - h) * down, w, h)

    def band(self, top: float, h: float) -> "Box":
        """A box of the same width, `top` below this one's top or, if negative, above its bottom."""
        return Box(self.x, (self.bottom if top < 0 else self.y) + top, self.w, h)

    def across(self, *widths: float | EllipsisType, gap: float = 0) -> list["Box"]:
        """Split from left to right. Each `...` takes an equal share of what is left."""
        return [Box(x, self.y, w, self.h) for x, w in _split(self.x, self.w, widths, gap)]

    def down(self, *heights: float | EllipsisType, gap: float = 0) -> list["Box"]:
        """Split from top to bottom, as `across` does."""
        return [Box(self.x, y, self.w, h) for y, h in _split(self.y, self.h, heights, gap)]

    def overlaps(self, other: "Box") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def encloses(self, other: "Box") -> bool:
        return self.holds(other.x, other.y) and self.holds(other.right, other.bottom)

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x <= self.right and self.y <= y <= self.bottom

    def columns(self, count: int, gap: float) -> list["Box"]:
        pitch = (self.w + gap) / count
        width = round(pitch - gap)
        return [Box(round(self.x + i * pitch), self.y, width, self.h) for i in range(count)]


def _split(
    start: float, length: float, sizes: tuple[float | EllipsisType, ...], gap: float
) -> list[tuple[float, float]]:
    spare = length - gap * (len(sizes) - 1) - sum(size for size in sizes if size is not ...)
    parts = []
    for size in sizes:
        parts.append((start, spare / sizes.count(...) if size is ... else size))
        start += parts[-1][1] + gap
    return parts


class Shape(Enum):
    """The two canvases. They hold as many pixels, so that text is as large on either."""

    WIDE = Box(0, 0, 1920, 1080)
    UPRIGHT = Box(0, 0, 1080, 1920)


def letterbox(width: int, height: int, canvas: Box = Shape.WIDE.value) -> Box:
    """Where the canvas lies in a window of this size, in whole pixels."""
    scale = min(width / canvas.w, height / canvas.h)
    w, h = max(round(canvas.w * scale), 1), max(round(canvas.h * scale), 1)
    return Box((width - w) // 2, (height - h) // 2, w, h)


def spread(centre: float, count: int, pitch: float) -> list[float]:
    """`count` positions, `pitch` apart, about a centre."""
    return [centre + (index - (count - 1) / 2) * pitch for index in range(count)]


def progress(elapsed: float, start: float, length: float) -> float:
    """How far through a stretch of time `elapsed` is, from 0 to 1."""
    return min(max((elapsed - start) / length, 0.0), 1.0)


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def mix(start: float, end: float, share: float) -> float:
    return start + (end - start) * share
