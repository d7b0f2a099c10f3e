"""Pieces of a picture: textured quads, and a note of what lies where."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kiosk.hw.controls import Control
from kiosk.ui.paint.geometry import Box
from kiosk.ui.paint.theme import Color

#: Quads x 4 corners x (x, y, u, v, red, green, blue, alpha), with alpha premultiplied.
Quads = NDArray[np.float32]
#: Left, top, right and bottom on the canvas, then the same in the atlas.
Patch = tuple[float, float, float, float, float, float, float, float]

_CORNERS = np.array([[0, 1, 4, 5], [2, 1, 6, 5], [2, 3, 6, 7], [0, 3, 4, 7]])


def make_quads(patches: Sequence[Patch], color: Color, alpha: float = 1) -> Quads:
    quads = np.empty((len(patches), 4, 8), np.float32)
    quads[:, :, :4] = np.array(patches, np.float32).reshape(-1, 8)[:, _CORNERS]
    quads[:, :, 4:] = (color[0] * alpha, color[1] * alpha, color[2] * alpha, alpha)
    return quads


def touching(quads: Quads, box: Box) -> Quads:
    xs, ys = (np.ascontiguousarray(quads[:, :, axis].T) for axis in (0, 1))
    across = (xs.max(0) > box.x) & (xs.min(0) < box.right)
    near: Quads = quads[across & (ys.max(0) > box.y) & (ys.min(0) < box.bottom)]
    return near


class Label(NamedTuple):
    box: Box
    text: str
    size: int
    squeezed: bool  # it did not fit the width that it was given


class Frame(NamedTuple):
    """An opaque box. It hides what was drawn before it, and should hold what is drawn on it."""

    box: Box


class Hotspot(NamedTuple):
    """A click here moves the cursor to `focus`, if there is one, and presses `control`."""

    box: Box
    control: Control | None
    focus: Hashable = None


Mark = Label | Frame | Hotspot


class Pose(NamedTuple):
    x: float
    y: float
    zoom: float = 1
    angle: float = 0  # degrees, clockwise
    alpha: float = 1
    squash: float = 1  # the share of its width that a flipping piece shows


@dataclass(frozen=True, eq=False, slots=True)
class Piece:
    """Part of a picture. It is compared by identity, so an unchanged one is found at once."""

    quads: Quads
    marks: tuple[Mark, ...] = ()

    @classmethod
    def join(cls, pieces: Sequence["Piece"]) -> "Piece":
        quads = np.concatenate([NOTHING.quads, *(piece.quads for piece in pieces)])
        return cls(quads, tuple(mark for piece in pieces for mark in piece.marks))

    def posed(self, pose: Pose) -> "Piece":
        x, y, zoom, angle, alpha, squash = pose
        cos, sin = zoom * math.cos(math.radians(angle)), zoom * math.sin(math.radians(angle))
        quads = self.quads.copy()
        across, down = self.quads[:, :, 0] * squash, self.quads[:, :, 1]
        quads[:, :, 0] = across * cos - down * sin + x
        quads[:, :, 1] = across * sin + down * cos + y
        quads[:, :, 4:] *= alpha
        marks = tuple(
            mark._replace(box=Box(x + b.x * zoom, y + b.y * zoom, b.w * zoom, b.h * zoom))
            for mark in (self.marks if not angle and squash == 1 else ())
            for b in [mark.box]
        )
        return Piece(quads, marks)


NOTHING = Piece(np.empty((0, 4, 8), np.float32))
