"""Rectangles and easing on the canvas, where y runs down."""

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

    def inset(self, x: float, y: float | None = None) -> "Box":
        y = x if y is None else y
        return Box(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x <= self.right and self.y <= y <= self.bottom

    def columns(self, count: int, gap: float) -> list["Box"]:
        pitch = (self.w + gap) / count
        width = round(pitch - gap)
        return [Box(round(self.x + i * pitch), self.y, width, self.h) for i in range(count)]


CANVAS = Box(0, 0, 1920, 1080)


def letterbox(width: int, height: int) -> Box:
    """Where the canvas lies in a window of this size, in whole pixels."""
    scale = min(width / CANVAS.w, height / CANVAS.h)
    w, h = max(round(CANVAS.w * scale), 1), max(round(CANVAS.h * scale), 1)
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
