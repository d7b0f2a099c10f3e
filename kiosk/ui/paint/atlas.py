"""Packs every sprite and letter into one texture, so that a frame is one draw call."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

_COLUMN = 8  # texels; pictures are stacked on columns this wide
_HALF_FULL = 0.5


class Region(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


class Atlas:
    """Decides where pictures go. The renderer collects `pending` and uploads it."""

    def __init__(self, width: int, height: int) -> None:
        self.size = (width, height)
        self.pending: list[tuple[int, int, Callable[[], Image.Image]]] = []
        #: Something found no room, so the picture is wrong until a `rewind`.
        self.overflowed = False
        self._skyline = np.zeros(width // _COLUMN, np.int16)  # the rows used in each column

    @property
    def rows_used(self) -> int:
        return int(self._skyline.max())

    @property
    def has_room_to_spare(self) -> bool:
        return self.rows_used < self.size[1] * _HALF_FULL

    def add(self, image: Image.Image) -> Region:
        return self.reserve(image.size, lambda: image)

    def reserve(self, size: tuple[int, int], load: Callable[[], Image.Image]) -> Region:
        """Find room for a premultiplied picture, inside a clear border one texel wide."""
        width, height = size
        if not (place := self._find_room(width + 2, height + 2)):
            self.overflowed = True
            return Region(0, 0, 0, 0)
        x, y = place
        self.pending.append((x, y, lambda: load().crop((-1, -1, width + 1, height + 1))))
        return Region(x + 1, y + 1, x + 1 + width, y + 1 + height)

    def rewind(self, height: int) -> None:
        """Forget everything that was added."""
        self.size = (self.size[0], height)
        self._skyline[:], self.pending, self.overflowed = 0, [], False

    def _find_room(self, width: int, height: int) -> tuple[int, int] | None:
        """The lowest place that it can lie."""
        columns = math.ceil(width / _COLUMN)
        if columns > len(self._skyline):
            return None
        floors = sliding_window_view(self._skyline, columns).T.max(0)
        first = int(floors.argmin())
        if (y := int(floors[first])) + height > self.size[1]:
            return None
        self._skyline[first : first + columns] = y + height
        return first * _COLUMN, y
