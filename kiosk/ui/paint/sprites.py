"""The baked artwork, held at several sizes so that any scale samples a near one."""

import json
import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

from PIL import Image

from kiosk.hw.events import Fault
from kiosk.i18n import msg
from kiosk.resources import REINSTALL, resource
from kiosk.ui.paint.atlas import Atlas, Region
from kiosk.ui.paint.geometry import Box
from kiosk.ui.paint.quads import Patch

_LEVELS = (0.25, 0.5, 1, 2)  # texels to a canvas pixel
_ATLAS_WIDTH, _ATLAS_ROWS = 4096, 8192
_ROWS_FOR_A_GAME = 2304  # up to 1920x1080; finer artwork takes all the rows that there are


@dataclass(frozen=True, slots=True)
class Sprite:
    box: Box  # on the canvas, about the sprite's own centre
    margin: float  # of a frame: how far its glow reaches beyond the box that it frames
    corner: float  # of a frame: how much of each edge is never stretched
    region: Callable[[float], Region]  # in the atlas, given the density that is needed

    def patch(self, x: float, y: float, scale: float, density: float) -> Patch:
        left, top = x + self.box.x * scale, y + self.box.y * scale
        right, bottom = left + self.box.w * scale, top + self.box.h * scale
        return (left, top, right, bottom, *self.region(scale * density))

    def nine_patches(self, box: Box, density: float) -> list[Patch]:
        """A frame stretched round `box`, with its corners kept whole."""
        outer, region = box.inset(-self.margin), self.region(density)
        texels = self.corner * (region.right - region.left) / self.box.w
        across, down = min(self.corner, outer.w / 2), min(self.corner, outer.h / 2)
        xs = (outer.x, outer.x + across, outer.right - across, outer.right)
        ys = (outer.y, outer.y + down, outer.bottom - down, outer.bottom)
        us = (region.left, region.left + texels, region.right - texels, region.right)
        vs = (region.top, region.top + texels, region.bottom - texels, region.bottom)
        return [
            (xs[i], ys[j], xs[i + 1], ys[j + 1], us[i], vs[j], us[i + 1], vs[j + 1])
            for j in range(3)
            for i in range(3)
        ]


class Backdrop(NamedTuple):
    size: tuple[int, int]
    pixels: bytes


_DARKNESS = Backdrop((1, 1), bytes([0, 0, 0, 255]))


class Artwork:
    """The baked pictures. Each is read only when it is first drawn, at the size that it needs."""

    def __init__(self, most_texels: int = _ATLAS_ROWS) -> None:
        """`most_texels` is the longest side of a texture that the graphics card can hold."""
        #: The order of a pixel's bytes. With the renderer's own, an upload is a plain copy.
        self.channels = "RGBA"
        self._most_rows = min(_ATLAS_ROWS, most_texels)
        self.atlas = Atlas(min(_ATLAS_WIDTH, most_texels), self._most_rows)
        index = json.loads(resource("assets/sprites/index.json").read_text("utf-8"))
        self.sprites = {
            name: Sprite(Box(*box), margin, corner, partial(self._region, name))
            for name, (box, margin, corner) in index.items()
        }
        self._regions: dict[tuple[str, float], Region] = {}
        self._faults: deque[Fault] = deque(maxlen=50)

    def backdrop(self, name: str, density: float) -> Backdrop:
        """Any thread may call this."""
        return self._read(f"backdrop-{name}", _level(density)) or _DARKNESS

    def take_faults(self) -> list[Fault]:
        """The pictures that could not be read since the last call."""
        return [self._faults.popleft() for _ in range(len(self._faults))]

    def rewind(self, density: float) -> None:
        """Empty the atlas. Whatever is drawn again is read again."""
        rows = _ROWS_FOR_A_GAME if density <= 1 else _ATLAS_ROWS
        self.atlas.rewind(min(rows, self._most_rows))
        self._regions = {}

    def _region(self, name: str, density: float) -> Region:
        level = _level(density)
        if (name, level) not in self._regions:
            box = self.sprites[name].box
            size = (round(box.w * level), round(box.h * level))
            load = partial(self._decode, name, level, size)
            self._regions[name, level] = self.atlas.reserve(size, load)
        return self._regions[name, level]

    def _decode(self, name: str, level: float, size: tuple[int, int]) -> Image.Image:
        if not (stored := self._read(name, level)):
            return Image.new("RGBa", size)
        # The bytes are premultiplied already, so they are averaged as they are.
        image = Image.frombytes("RGBa", stored.size, stored.pixels)
        return image.reduce(round(1 / level)) if level < 1 else image

    def _read(self, name: str, level: float) -> Backdrop | None:
        """A worn card may spoil a picture, which is no reason to spoil a paid game."""
        path = resource(f"assets/sprites/{math.ceil(level)}x/{name}.png")
        try:
            with Image.open(path) as image:
                return Backdrop(image.size, image.tobytes("raw", self.channels))
        except (OSError, SyntaxError, ValueError) as error:
            self._faults.append(
                Fault(
                    "files", msg("{file} cannot be read: {why}.", file=path, why=error), REINSTALL
                )
            )
            return None


@lru_cache(maxsize=256)
def _level(density: float) -> float:
    return next((level for level in _LEVELS if level >= density * 0.85), _LEVELS[-1])
