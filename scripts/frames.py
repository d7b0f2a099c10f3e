"""The console's frames, buttons and marks as SVG, for `bake_art.py`."""

from typing import NamedTuple

from kiosk.ui.paint import theme
from kiosk.ui.paint.geometry import Box
from kiosk.ui.rianza.regions import RianzaRegions, UprightRianza, in_backdrop

VOID, RAISED, LINE, DEEP, AMBER, HOT, WHITE = (
    theme.hex_code(getattr(theme, name))
    for name in ("VOID", "RAISED", "LINE", "DEEP", "AMBER", "HOT", "WHITE")
)
TINTED = "#FFFFFF"  # takes its colour when it is drawn

_DEFS = f"""
<linearGradient id="panel" x2="0" y2="1">
  <stop stop-color="#1E1306"/><stop offset="1" stop-color="#0D0803"/></linearGradient>
<linearGradient id="lit" x2="0" y2="1"><stop stop-color="{HOT}"/>
  <stop offset=".55" stop-color="{AMBER}"/><stop offset="1" stop-color="#F59A10"/></linearGradient>
<linearGradient id="strip" x2="0" y2="1">
  <stop stop-color="{RAISED}"/><stop offset="1" stop-color="#0D0803"/></linearGradient>
<radialGradient id="halo"><stop stop-color="{DEEP}" stop-opacity=".5"/>
  <stop offset="1" stop-color="{DEEP}" stop-opacity="0"/></radialGradient>
<radialGradient id="ground" r=".7">
  <stop stop-color="#1E1005"/><stop offset="1" stop-color="{VOID}"/></radialGradient>
<linearGradient id="tray" x2="0" y2="1"><stop stop-color="{DEEP}" stop-opacity="0"/>
  <stop offset="1" stop-color="{DEEP}" stop-opacity=".26"/></linearGradient>
<linearGradient id="beam" x2="0" y2="1"><stop stop-color="{AMBER}" stop-opacity=".2"/>
  <stop offset="1" stop-color="{AMBER}" stop-opacity=".04"/></linearGradient>
<pattern id="dots" width="40" height="40" patternUnits="userSpaceOnUse">
  <circle cx="20" cy="20" r="1" fill="{LINE}" opacity=".55"/></pattern>
<filter id="glow" filterUnits="userSpaceOnUse" x="-300" y="-300" width="600" height="600"
  color-interpolation-filters="sRGB"><feGaussianBlur stdDeviation="8"/></filter>
"""


class Shape(NamedTuple):
    svg: str
    margin: int = 0
    corner: int = 0


def svg(width: int, height: int, body: str) -> str:
    view = f"{-width / 2} {-height / 2} {width} {height}"
    size = f'width="{width}" height="{height}" viewBox="{view}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}><defs>{_DEFS}</defs>{body}</svg>'


def chamfered(width: float, height: float, big: float, small: float) -> str:
    """A box cut by `big` at the top left and bottom right, and by `small` at the others."""
    x, y = width / 2, height / 2
    top = f"M{-x},{big - y} L{big - x},{-y} L{x - small},{-y} L{x},{small - y}"
    return f"{top} L{x},{y - big} L{x - big},{y} L{small - x},{y} L{-x},{y - small} Z"


def path(
    outline: str, fill: str = "none", stroke: str = "none", pen: float = 2, more: str = ""
) -> str:
    return f'<path d="{outline}" fill="{fill}" stroke="{stroke}" stroke-width="{pen}" {more}/>'


def _glow(outline: str) -> str:
    return path(outline, stroke=AMBER, pen=12, more='opacity=".5" filter="url(#glow)"')


def _frame(
    outline: str,
    size: tuple[int, int],
    corner: int,
    fill: str,
    stroke: str,
    *,
    glow: bool = False,
    trim: str = "",
) -> Shape:
    margin = 24 if glow else 4
    body = (_glow(outline) if glow else "") + path(outline, fill, stroke) + trim
    return Shape(svg(size[0] + 2 * margin, size[1] + 2 * margin, body), margin, corner + margin)


def _box(
    height: int, cuts: tuple[int, int], fill: str, stroke: str, *, glow: bool = False
) -> Shape:
    outline = chamfered(80, height, *cuts)
    return _frame(outline, (80, height), cuts[0] + 2, fill, stroke, glow=glow)


