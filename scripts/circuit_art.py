"""Coasters, doorways, shields, and the backdrops of the Circuit and a duel, for `bake_art.py`."""

import math
from random import Random

from frames import (
    AMBER,
    DEEP,
    LINE,
    RAISED,
    UPRIGHT,
    VOID,
    WHITE,
    Shape,
    backdrop,
    chamfered,
    path,
    svg,
)

from kiosk.ui.paint.geometry import Box
from kiosk.ui.table.regions import DuelRegions, UprightDuel


def _rays(radius: float, fill: str, count: int = 20) -> str:
    half = radius * math.tan(math.pi / count / 2)
    ray = path(f"M0,0 L{radius},{-half:.1f} L{radius},{half:.1f} Z", fill)
    return "".join(f'<g transform="rotate({360 * n / count})">{ray}</g>' for n in range(count))


def _fading(name: str, radius: float, color: str, opacity: float) -> str:
    return (
        f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="{radius}">'
        f'<stop stop-color="{color}" stop-opacity="{opacity}"/>'
        f'<stop offset="1" stop-color="{color}" stop-opacity="0"/></radialGradient>'
    )


def _burst(x: float, y: float, radius: float, color: str = DEEP) -> str:
    name = f"burst-{radius}"
    glow = f'<circle r="{radius}" fill="url(#{name})"/>'
    light = _fading(name, radius, color, 0.42) + glow + _rays(radius, f"url(#{name})")
    return f'<g transform="translate({x} {y})">{light}</g>'


def _coaster(fill: str, rim: str, ticks: str, halo: str = "") -> Shape:
    dashes = (
        f'<circle r="72" fill="none" stroke="{ticks}" stroke-width="3" stroke-dasharray="2 9"/>'
    )
    face = f'<circle r="80" fill="{fill}" stroke="{rim}" stroke-width="4"/>'
    return Shape(svg(224, 224, halo + face + dashes))


_DOORWAY = "M-72,76 V-40 L-38,-76 H38 L72,-40 V76 Z"
_SHIELD = "M0,-84 L72,-60 V40 L0,88 L-72,40 V-60 Z"
_BANNER = "M-120,-104 H120 V66 L0,104 L-120,66 Z"

CIRCUIT_SHAPES = {
    "coaster": _coaster(VOID, DEEP, LINE),
    "coaster-lit": _coaster(
        "url(#lit)", WHITE, DEEP, f'<circle r="90" fill="{AMBER}" filter="url(#glow)"/>'
    ),
    "doorway": Shape(svg(160, 160, path(_DOORWAY, VOID, DEEP, 4))),
    "shield": Shape(svg(184, 184, path(_SHIELD, RAISED, AMBER, 4))),
    "shield-lit": Shape(svg(184, 184, path(_SHIELD, "url(#lit)", WHITE, 4))),
    "shield-idle": Shape(
        svg(184, 184, f'<g stroke-dasharray="9 9">{path(_SHIELD, VOID, LINE, 3)}</g>')
    ),
    "burst": Shape(svg(400, 400, _burst(0, 0, 200, "#FFFFFF"))),
    "tell-banner": Shape(
        svg(248, 216, path(_BANNER, VOID, WHITE, 3) + path("M-120,-104 H120 V-38 H-120 Z", WHITE))
    ),
}


def duel_stage(box: Box = DuelRegions.stage) -> str:
    """The rival's side of the table, seen from across it."""
    outline, floor = chamfered(box.w, box.h, 22, 6), box.h / 2 - 48
    rim = f"M{-box.w / 2},{floor - 34} Q0,{floor - 110} {box.w / 2},{floor - 34}"
    table = path(f"{rim} V{box.h} H{-box.w / 2} Z", "url(#strip)") + path(rim, stroke=AMBER)
    ledge = path(f"M{-box.w},{floor} H{box.w} V{box.h} H{-box.w} Z", VOID, LINE)
    scene = path(outline, "#140B03") + _burst(0, -20, 620) + table + ledge
    clip = f'<clipPath id="stage">{path(outline, VOID)}</clipPath>'
    body = f'{clip}<g clip-path="url(#stage)">{scene}</g>{path(outline, stroke=DEEP)}'
    return f'<g transform="translate({box.cx} {box.cy})">{body}</g>'


def _shelf(y: int, rng: Random) -> str:
    bottles = []
    for x in range(50, 600, 54):
        tall, neck = rng.randrange(70, 120), rng.randrange(24, 40)
        side = f"v{neck - tall} l11,-12 v{12 - neck} h12 v{neck - 12} l11,12 v{tall - neck} Z"
        drink = path(f"M{x - 13},{y - 4} v{-rng.randrange(14, 36)} h26 V{y - 4} Z", LINE)
        bottles.append(path(f"M{x - 17},{y} {side}", VOID, LINE) + drink)
    return "".join(bottles) + path(f"M20,{y} H612 v9 H20 Z", RAISED, LINE)


def _slab(box: Box, fill: str, stroke: str = "none") -> str:
    return path(f"M{box.x},{box.y} H{box.right} V{box.bottom} H{box.x} Z", fill, stroke)


def circuit_backdrops() -> dict[str, str]:
    rng = Random(45)
    lamp = '<circle cx="320" cy="540" r="420" fill="url(#halo)"/>'
    counter = _slab(Box(-4, 792, 1928, 32), "#4A2A06", DEEP)
    front = _slab(Box(0, 825, 1920, 255), "url(#strip)")
    dusk = _slab(Box(0, 300, 1920, 780), "url(#tray)")
    bar = lamp + _shelf(380, rng) + _shelf(560, rng) + counter
    return {
        "bar": backdrop(bar, front),
        "circuit": backdrop(dusk, _burst(1716, 170, 330)),
        "duel": backdrop(duel_stage()),
        "bar-upright": backdrop(
            f'<g transform="translate(0 74)">{bar}'
            f"{_slab(Box(0, 825, 1080, 1021), 'url(#strip)')}</g>",
            size=UPRIGHT,
        ),
        "circuit-upright": backdrop(
            _slab(Box(0, 700, 1080, 1220), "url(#tray)"), _burst(876, 160, 330), size=UPRIGHT
        ),
        "duel-upright": backdrop(duel_stage(UprightDuel.stage), size=UPRIGHT),
    }
