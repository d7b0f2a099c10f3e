"""Bake the SVG masters in assets/art into the PNG sprites in assets/sprites.

Run it after changing a master or `frames.py`:  .venv/bin/python scripts/bake_art.py
The blurs that make things glow take seconds to render, too long to wait for at each launch.
"""

import io
import json
import re
from collections.abc import Iterator

import resvg_py
from frames import GROUND, SHAPES, TINTED, Shape
from PIL import Image

from kiosk.resources import resource
from kiosk.ui import theme
from kiosk.ui.paint.sprites import BAKED_DENSITY

ART, SPRITES = resource("assets/art"), resource("assets/sprites")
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


def _bake(name: str, shape: Shape) -> dict[str, object]:
    image = _render(shape.svg, BAKED_DENSITY)
    seen = image.getchannel("A").point(lambda alpha: alpha > _FAINT).getbbox()
    left, top, right, bottom = seen if seen and not shape.corner else (0, 0, *image.size)
    left, top = left - left % _ALIGN, top - top % _ALIGN
    right, bottom = right + -right % _ALIGN, bottom + -bottom % _ALIGN
    image.crop((left, top, right, bottom)).save(SPRITES / f"{name}.png", optimize=True)
    box = (left - image.width / 2, top - image.height / 2, right - left, bottom - top)
    return {
        "box": [side / BAKED_DENSITY for side in box],
        "margin": shape.margin,
        "corner": shape.corner,
        "enlarged": bool(_ENLARGED.match(name)),
    }


def main() -> None:
    SPRITES.mkdir(exist_ok=True)
    for stale in SPRITES.glob("*.png"):
        stale.unlink()
    shapes = dict(SHAPES)
    for master in sorted(ART.glob("*/*.svg")):
        variants = _variants(master.parent.name, master.stem, master.read_text("utf-8"))
        shapes |= {name: Shape(svg) for name, svg in variants}
    lines = [f'"{name}": {json.dumps(_bake(name, shapes[name]))}' for name in sorted(shapes)]
    (SPRITES / "manifest.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
    desert = (ART / "scenes/attract-backdrop.svg").read_text("utf-8")
    for name, svg in (("ground", GROUND), ("desert", desert)):
        for density in (1, 2):
            backdrop = _render(svg, density).convert("RGB")
            backdrop.save(SPRITES / f"{name}@{density}x.png", optimize=True)


if __name__ == "__main__":
    main()
