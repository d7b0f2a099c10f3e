"""Named regions. A screen says where its parts go, once for each shape of display."""

from typing import Any, ClassVar, Self

from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.geometry import Box, Shape


class Regions:
    """A class of boxes for the wide shape. A subclass that names a shape rearranges them:

    class _Upright(_Regions, shape=Shape.UPRIGHT): ...
    """

    _by_shape: ClassVar[dict[Shape, Any]]

    def __init_subclass__(cls, shape: Shape = Shape.WIDE) -> None:
        if shape is Shape.WIDE:
            cls._by_shape = {}
        cls._by_shape[shape] = cls

    @classmethod
    def on(cls, canvas: Canvas) -> type[Self]:
        arrangement: type[Self] = cls._by_shape.get(canvas.look.shape, cls)
        return arrangement


class Page(Regions):
    """What most screens share."""

    whole = Shape.WIDE.value
    heading = Box(40, 17, 1840, 60)
    body = Box(40, 92, 1840, 828)
    dialog = Box(150, 20, 1620, 942)  # each takes as much of its middle as it needs
    notice = Box(40, 936, 1840, 44)
    footnote = Box(40, 933, 1840, 44)
    strip = Box(0, 984, 1920, 96)


class UprightPage(Page, shape=Shape.UPRIGHT):
    whole = Shape.UPRIGHT.value
    heading = Box(40, 24, 1000, 70)
    body = Box(40, 110, 1000, 1530)
    dialog = Box(30, 20, 1020, 1700)
    notice = Box(40, 1654, 1000, 76)
    footnote = Box(40, 1654, 1000, 76)
    strip = Box(0, 1736, 1080, 184)
