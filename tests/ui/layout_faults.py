"""Finds text that does not fit, from the marks that a picture's pieces carry."""

from kiosk.ui.paint.geometry import CANVAS
from kiosk.ui.paint.quads import Frame, Label

SMALLEST = 24


def _within(inner, outer):
    return outer.holds(inner.x, inner.y) and outer.holds(inner.right, inner.bottom)


def _overlap(a, b):
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


def layout_faults(canvas):
    faults, frames, showing = [], [], []
    for mark in (mark for piece in canvas.pieces for mark in piece.marks):
        if isinstance(mark, Frame):
            frames.append(mark.box)
            showing = [label for label in showing if not _overlap(label.box, mark.box)]
        elif isinstance(mark, Label):
            box = mark.box
            around = (frame for frame in reversed(frames) if _overlap(frame, box))
            if not (_within(box, next(around, CANVAS)) and _within(box, CANVAS)):
                faults.append(f"{mark.text!r} overflows its box")
            if mark.squeezed:
                faults.append(f"{mark.text!r} is wider than its room")
            if mark.size < SMALLEST:
                faults.append(f"{mark.text!r} is too small")
            faults += [f"{mark.text!r} hits {o.text!r}" for o in showing if _overlap(o.box, box)]
            showing.append(mark)
    return faults
