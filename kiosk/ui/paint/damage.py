"""Finds the parts of the canvas where one picture differs from the last."""

from itertools import zip_longest

from kiosk.ui.paint.geometry import Box
from kiosk.ui.paint.quads import Edges, Piece

_PASS_COST = 90_000  # pixels that could be painted in the time that a further pass takes


def damage(old: list[Piece], new: list[Piece], canvas: Box) -> list[Box]:
    if old == new:
        return []
    common = set(old) & set(new)
    stayed = ([piece for piece in picture if piece in common] for picture in (old, new))
    moved = [piece for pair in zip_longest(*stayed) if pair[0] is not pair[1] for piece in pair]
    changed = [*moved, *(piece for piece in (*old, *new) if piece not in common)]
    places = filter(_area, {_on_canvas(piece.edges, canvas) for piece in changed if piece})
    parts: list[Edges] = []
    for place in sorted(places, key=_area, reverse=True):  # so that most lie inside an earlier one
        _absorb(parts, place)
    return [Box(left, top, right - left, bottom - top) for left, top, right, bottom in parts]


def _on_canvas(edges: Edges, canvas: Box) -> Edges:
    left, top, right, bottom = edges
    return max(left, 0), max(top, 0), min(right, canvas.w), min(bottom, canvas.h)


def _area(edges: Edges) -> float:
    left, top, right, bottom = edges
    return (right - left) * (bottom - top) if right > left and bottom > top else 0


def _absorb(parts: list[Edges], part: Edges) -> None:
    """Add a part, joined with any other that is cheaper to paint in the same pass."""
    left, top, right, bottom = part
    for other in parts:
        both = min(left, other[0]), min(top, other[1]), max(right, other[2]), max(bottom, other[3])
        if both == other:
            return None
        if _area(both) <= _area(part) + _area(other) + _PASS_COST:
            parts.remove(other)
            return _absorb(parts, both)
    return parts.append(part)
