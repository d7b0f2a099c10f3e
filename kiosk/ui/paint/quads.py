"""Pieces of a picture: textured quads, and a note of what lies where."""

import math
from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kiosk.hw.controls import Control
from kiosk.ui.paint.geometry import Box, Shape
from kiosk.ui.paint.theme import Color

#: Quads x 4 corners x (x, y, u, v, red, green, blue, alpha), with alpha premultiplied.
Quads = NDArray[np.float32]
#: Left, top, right and bottom on the canvas, then the same in the atlas.
Patch = tuple[float, float, float, float, float, float, float, float]

#: Left, top, right and bottom.
Edges = tuple[float, float, float, float]

# Where each corner finds its figures, in a patch that has its colour appended.
_CORNERS = np.array(
    [[x, y, x + 4, y + 4, 8, 9, 10, 11] for x, y in ((0, 1), (2, 1), (2, 3), (0, 3))]
)
_NOWHERE = (math.inf, math.inf, -math.inf, -math.inf)


def make_quads(patches: Sequence[Patch], color: Color, alpha: float = 1) -> Quads:
    tint = (color[0] * alpha, color[1] * alpha, color[2] * alpha, alpha)
    figures = np.array([patch + tint for patch in patches], np.float32)
    return figures.reshape(-1, 12).take(_CORNERS, axis=1)


class Label(NamedTuple):
    box: Box
    text: str
    size: float
    condensed: float  # the share of its own width that it was given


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


class Piece:
    """Part of a picture. It never changes, and is compared by identity, which is quick."""

    __slots__ = ("_edges", "marks", "quads")

    def __init__(
        self, quads: Quads, marks: tuple[Mark, ...] = (), edges: Edges | None = None
    ) -> None:
        self.quads, self.marks, self._edges = quads, marks, edges

    @classmethod
    def of(cls, patch: Patch, color: Color, alpha: float) -> "Piece":
        return cls(make_quads([patch], color, alpha), edges=patch[:4])

    @classmethod
    def join(cls, pieces: Sequence["Piece"]) -> "Piece":
        quads = np.concatenate([NOTHING.quads, *[piece.quads for piece in pieces]])
        return cls(quads, tuple([mark for piece in pieces for mark in piece.marks]))

    @property
    def edges(self) -> Edges:
        if self._edges is None:
            places = self.quads.reshape(-1, 8).T[:2].copy()
            self._edges = (
                (*places.min(1).tolist(), *places.max(1).tolist()) if places.size else _NOWHERE
            )
        return self._edges

    def posed(self, pose: Pose) -> "Piece":
        x, y, zoom, angle, alpha, squash = pose
        cos, sin = zoom * math.cos(math.radians(angle)), zoom * math.sin(math.radians(angle))
        scale = np.array((cos * squash, cos, 1, 1, alpha, alpha, alpha, alpha), np.float32)
        quads = self.quads * scale + np.array((x, y, 0, 0, 0, 0, 0, 0), np.float32)
        if angle:
            quads[:, :, :2] += self.quads[:, :, 1::-1] * np.array((-sin, sin * squash), np.float32)
        if angle or squash != 1 or not alpha:
            return Piece(quads)
        marks = tuple(
            mark._replace(box=Box(x + b.x * zoom, y + b.y * zoom, b.w * zoom, b.h * zoom))
            for mark in self.marks
            for b in [mark.box]
        )
        if zoom != 1:
            marks = tuple(m._replace(size=m.size * zoom) if type(m) is Label else m for m in marks)
        return Piece(quads, marks)


NOTHING = Piece(np.empty((0, 4, 8), np.float32))


def visible_labels(
    pieces: Sequence[Piece], canvas: Box = Shape.WIDE.value
) -> list[tuple[Label, Box]]:
    """The text that no later frame covers, each with the frame that it stands in."""
    frames: list[Box] = []
    showing: list[tuple[Label, Box]] = []
    for mark in (mark for piece in pieces for mark in piece.marks):
        if isinstance(mark, Frame):
            frames.append(mark.box)
            showing = [each for each in showing if not each[0].box.overlaps(mark.box)]
        elif isinstance(mark, Label):
            around = next((box for box in reversed(frames) if box.overlaps(mark.box)), canvas)
            showing.append((mark, around if canvas.encloses(mark.box) else canvas))
    return showing


def near(pieces: Sequence[Piece], box: Box) -> Quads:
    """The quads of the pieces that reach into a box."""
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    reaching = [
        piece.quads
        for piece in pieces
        for edges in [piece.edges]
        if edges[0] < right and edges[1] < bottom and edges[2] > left and edges[3] > top
    ]
    return np.concatenate([NOTHING.quads, *reaching])