def _accents(width: float, height: float) -> str:
    x, y = width / 2, height / 2
    upper = path(f"M{-x},{46 - y} V{22 - y} L{22 - x},{-y} H{70 - x}", stroke=AMBER, pen=4)
    return upper + path(f"M{x},{y - 40} V{y - 22} L{x - 22},{y} H{x - 48}", stroke=DEEP, pen=3)


def _panel(stroke: str, *, glow: bool) -> Shape:
    outline, accents = chamfered(160, 320, 22, 6), _accents(160, 320)
    return _frame(outline, (160, 320), 72, "url(#panel)", stroke, glow=glow, trim=accents)


def _panel_at(box: Box) -> str:
    body = path(chamfered(box.w, box.h, 22, 6), "url(#panel)", LINE) + _accents(box.w, box.h)
    return f'<g transform="translate({box.cx} {box.cy})">{body}</g>'


def _step(fill: str, stroke: str) -> Shape:
    outline = "M-40,-24 L24,-24 L40,0 L24,24 L-40,24 L-24,0 Z"
    return _frame(outline, (80, 48), 24, fill, stroke)


def _cursor() -> Shape:
    bracket = path("M-48,-14 L-48,-32 L-32,-48 L-14,-48", stroke=TINTED, pen=4)
    turns = "".join(f'<g transform="rotate({90 * turn})">{bracket}</g>' for turn in range(4))
    return Shape(svg(104, 104, turns), margin=4, corner=40)


def _round_button(*, glow: bool) -> Shape:
    halo = f'<circle r="32" fill="{AMBER}" opacity=".7" filter="url(#glow)"/>' if glow else ""
    rim = f'<circle r="30" fill="{VOID}" stroke="{AMBER}" stroke-width="2"/>'
    return Shape(svg(120, 120, f'{halo}{rim}<circle r="25" fill="url(#lit)"/>'))


def _dashed(width: int, height: int, outline: str) -> Shape:
    dashes = path(outline, stroke=TINTED, more='stroke-dasharray="7 6"')
    return Shape(svg(width + 8, height + 8, dashes))


def _key(fill: str, stroke: str, edge: str, *, glow: bool = False) -> Shape:
    """A plate that stands on an edge, like a key that a finger can press."""
    outline = chamfered(80, 76, 16, 16)
    below = f'<g transform="translate(0 6)">{path(outline, edge)}</g>'
    body = (_glow(outline) if glow else "") + below + path(outline, fill, stroke)
    margin = 24 if glow else 10
    return Shape(svg(80 + 2 * margin, 76 + 2 * margin, body), margin, 18 + margin)


def _tile_rim() -> Shape:
    outline = chamfered(176, 300, 18, 18)
    wash = path(outline, AMBER, more='opacity=".14"')
    return Shape(svg(240, 368, _glow(outline) + wash + path(outline, stroke=HOT, pen=6)))


def _lamp() -> Shape:
    return Shape(
        svg(32, 32, f'<circle r="14" fill="{AMBER}" opacity=".3"/><circle r="8" fill="{WHITE}"/>')
    )


_SPARKLE = "M0,-30 L5,-5 L30,0 L5,5 L0,30 L-5,5 L-30,0 L-5,-5 Z"
_CIRCLE = "M-28,0 A28,28 0 0 1 28,0 A28,28 0 0 1 -28,0 Z"
_TRIANGLE = "M22,0 L-16,24 L-16,-24 Z"

