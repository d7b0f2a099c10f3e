"""The baked artwork, held at several sizes so that any scale samples a near one."""

import json
from dataclasses import dataclass

from PIL import Image

from kiosk.resources import resource
from kiosk.ui.paint.atlas import Atlas, Region
from kiosk.ui.paint.geometry import Box
from kiosk.ui.paint.quads import Patch

BACKDROPS = ("ground", "desert")
_ROWS_FOR_LETTERS = 800


@dataclass(frozen=True, slots=True)
class Sprite:
    box: Box  # on the canvas, about the sprite's own centre
    margin: float  # of a frame: how far its glow reaches beyond the box that it frames
    corner: float  # of a frame: how much of each edge is never stretched
    levels: dict[float, Region]  # by density, least first

    def patch(self, x: float, y: float, scale: float, density: float) -> Patch:
        left, top = x + self.box.x * scale, y + self.box.y * scale
        right, bottom = left + self.box.w * scale, top + self.box.h * scale
        return (left, top, right, bottom, *self._level(scale * density))

    def nine_patches(self, box: Box, density: float) -> list[Patch]:
        """A frame stretched round `box`, with its corners kept whole."""
        outer, region = box.inset(-self.margin), self._level(density)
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

    def _level(self, density: float) -> Region:
        enough = (level for level in self.levels if level >= density * 0.95)
        return self.levels[next(enough, max(self.levels))]


class Artwork:
    """The baked sheet and backdrops, decoded. It needs no graphics, so any thread can load it."""

    def __init__(self, *, sharp: bool = False) -> None:
        """`sharp` keeps the full detail that a display larger than 1080p can show."""
        self.sharp = sharp
        density = 2 if sharp else 1
        sheet = _decode(f"sheet@{density}x.png")
        self.atlas = Atlas(sheet.width, sheet.height + _ROWS_FOR_LETTERS, reserved=sheet.height)
        self.atlas.pending.append((0, 0, sheet))
        self.backdrops = {name: _decode(f"{name}@{density}x.png") for name in BACKDROPS}
        manifest = json.loads(resource(f"assets/sprites/sheet@{density}x.json").read_text("utf-8"))
        self.sprites = {
            name: Sprite(Box(*box), margin, corner, {n: Region(*region) for n, region in levels})
            for name, (box, margin, corner, levels) in manifest.items()
        }


def _decode(name: str) -> Image.Image:
    image: Image.Image = Image.open(resource(f"assets/sprites/{name}"))
    image.load()  # which also closes the file
    return image
