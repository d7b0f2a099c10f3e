"""Bake the SVG masters in assets/art into the sprite sheets in assets/sprites.

Run it after changing a master or `frames.py`:  .venv/bin/python scripts/bake_art.py
The blurs that make things glow take seconds to render, too long to wait for at each launch.
"""

import io
import json
import re
from collections.abc import Iterator
from typing import NamedTuple

import resvg_py
from frames import GROUND, SHAPES, TINTED, Shape
from PIL import Image

from kiosk.resources import resource
from kiosk.ui.paint import theme
from kiosk.ui.paint.atlas import Atlas, Region

ART, SPRITES = resource("assets/art"), resource("assets/sprites")
_DENSITY = 2  # texels to a canvas pixel, at the finest
_ALIGN = 8  # texels, so that a sprite halves three times without shifting
_FAINT = 3  # alpha at or below this is cropped away
#: Sprites that are drawn above their natural size, and so need their full detail at 1080p.
_ENLARGED = re.compile(
    r"tile-body|die-body|spike|tukar|kulro|hin-|taro|badge|reticle|square|(4q-2|id-10t|l3-37|n0-p3|guest)$"
)


def _inked(svg: str, light: theme.Color, mark: theme.Color) -> str:
    inks = {theme.hex_code(theme.HOT): light, theme.hex_code(theme.AMBER): mark}
    return re.sub("|".join(inks), lambda found: theme.hex_code(inks[found[0]]), svg)


def _only(svg: str, group: str) -> str:
    """One group of a master, alone."""
    found = re.search(rf'<g id="{group}".*?</g>', svg, re.DOTALL)
    assert found, f"no group {group}"
    return svg[: svg.index("</defs>")] + f"</defs>{found[0]}</svg>"


def _variants(folder: str, name: str, svg: str) -> Iterator[tuple[str, str]]:
    if folder == "icons":
        yield f"icon-{name}", svg.replace(theme.hex_code(theme.AMBER), TINTED)
    elif name.startswith("spike"):
        for palette, inks in theme.PALETTES.items():
            yield f"{name}-{palette}", _inked(svg, inks.light, inks.mark)
    elif folder == "glyphs":
        yield f"{name}-amber", svg
        yield f"{name}-tinted", _inked(svg, theme.UNTINTED, theme.UNTINTED)
    elif name == "marquee-frame":
        yield (
            name,
            re.sub(r'(<g id="lamps-\d" fill=")#\w+', rf"\1{theme.hex_code(theme.LINE)}", svg),
        )
        yield "marquee-lamps", _only(svg, "lamps-0")
    elif folder == "droids":
        yield name, svg
        yield f"{name}-eyes", _only(svg, "eyes")
    elif name != "attract-backdrop":
        yield name, svg


def _render(svg: str, density: int) -> Image.Image:
    png = resvg_py.svg_to_bytes(svg_string=svg, zoom=density, skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


class _Baked(NamedTuple):
    box: list[float]  # on the canvas, about the shape's centre
    levels: dict[float, Image.Image]  # premultiplied, by texels to a canvas pixel


def _bake(shape: Shape) -> _Baked:
    image = _render(shape.svg, _DENSITY)
    seen = image.getchannel("A").point(lambda alpha: alpha > _FAINT).getbbox()
    left, top, right, bottom = seen if seen and not shape.corner else (0, 0, *image.size)
    left, top = left - left % _ALIGN, top - top % _ALIGN
    right, bottom = right + -right % _ALIGN, bottom + -bottom % _ALIGN
    box = (left - image.width / 2, top - image.height / 2, right - left, bottom - top)
    full = image.crop((left, top, right, bottom)).convert("RGBa")
    levels = {_DENSITY / factor: full.reduce(factor) for factor in (8, 4, 2, 1)}
    return _Baked([side / _DENSITY for side in box], levels)


def _write_sheet(shapes: dict[str, Shape], baked: dict[str, _Baked], density: int) -> None:
    """Pack every level that a display of this density can use, and say where each went."""
    pictures = [
        (name, level, picture)
        for name in shapes
        for level, picture in baked[name].levels.items()
        if level <= density or _ENLARGED.match(name)
    ]
    atlas = Atlas(4096 * density, 4096)
    regions: dict[str, list[tuple[float, Region]]] = {name: [] for name in shapes}
    for name, level, picture in sorted(pictures, key=lambda item: -item[2].height):
        regions[name].append((level, atlas.add(picture)))
    sheet = Image.new("RGBa", (atlas.size[0], atlas.rows_used))
    for x, y, picture in atlas.pending:
        sheet.paste(picture, (x, y))
    # PNG has no premultiplied form, so the bytes are stored as they are.
    Image.frombytes("RGBA", sheet.size, sheet.tobytes()).save(SPRITES / f"sheet@{density}x.png")
    lines = [
        f'"{name}": {json.dumps([baked[name].box, *shapes[name][1:], sorted(regions[name])])}'
        for name in sorted(shapes)
    ]
    (SPRITES / f"sheet@{density}x.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


def main() -> None:
    shapes = dict(SHAPES)
    for master in sorted(ART.glob("*/*.svg")):
        variants = _variants(master.parent.name, master.stem, master.read_text("utf-8"))
        shapes |= {name: Shape(svg) for name, svg in variants}
    baked = {name: _bake(shape) for name, shape in shapes.items()}
    desert = (ART / "scenes/attract-backdrop.svg").read_text("utf-8")
    for density in (1, 2):
        _write_sheet(shapes, baked, density)
        for name, svg in (("ground", GROUND), ("desert", desert)):
            _render(svg, density).save(SPRITES / f"{name}@{density}x.png", optimize=True)


if __name__ == "__main__":
    main()
