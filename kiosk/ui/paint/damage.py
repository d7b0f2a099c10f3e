"""Finds the parts of the canvas where one picture differs from the last."""

from itertools import zip_longest

from kiosk.ui.paint.geometry import Box
from kiosk.ui.paint.quads import Piece

_PASS_COST = 90_000  # pixels that could be painted in the time that a further pass takes


def damage(old: list[Piece], new: list[Piece]) -> list[Box]:
    if old == new:
        return []
    common = set(old) & set(new)
    stayed = ([piece for piece in picture if piece in common] for picture in (old, new))
    reordered = [piece for pair in zip_longest(*stayed) if pair[0] is not pair[1] for piece in pair]
    boxes: list[Box] = []
    for piece in (*reordered, *(piece for piece in (*old, *new) if piece not in common)):
        if piece and len(piece.quads):
            _absorb(boxes, _bounds(piece))
    return boxes


def _bounds(piece: Piece) -> Box:
    xs, ys = piece.quads[:, :, 0], piece.quads[:, :, 1]
    left, top = float(xs.min()), float(ys.min())
    return Box(left, top, float(xs.max()) - left, float(ys.max()) - top)


def _absorb(boxes: list[Box], box: Box) -> None:
    """Add a box, joined with any other that is cheaper to paint in the same pass."""
    for other in boxes:
        left, top = min(box.x, other.x), min(box.y, other.y)
        both = Box(
            left, top, max(box.right, other.right) - left, max(box.bottom, other.bottom) - top
        )
        if both.w * both.h <= box.w * box.h + other.w * other.h + _PASS_COST:
            boxes.remove(other)
            return _absorb(boxes, both)
    return boxes.append(box)
