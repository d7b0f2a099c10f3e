"""The label factory: all text becomes quads here, in Orbitron or in Aurebesh."""

import string
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.atlas import Atlas, Region
from kiosk.ui.paint.quads import Patch, Quads, make_quads
from kiosk.ui.paint.theme import Color, Font, Type

_GLOW_SIZE, _GLOW_BLUR, _GLOW_ALPHA = 20, 3, 0.5  # a glow is a small blurred letter, enlarged
_OVERSAMPLE, _TOO_BIG_TO_MATTER = 3, 50
_INKS_KEPT = 2000
_CAPITALS = string.ascii_uppercase + string.digits + "!?-"


class _Glyph(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int
    region: Region


class Lettering:
    """Draws each letter once, at the display's own resolution, into the atlas."""

    def __init__(self, atlas: Atlas, density: float) -> None:
        self._atlas = atlas
        self._density = density
        self._glyphs: dict[tuple[Font, float, str, int], _Glyph] = {}

    def line(self, text: str, style: Type, x: float, y: float, room: float, color: Color) -> Quads:
        """`text` from `x` along the baseline `y`, condensed if it is wider than `room`."""
        *starts, width = metrics.offsets(text, style)
        squeeze = room / width if width > room else 1
        y = self._snap(y)
        letters = [
            (letter, self._snap(x + start * squeeze))
            for letter, start in zip(text, starts, strict=True)
            if letter != " "
        ]
        size = style.size * self._density
        patches = self._patches(letters, y, style, squeeze, size, blur=0)
        if not style.chrome:
            return make_quads(patches, color)
        glow = self._patches(letters, y, style, squeeze, _GLOW_SIZE, _GLOW_BLUR)
        metal = _chrome(patches, y, metrics.cap_height(style))
        return np.concatenate([make_quads(glow, theme.DEEP, _GLOW_ALPHA), *metal])

    def prepare(self, *, aurebesh: bool) -> Iterator[None]:
        """Draw the common letters ahead of need, one a step, so that no screen waits for them."""
        for common in theme.COMMON_TYPES:
            style = metrics.in_aurebesh(common) if aurebesh else common
            for letter in _CAPITALS if common.size > 34 else string.printable[:94]:
                make = self._glyph if self._atlas.has_room_to_spare else _ink
                make(style.font, style.size * self._density, letter, 0)
                if style.chrome:
                    make(style.font, _GLOW_SIZE, letter, _GLOW_BLUR)
                yield

    def _snap(self, position: float) -> float:
        return round(position * self._density) / self._density

    def _patches(
        self,
        letters: list[tuple[str, float]],
        y: float,
        style: Type,
        squeeze: float,
        size: float,
        blur: int,
    ) -> list[Patch]:
        down = style.size / size
        across = down * squeeze
        return [
            (x + left * across, y + top * down, x + right * across, y + bottom * down, *region)
            for letter, x in letters
            for left, top, right, bottom, region in [self._glyph(style.font, size, letter, blur)]
        ]

    def _glyph(self, font: Font, size: float, letter: str, blur: int) -> _Glyph:
        key = (font, size, letter, blur)
        if key not in self._glyphs:
            left, top, ink = _ink(*key)
            region = self._atlas.add(Image.merge("RGBA", [ink] * 4))
            self._glyphs[key] = _Glyph(left, top, left + ink.width, top + ink.height, region)
        return self._glyphs[key]


@lru_cache(maxsize=_INKS_KEPT)
def _ink(font: Font, size: float, letter: str, blur: int) -> tuple[int, int, Image.Image]:
    """A letter's left, top and coverage. It is slow to make, so it outlasts the atlas."""
    # Drawn large and reduced, because hinting would snap every weight to much the same stems.
    fine = _OVERSAMPLE if size < _TOO_BIG_TO_MATTER else 1
    face, pad = metrics.face(font, max(size, 1) * fine, letter), 1 + 2 * blur
    left, top, right, bottom = (int(side // fine) for side in face.getbbox(letter, anchor="ls"))
    left, top, right, bottom = left - pad, top - pad, right + pad + 1, bottom + pad + 1
    ink = Image.new("L", ((right - left) * fine, (bottom - top) * fine))
    ImageDraw.Draw(ink).text((-left * fine, -top * fine), letter, 255, face, anchor="ls")
    ink = ink.reduce(fine)
    return left, top, ink.filter(ImageFilter.GaussianBlur(blur)) if blur else ink


def _chrome(patches: list[Patch], baseline: float, cap: float) -> Iterator[Quads]:
    """Letters cut into horizontal bands, each shaded from one stop of the metal to the next."""
    stops = ((-1.0, theme.CHROME[0][1]), *theme.CHROME, (2.0, theme.CHROME[-1][1]))
    whole = make_quads(patches, theme.UNTINTED)
    top, bottom, v_top, v_bottom = (whole[:, [n], axis] for axis in (1, 3) for n in (0, 2))
    for (start, upper), (end, lower) in pairwise(stops):
        band = whole.copy()
        edges = baseline + (np.array([start, start, end, end]) - 1) * cap
        band[:, :, 1] = ys = np.clip(edges, top, bottom)
        band[:, :, 3] = v_top + (ys - top) / (bottom - top) * (v_bottom - v_top)
        share = ((ys - edges[0]) / (edges[2] - edges[0]))[:, :, None]
        band[:, :, 4:7] = np.multiply(upper, 1 - share) + np.multiply(lower, share)
        yield band