SHAPES = {
    "frame-panel": _panel(LINE, glow=False),
    "frame-panel-lit": _panel(AMBER, glow=True),
    "frame-card": _box(160, (18, 5), "url(#panel)", LINE),
    "frame-choice": _box(48, (12, 3), "#120B04", LINE),
    "frame-chosen": _box(48, (12, 3), RAISED, AMBER),
    "frame-focused": _box(48, (12, 3), "url(#lit)", "none", glow=True),
    "frame-button": _box(120, (22, 6), "url(#lit)", WHITE, glow=True),
    "frame-plate": _box(48, (11, 11), VOID, LINE),
    "frame-plate-lit": _box(48, (11, 11), VOID, AMBER),
    "frame-plate-white": _box(48, (12, 4), VOID, HOT),
    "frame-pill": _box(48, (11, 11), TINTED, "none"),
    "frame-strip": _box(200, (18, 18), "url(#strip)", DEEP),
    "frame-step": _step(VOID, LINE),
    "frame-step-lit": _step(AMBER, "none"),
    "frame-key": _key("url(#strip)", DEEP, "#4A2A06"),
    "frame-key-lit": _key("url(#lit)", WHITE, "#9A5606", glow=True),
    "frame-cursor": _cursor(),
    "tile-rim": _tile_rim(),
    "lamp": _lamp(),
    "button": _round_button(glow=False),
    "button-lit": _round_button(glow=True),
    "button-idle": _dashed(56, 56, _CIRCLE),
    "pill-idle": _dashed(132, 36, chamfered(132, 36, 11, 11)),
    "slot-tile": _dashed(88, 150, chamfered(88, 150, 9, 9)),
    "slot-die": _dashed(96, 96, chamfered(96, 96, 13, 13)),
    "mark": Shape(svg(24, 32, path(chamfered(20, 28, 3, 3), TINTED))),
    "mark-hollow": Shape(svg(24, 32, path(chamfered(18, 26, 3, 3), stroke=TINTED))),
    "square": Shape(svg(16, 16, path(chamfered(10, 10, 0, 0), TINTED))),
    "solid": Shape(svg(16, 16, path(chamfered(16, 16, 0, 0), TINTED))),
    "halo": Shape(svg(240, 240, '<circle r="120" fill="url(#halo)"/>')),
    "tail": Shape(svg(48, 48, path("M-18,8 L0,-10 L18,8", VOID, HOT))),
    "icon-dot": Shape(svg(64, 64, path(chamfered(48, 48, 14, 14), TINTED))),
    "icon-disc": Shape(svg(64, 64, f'<circle r="26" fill="{TINTED}"/>')),
    "icon-sparkle": Shape(svg(64, 64, path(_SPARKLE, TINTED))),
    "icon-chevron": Shape(svg(64, 64, path("M-10,-22 L12,0 L-10,22", stroke=TINTED, pen=8))),
    "mark-struck": Shape(
        svg(24, 32, path(f"{chamfered(18, 26, 3, 3)} M7,-11 L-7,11", stroke=TINTED))
    ),
    "icon-ring": Shape(svg(64, 64, path(chamfered(50, 50, 14, 14), stroke=TINTED, pen=3))),
    "icon-arrow-hollow": Shape(svg(64, 64, path(_TRIANGLE, stroke=TINTED, pen=5))),
}


UPRIGHT = (1080, 1920)


def backdrop(*layers: str, size: tuple[int, int] = (1920, 1080)) -> str:
    """The dotted ground, under layers that are placed from the canvas's top left."""
    ground = (path(chamfered(*size, 0, 0), f"url(#{fill})") for fill in ("ground", "dots"))
    placed = f'<g transform="translate({-size[0] // 2} {-size[1] // 2})">{"".join(layers)}</g>'
    return svg(*size, "".join(ground) + placed)


def drawn_backdrops(disc: str, duel: str, upright_duel: str) -> dict[str, str]:
    """What never moves is part of the backdrop, where it costs nothing to draw."""

    def disc_at(y: int, across: float, down: float, x: int = 960) -> str:
        place = f"translate({x} {y}) scale({across} {down}) translate(-580 -140)"
        return f'<g transform="{place}">{disc}</g>'

    tray = path("M328,690 L1592,690 L1616,934 L304,934 Z", "url(#tray)")
    lip = path("M304,934 L1616,934", stroke=DEEP, pen=3)
    beam = path("M740,84 L1180,84 L1310,620 L610,620 Z", "url(#beam)")
    panels = "".join(map(_panel_at, in_backdrop(RianzaRegions)))
    low_tray = path("M34,1318 L1046,1318 L1066,1562 L14,1562 Z", "url(#tray)")
    upright = low_tray + "".join(map(_panel_at, in_backdrop(UprightRianza)))
    low_beam = path("M320,816 L760,816 L890,1352 L190,1352 Z", "url(#beam)")
    return {
        "rianza-upright": backdrop(disc_at(650, 0.9, 0.56, 540), upright, size=UPRIGHT),
        "rianza-duel-upright": backdrop(upright_duel, upright, size=UPRIGHT),
        "stage-upright": backdrop(disc_at(1344, 0.69, 0.72, 540), low_beam, size=UPRIGHT),
        "ground": backdrop(),
        "ground-upright": backdrop(size=UPRIGHT),
        "rianza": backdrop(disc_at(360, 0.93, 0.56), tray, lip, panels),
        "rianza-duel": backdrop(duel, tray, lip, panels),
        "stage": backdrop(disc_at(612, 0.69, 0.72), beam),
    }
