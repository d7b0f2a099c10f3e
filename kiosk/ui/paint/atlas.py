"""Packs every sprite and letter into one texture, so that a frame is one draw call."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

_COLUMN = 8  # texels; pictures are stacked on columns this wide
_HALF_FULL = 0.5
_SHELF_WIDTH, _SHELF_STEP = 192, 4  # texels
_WHITE = np.array([0x01010101], np.uint32)  # spreads a byte over four channels


class Region(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


_NO_ROOM = Region(0, 0, 0, 0)


class Atlas:
    """Decides where pictures go. The renderer collects `pending` and uploads it."""

    def __init__(self, width: int, height: int) -> None:
        self.size = (width, height)
        #: Each picture's x, y, width and height, and its pixels or a slow way to get them.
        self.pending: list[tuple[tuple[int, int, int, int], bytes | Callable[[], bytes]]] = []
        #: Something found no room, so the picture is wrong until a `rewind`.
        self.overflowed = False
        self._skyline = np.zeros(width // _COLUMN, np.int16)  # the rows used in each column
        self._shelves: dict[int, tuple[int, int, int]] = {}  # by height: x, y and the room left

    @property
    def rows_used(self) -> int:
        return int(self._skyline.max())

    @property
    def has_room_to_spare(self) -> bool:
        return self.rows_used < self.size[1] * _HALF_FULL

    def add_letter(self, ink: NDArray[np.uint8]) -> Region:
        """Its ink is `bordered`. Finding room is slow, so letters of a height share a shelf."""
        height, width = ink.shape
        shelf = math.ceil(height / _SHELF_STEP) * _SHELF_STEP
        x, y, room = self._shelves.get(shelf, (0, 0, 0))
        if room < width:
            room = max(_SHELF_WIDTH, width)
            if not (place := self._find_room(room, shelf)):
                return _NO_ROOM
            x, y = place
        self._shelves[shelf] = (x + width, y, room - width)
        return self._queue(x, y, width, height, (ink * _WHITE).tobytes())

    def reserve(self, size: tuple[int, int], load: Callable[[], Image.Image]) -> Region:
        """Find room for a premultiplied picture."""
        width, height = size[0] + 2, size[1] + 2
        if not (place := self._find_room(width, height)):
            return _NO_ROOM
        return self._queue(*place, width, height, lambda: bordered(load()).tobytes())

    def rewind(self, height: int) -> None:
        """Forget everything that was added."""
        self.size = (self.size[0], height)
        self._skyline[:], self._shelves, self.pending, self.overflowed = 0, {}, [], False

    def _queue(
        self, x: int, y: int, width: int, height: int, picture: bytes | Callable[[], bytes]
    ) -> Region:
        self.pending.append(((x, y, width, height), picture))
        return Region(x + 1, y + 1, x + width - 1, y + height - 1)

    def _find_room(self, width: int, height: int) -> tuple[int, int] | None:
        """The lowest place that it can lie."""
        columns = math.ceil(width / _COLUMN)
        if columns <= len(self._skyline):
            runs = (columns, len(self._skyline) - columns + 1)  # a view, with each run in a column
            floors = np.ndarray(runs, np.int16, self._skyline, strides=(2, 2)).max(0)
            first = int(floors.argmin())
            if (y := int(floors[first])) + height <= self.size[1]:
                self._skyline[first : first + columns] = y + height
                return first * _COLUMN, y
        self.overflowed = True
        return None


def bordered(image: Image.Image) -> Image.Image:
    """Inside a clear border one texel wide, so that sampling never reaches a neighbour."""
    return image.crop((-1, -1, image.width + 1, image.height + 1))
