"""Packs every sprite and letter into one texture, so that a frame is one draw call."""

from typing import NamedTuple

from PIL import Image

_SHELF_STEP = 8  # shelf heights are rounded up to this, so that similar pictures share one


class Region(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


class Atlas:
    """Decides where pictures go. The renderer collects `pending` and uploads it."""

    def __init__(self, width: int, height: int, reserved: int = 0) -> None:
        """The top `reserved` rows are already taken."""
        self.size = (width, height)
        self.pending: list[tuple[int, int, Image.Image]] = []
        self._reserved = reserved
        self._shelves: list[tuple[int, int, int]] = []  # (next free x, y, height)

    @property
    def rows_used(self) -> int:
        return self._reserved + sum(room for _, _, room in self._shelves)

    def add(self, image: Image.Image) -> Region:
        """Find room for a premultiplied picture, inside a clear border one texel wide."""
        padded = image.crop((-1, -1, image.width + 1, image.height + 1))
        x, y = self._find_room(*padded.size)
        self.pending.append((x, y, padded))
        return Region(x + 1, y + 1, x + 1 + image.width, y + 1 + image.height)

    def rewind(self) -> None:
        """Forget everything that was added."""
        self._shelves = []

    def _find_room(self, width: int, height: int) -> tuple[int, int]:
        for index, (x, y, room) in enumerate(self._shelves):
            if height <= room <= height * 1.5 + _SHELF_STEP and x + width <= self.size[0]:
                self._shelves[index] = (x + width, y, room)
                return x, y
        y = self.rows_used
        room = height + -height % _SHELF_STEP
        if y + room > self.size[1]:
            raise MemoryError("The texture atlas is full.")
        self._shelves.append((width, y, room))
        return 0, y
