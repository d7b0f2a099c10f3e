"""Packs every sprite and letter into one texture, so that a frame is one draw call."""

from collections.abc import Callable
from typing import NamedTuple

from PIL import Image

_SHELF_STEP = 8  # shelf heights are rounded up to this, so that similar pictures share one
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
        self._shelves: list[tuple[int, int, int]] = []  # (next free x, y, height)

    @property
    def rows_used(self) -> int:
        return sum(room for _, _, room in self._shelves)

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

    def rewind(self) -> None:
        """Forget everything that was added."""
        self._shelves, self.pending, self.overflowed = [], [], False

    def _find_room(self, width: int, height: int) -> tuple[int, int] | None:
        for index, (x, y, room) in enumerate(self._shelves):
            if height <= room <= height * 1.5 + _SHELF_STEP and x + width <= self.size[0]:
                self._shelves[index] = (x + width, y, room)
                return x, y
        y = self.rows_used
        room = height + -height % _SHELF_STEP
        if y + room > self.size[1] or width > self.size[0]:
            return None
        self._shelves.append((width, y, room))
        return 0, y
