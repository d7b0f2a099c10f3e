"""The baked artwork, held at several sizes so that any scale samples a near one."""

import json
from dataclasses import dataclass

from PIL import Image

from kiosk.resources import resource
from kiosk.ui.paint.atlas import Atlas, Region
from kiosk.ui.paint.geometry import Box
from kiosk.ui.paint.quads import Patch

BAKED_DENSITY = 2  # texels in a baked file for each canvas pixel
BACKDROPS = ("ground", "desert")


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
    """Every sprite, decoded and packed. It needs no graphics, so it can load on any thread."""

    def __init__(self, *, sharp: bool = False) -> None:
        """`sharp` keeps the full detail that a display larger than 1080p can show."""
        self.sharp = sharp
        self.atlas = Atlas(8192, 5120) if sharp else Atlas(4096, 4096)
        self.backdrops = {name: self._backdrop(name) for name in BACKDROPS}
        manifest = json.loads(resource("assets/sprites/manifest.json").read_text("utf-8"))
        pictures = [
            (name, level, picture)
            for name, entry in manifest.items()
            for level, picture in self._levels(name, entry["enlarged"]).items()
        ]
        regions = {
            (name, level): self.atlas.add(picture)
            for name, level, picture in sorted(pictures, key=lambda item: -item[2].height)
        }
        self.atlas.keep()
        self.sprites = {
            name: Sprite(
                Box(*entry["box"]),
                entry["margin"],
                entry["corner"],
                {n: regions[name, n] for n in (0.25, 0.5, 1, 2) if (name, n) in regions},
            )
            for name, entry in manifest.items()
        }

    def _backdrop(self, name: str) -> Image.Image:
        with Image.open(resource(f"assets/sprites/{name}@{2 if self.sharp else 1}x.png")) as image:
            backdrop: Image.Image = image.convert("RGBA")
        return backdrop

    def _levels(self, name: str, enlarged: bool) -> dict[float, Image.Image]:
        with Image.open(resource(f"assets/sprites/{name}.png")) as image:
            levels: dict[float, Image.Image] = {BAKED_DENSITY: image.convert("RGBa")}
        for level in (1, 0.5, 0.25):
            levels[level] = levels[level * 2].reduce(2)
        if not (enlarged or self.sharp):
            del levels[BAKED_DENSITY]
        return levels
