"""Bake the SVG masters in assets/art into the pictures in assets/sprites.

Run it after changing a master or a shape:  .venv/bin/python scripts/bake_art.py [PATTERN...]
With patterns, such as "frame-*", it bakes only the pictures so named.
The blurs that make things glow take seconds to render, too long to wait for at each launch.
"""

import io
import json
import re
import sys
from collections.abc import Iterator
from fnmatch import fnmatch
from xml.etree import ElementTree

import resvg_py
from circuit_art import CIRCUIT_SHAPES, circuit_backdrops, duel_stage
from frames import SHAPES, TINTED, Shape, drawn_backdrops
from PIL import Image

from kiosk.resources import resource
from kiosk.ui.paint import theme
from kiosk.ui.table.regions import UprightDuel

ART, SPRITES = resource("assets/art"), resource("assets/sprites")
_DENSITY = 2  # texels to a canvas pixel, at the finest
_ALIGN = 8  # texels, so that a sprite halves three times without shifting
_FAINT = 3  # alpha at or below this is cropped away
_BACKDROPS = {"desert": "attract", "victory": "victory"}
#: These scenes are also seen through an upright window, with its top left corner here.
_UPRIGHT = {"desert": (420, -220), "victory": (-20, 20)}


def _seen_through(svg: str, left: float, top: float) -> str:
    root = ElementTree.fromstring(svg)
    root.attrib |= {
        "width": "1080",
        "height": "1920",
        "viewBox": f"{left} {top} 1080 1920",
    }
    root.insert(
        0,
        ElementTree.Element(
            root.tag.replace("}svg", "}rect"),
            x=str(left),
            y=str(top),
            width="100%",
            height="100%",
            fill=theme.hex_code(theme.VOID),
        ),
    )
    return ElementTree.tostring(root, "unicode")


def _inked(svg: str, light: theme.Color, mark: theme.Color) -> str:
    inks = {theme.hex_code(theme.HOT): light, theme.hex_code(theme.AMBER): mark}
    return re.sub("|".join(inks), lambda found: theme.hex_code(inks[found[0]]), svg)


def _only(svg: str, group: str) -> str:
    """One group of a master, alone and in its place."""

    def prune(element: ElementTree.Element) -> bool:
        if element.get("id") == group or element.tag.endswith("defs"):
            return True
        element[:] = [child for child in element if prune(child)]
        return len(element) > 0

    assert f'id="{group}"' in svg, f"no group {group}"
    root = ElementTree.fromstring(svg)
    prune(root)
    return ElementTree.tostring(root, "unicode")


def _variants(folder: str, name: str, svg: str) -> Iterator[tuple[str, str]]:
    if folder == "icons":
        yield f"icon-{name}", svg.replace(theme.hex_code(theme.AMBER), TINTED)
    elif folder == "twists":
        yield f"twist-{name}", svg
    elif folder in ("favours", "badges"):
        lit, kind = theme.PALETTES["lit"], folder.removesuffix("s")
        yield f"{kind}-{name}", svg
        yield f"{kind}-{name}-lit", _inked(svg, lit.mark, lit.light)
    elif folder == "stamps":
        yield f"stamp-{name}", svg
        if name == "truthful":  # its plate alone, for other words and for Aurebesh
            yield "stamp-blank", svg[: svg.index("<circle")] + "</svg>"
    elif name.startswith("spike"):
        for palette, inks in theme.PALETTES.items():
            yield f"{name}-{palette}", _inked(svg, inks.light, inks.mark)
    elif folder == "glyphs":
        yield f"{name}-amber", svg
        yield f"{name}-tinted", _inked(svg, theme.UNTINTED, theme.UNTINTED)
    elif name == "marquee-frame":
        unlit = theme.hex_code(theme.LINE)
        yield name, re.sub(r'(<g id="lamps-\d" fill=")#\w+', rf"\1{unlit}", svg)
        yield "marquee-lamps", _only(svg, "lamps-0")
    elif name == "victory-marquee":
        yield name, re.sub(r'<g id="lamps-\d">.*?</g>', "", svg, flags=re.DOTALL)
    elif folder in ("droids", "players"):
        yield name, svg
        if not name.endswith(("-gloating", "-hurt", "-beaten", "-tell")):
            yield f"{name}-eyes", _only(svg, "eyes")
    elif not name.endswith("-backdrop"):
        yield name, svg


def _render(svg: str, density: int) -> Image.Image:
    png = resvg_py.svg_to_bytes(svg_string=svg, zoom=density, skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


def _bake(name: str, shape: Shape) -> list[float]:
    """Write a sprite at both densities. Returns its box on the canvas, about its centre."""
    image = _render(shape.svg, _DENSITY)
    seen = image.getchannel("A").point(lambda alpha: alpha > _FAINT).getbbox()
    left, top, right, bottom = seen if seen and not shape.corner else (0, 0, *image.size)
    left, top = left - left % _ALIGN, top - top % _ALIGN
    right, bottom = right + -right % _ALIGN, bottom + -bottom % _ALIGN
    full = image.crop((left, top, right, bottom)).convert("RGBa")
    for density in (1, _DENSITY):
        level = full.reduce(_DENSITY // density)
        # PNG has no premultiplied form, so the bytes are stored as they are.
        stored = Image.frombytes("RGBA", level.size, level.tobytes())
        stored.save(SPRITES / f"{density}x/{name}.png")
    box = (left - image.width / 2, top - image.height / 2, right - left, bottom - top)
    return [side / _DENSITY for side in box]


def main(patterns: list[str]) -> None:
    def wanted(name: str) -> bool:
        return any(fnmatch(name, pattern) for pattern in patterns or ["*"])

    for density in (1, _DENSITY):
        (SPRITES / f"{density}x").mkdir(exist_ok=True)
    shapes = SHAPES | CIRCUIT_SHAPES
    for master in sorted(ART.glob("*/*.svg")):
        variants = _variants(master.parent.name, master.stem, master.read_text("utf-8"))
        shapes |= {name: Shape(svg) for name, svg in variants}
    index = SPRITES / "index.json"
    entries = json.loads(index.read_text("utf-8")) if patterns else {}
    entries |= {n: [_bake(n, shape), *shape[1:]] for n, shape in shapes.items() if wanted(n)}
    lines = [f'"{name}": {json.dumps(entries[name])}' for name in sorted(shapes)]
    index.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")

    disc = (ART / "scenes/table-disc.svg").read_text("utf-8")
    backdrops = (
        drawn_backdrops(disc, duel_stage(), duel_stage(UprightDuel.stage)) | circuit_backdrops()
    )
    for name, scene in _BACKDROPS.items():
        backdrops[name] = (ART / f"scenes/{scene}-backdrop.svg").read_text("utf-8")
    backdrops |= {
        f"{name}-upright": _seen_through(backdrops[name], *view) for name, view in _UPRIGHT.items()
    }
    for name, svg in backdrops.items():
        for density in (1, _DENSITY) if wanted(f"backdrop-{name}") else ():
            _render(svg, density).save(SPRITES / f"{density}x/backdrop-{name}.png")


if __name__ == "__main__":
    main(sys.argv[1:])
