"""The label factory: all text becomes quads here, in Orbitron or in Aurebesh."""

import string
from collections.abc import Iterator
from functools import cache, lru_cache, partial
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.atlas import Atlas, bordered
from kiosk.ui.paint.quads import Edges, Patch, Quads, make_quads
from kiosk.ui.paint.theme import Color, Font, Type

_GLOW_SIZE, _GLOW_BLUR, _GLOW_ALPHA = 20, 3, 0.5  # a glow is a small blurred letter, enlarged
_OVERSAMPLE, _TOO_BIG_TO_MATTER = 3, 50
_INKS_KEPT, _LINES_KEPT = 2000, 500
_CAPITALS = string.ascii_uppercase + string.digits + "!?-"
_COMMONEST_FIRST = _CAPITALS + string.ascii_lowercase + ".,':%+/()"
_LARGEST_PROSE = 34  # bigger type is all capitals


class _Glyphs(dict[str, Patch]):
    """The letters of one font, size and blur, in texels about the start of their baseline."""

    def __init__(self, atlas: Atlas, font: Font, size: float, blur: int) -> None:
        self._atlas, self._font, self.size, self._blur = atlas, font, size, blur

    def prepare(self, letter: str) -> None:
        """In a crowded atlas it gets no place until it is needed, but its ink is ready."""
        if letter not in self and self._atlas.has_room_to_spare:
            self.__missing__(letter)
        else:
            _ink(self._font, self.size, letter, self._blur)

    def __missing__(self, letter: str) -> Patch:
        edges, ink = _ink(self._font, self.size, letter, self._blur)
        self[letter] = (*edges, *self._atlas.add_letter(ink))
        return self[letter]


class Lettering:
    """Draws each letter once, at the display's own resolution, into the atlas."""

    def __init__(self, atlas: Atlas, density: float) -> None:
        self._atlas = atlas
        self._density = density
        self._glyphs = cache(partial(_Glyphs, atlas))
        self._line_at_origin = lru_cache(_LINES_KEPT)(self._set)

    def line(self, text: str, style: Type, x: float, y: float, room: float, color: Color) -> Quads:
        """`text` from `x` along the baseline `y`, condensed if it is wider than `room`."""
        shift = np.array((self._snap(x), self._snap(y), 0, 0, 0, 0, 0, 0), np.float32)
        return self._line_at_origin(text, style, room, color) + shift

    def prepare(self, *, aurebesh: bool) -> Iterator[None]:
        """Draw the common letters ahead of need, one a step, so that no screen waits for them."""
        for letter in _COMMONEST_FIRST:
            for common in theme.COMMON_TYPES:
                if common.size <= _LARGEST_PROSE or letter in _CAPITALS:
                    for glyphs in self._layers(metrics.in_aurebesh(common) if aurebesh else common):
                        glyphs.prepare(letter)
                    yield

    def _snap(self, place: float) -> float:
        """To a whole pixel of the display, where a letter is sharp."""
        return round(place * self._density) / self._density

    def _set(self, text: str, style: Type, room: float, color: Color) -> Quads:
        text = metrics.spelt(text, style.font)
        *starts, width = metrics.offsets(text, style)
        squeeze = room / width if width > room else 1
        letters = [
            (letter, self._snap(start * squeeze))
            for letter, start in zip(text, starts, strict=True)
            if letter != " "
        ]
        sharp, *glow = (
            _patches(letters, glyphs, style.size / glyphs.size, squeeze)
            for glyphs in self._layers(style)
        )
        if not glow:
            return make_quads(sharp, color)
        metal = _chrome(sharp, metrics.cap_height(style))
        return np.concatenate([make_quads(glow[0], theme.DEEP, _GLOW_ALPHA), *metal])

    def _layers(self, style: Type) -> list[_Glyphs]:
        """The sharp letters and, for chrome, their glow."""
        sharp = self._glyphs(style.font, style.size * self._density, 0)
        return (
            [sharp, self._glyphs(style.font, _GLOW_SIZE, _GLOW_BLUR)] if style.chrome else [sharp]
        )


def _patches(
    letters: list[tuple[str, float]], glyphs: _Glyphs, scale: float, squeeze: float
) -> list[Patch]:
    across = scale * squeeze
    return [
        (x + left * across, top * scale, x + right * across, bottom * scale, u, v, u2, v2)
        for letter, x in letters
        for left, top, right, bottom, u, v, u2, v2 in [glyphs[letter]]
    ]


@lru_cache(maxsize=_INKS_KEPT)
def _ink(font: Font, size: float, letter: str, blur: int) -> tuple[Edges, NDArray[np.uint8]]:
    """A letter's edges and coverage. It is slow to make, so it outlasts the atlas."""
    # Drawn large and reduced, because hinting would snap every weight to much the same stems.
    fine = _OVERSAMPLE if size < _TOO_BIG_TO_MATTER else 1
    face, pad = metrics.face(font, max(size, 1) * fine, letter), 1 + 2 * blur
    left, top, right, bottom = (int(side // fine) for side in face.getbbox(letter, anchor="ls"))
    left, top, right, bottom = left - pad, top - pad, right + pad + 1, bottom + pad + 1
    ink = Image.new("L", ((right - left) * fine, (bottom - top) * fine))
    ImageDraw.Draw(ink).text((-left * fine, -top * fine), letter, 255, face, anchor="ls")
    if letter == "7" and font is not Font.AUREBESH:
        _straighten_seven(ink)
    ink = ink.reduce(fine)
    ink = ink.filter(ImageFilter.GaussianBlur(blur)) if blur else ink
    return (left, top, right, bottom), np.asarray(bordered(ink))


def _straighten_seven(ink: Image.Image) -> None:
    """Orbitron's 7 has an upright stem, and reads as a hook. This one slants, in the same box."""
    if not (edges := ink.getbbox()):
        return
    left, top, right, bottom = (_OVERSAMPLE * edge for edge in edges)
    pen = _OVERSAMPLE * float(np.asarray(ink)[:, (2 * edges[0] + edges[2]) // 3].sum()) / 255
    foot, stem = left + 0.2 * (right - left), 1.2 * pen
    bar = [(right - stem, top + pen), (left, top + pen), (left, top), (right, top)]
    outline = [*bar, (right, top + pen), (foot + stem, bottom), (foot, bottom)]
    large = Image.new("L", (ink.width * _OVERSAMPLE, ink.height * _OVERSAMPLE))
    ImageDraw.Draw(large).polygon(outline, 255)
    ink.paste(large.reduce(_OVERSAMPLE))


def _chrome(patches: list[Patch], cap: float) -> Iterator[Quads]:
    """Letters cut into horizontal bands, each shaded from one stop of the metal to the next."""
    stops = ((-1.0, theme.CHROME[0][1]), *theme.CHROME, (2.0, theme.CHROME[-1][1]))
    whole = make_quads(patches, theme.UNTINTED)
    top, bottom, v_top, v_bottom = (whole[:, [n], axis] for axis in (1, 3) for n in (0, 2))
    for (start, upper), (end, lower) in pairwise(stops):
        band = whole.copy()
        edges = (np.array([start, start, end, end]) - 1) * cap
        band[:, :, 1] = ys = np.clip(edges, top, bottom)
        band[:, :, 3] = v_top + (ys - top) / (bottom - top) * (v_bottom - v_top)
        share = ((ys - edges[0]) / (edges[2] - edges[0]))[:, :, None]
        band[:, :, 4:7] = np.multiply(upper, 1 - share) + np.multiply(lower, share)
        yield band
