"""What screens draw on. It keeps every piece that it has made, so a repeat costs a look-up."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache, wraps
from operator import call
from typing import Concatenate, NamedTuple, ParamSpec

from kiosk.hw.controls import Control
from kiosk.i18n import ENGLISH, Message
from kiosk.ui.paint import metrics, theme
from kiosk.ui.paint.fitting import Paragraph as Paragraph
from kiosk.ui.paint.fitting import fit
from kiosk.ui.paint.geometry import Box, Point, Shape
from kiosk.ui.paint.lettering import Lettering
from kiosk.ui.paint.quads import NOTHING, Frame, Hotspot, Label, Mark, Piece, Pose, make_quads
from kiosk.ui.paint.sprites import Artwork
from kiosk.ui.paint.theme import UNTINTED, Color, Font, Look, Type

P = ParamSpec("P")

LEFT, CENTRE, RIGHT = TOP, MIDDLE, BOTTOM = 0.0, 0.5, 1.0
_FINEST = 2  # density; the artwork has no more detail than this
_PIECES_KEPT = 1000  # of each kind


class Span(NamedTuple):
    text: str
    style: Type
    color: Color


class Icon(NamedTuple):
    name: str
    color: Color
    size: float = 26


class Canvas:
    """Collects one picture at a time, as a list of pieces over a backdrop."""

    def __init__(self, artwork: Artwork, density: float = 1) -> None:
        self.artwork = artwork
        self.look = Look()
        self.shape = Shape.WIDE  # of the display, which the next picture should take
        self.backdrop = "ground"
        self.pieces: list[Piece] = []
        self.set_density(density)

    def set_density(self, density: float) -> None:
        """Draw for a display with this many pixels to each of the canvas's."""
        self._density = min(density, _FINEST)
        self.artwork.rewind(self._density)
        self._lettering = Lettering(self.artwork.atlas, self._density)
        self._start_afresh()

    def make_room(self) -> None:
        """Empty a crowded atlas now, which drops a few frames, so that it need not be in a game."""
        if not self.artwork.atlas.has_room_to_spare:
            self.set_density(self._density)

    def begin(self, look: Look) -> None:
        """Start a new picture."""
        metrics.language.set(look.language)
        if look != self.look:
            self.look = look
            self._start_afresh()
        self.backdrop, self.pieces = "ground", []

    def compose(self, look: Look, draw: Callable[[], object]) -> None:
        """Make a picture. If the atlas fills, empty it and start again, coarser if need be."""
        for coarser in (1, 0.7, 0.7, 0.7, 0.7):
            self.begin(look)
            draw()
            if not self.artwork.atlas.overflowed:
                return
            self.set_density(self._density * coarser)

    @contextmanager
    def unseen(self) -> Iterator[None]:
        """What is drawn in the block is made and kept, but the picture stays as it is."""
        picture, self.pieces = (self.backdrop, self.pieces), []
        try:
            yield
        finally:
            self.backdrop, self.pieces = picture

    def _start_afresh(self) -> None:
        # An animation makes thousands of pictures and poses. Kept apart, they cannot push out the
        # words and parts of the table that comes back after it.
        self._passing: Callable[..., Piece] = lru_cache(_PIECES_KEPT)(call)
        self._lasting: Callable[..., Piece] = lru_cache(_PIECES_KEPT)(call)
        #: Steps that are worth taking in spare moments.
        self.preparation = self._lettering.prepare(aurebesh=self.look.aurebesh_all)

    def sprite(
        self,
        name: str,
        x: float = 0,
        y: float = 0,
        scale: float = 1,
        color: Color = UNTINTED,
        alpha: float = 1,
    ) -> None:
        self._put(self._sprite, name, x, y, scale, color, alpha)

    def scatter(self, name: str, places: Iterable[Point], scale: float, color: Color) -> None:
        """One sprite in many places, for much less than a call for each."""
        self._put(self._scatter, name, tuple(places), scale, color)

    def icon(self, name: str, x: float, y: float, color: Color, size: float = 26) -> None:
        self.sprite(f"icon-{name}", x, y, size / 52, color)

    def frame(self, name: str, box: Box, color: Color = UNTINTED, alpha: float = 1) -> None:
        self._put(self._frame, name, box, color, alpha)

    def fill(self, box: Box, color: Color, alpha: float = 1) -> None:
        self._put(self._fill, box, color, alpha)

    def write(
        self,
        text: str,
        box: Box,
        style: Type = theme.SENTENCE,
        color: Color = theme.HOT,
        align: float = LEFT,
        down: float = MIDDLE,
        *,
        plain: bool = False,
    ) -> None:
        """Text fitted to a box. `plain` text stays readable under Aurebesh All."""
        if text:
            paragraph = Paragraph(metrics.said(text), style, color)
            self._keep(self._flow, (paragraph,), box, align, down, plain)

    def flow(
        self,
        box: Box,
        *paragraphs: Paragraph,
        align: float = LEFT,
        down: float = TOP,
        plain: bool = False,
    ) -> None:
        """Paragraphs one below another, fitted to a box together."""
        said = tuple(
            each._replace(text=metrics.said(each.text)) for each in paragraphs if each.text
        )
        self._keep(self._flow, said, box, align, down, plain)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        style: Type = theme.SENTENCE,
        color: Color = theme.HOT,
        align: float = LEFT,
        room: float = math.inf,
        *,
        plain: bool = False,
    ) -> None:
        """One line on the baseline `y`, condensed to `room`. It is for marks on a picture."""
        if text:
            self._keep(self._text, metrics.said(text), x, y, style, color, align, room, plain)

    def line(self, box: Box, *parts: Span | Icon, align: float = LEFT, plain: bool = False) -> None:
        """Words and icons side by side, on the baseline of the largest. The words may condense."""
        size: float = max((part.style.size for part in parts if isinstance(part, Span)), default=24)
        gap = 9
        words = sum(metrics.width(p.text, p.style) for p in parts if isinstance(p, Span))
        fixed = sum(p.size for p in parts if isinstance(p, Icon)) + gap * (len(parts) - 1)
        condensed = min((box.w - fixed) / (words or 1), 1)
        x = box.x + (box.w - fixed - words * condensed) * align
        y = round(box.cy + size * metrics.CAP_HEIGHT / 2)
        for part in parts:
            if isinstance(part, Icon):
                size = part.size
                self.icon(part.name, x + size / 2, y - size * 0.36, part.color, size)
            else:
                size = metrics.width(part.text, part.style) * condensed
                self.text(part.text, x, y, part.style, part.color, room=size, plain=plain)
            x += size + gap

    def hotspot(self, box: Box, control: Control | None, focus: Hashable = None) -> None:
        self.mark(Hotspot(box, control, focus))

    def mark(self, mark: Mark) -> None:
        self._put(_marked, mark)

    @contextmanager
    def at(
        self,
        x: float,
        y: float,
        *,
        zoom: float = 1,
        angle: float = 0,
        alpha: float = 1,
        squash: float = 1,
    ) -> Iterator[None]:
        """Move, turn and fade whatever is drawn about (0, 0) inside the block."""
        first = len(self.pieces)
        yield
        inside, self.pieces[first:] = self.pieces[first:], []
        pose = Pose(x, y, zoom, angle, alpha, squash)
        for piece in inside:
            self._put(Piece.posed, piece, pose)

    def _put(self, make: Callable[..., Piece], *args: Hashable) -> None:
        self.pieces.append(self._passing(make, *args))

    def _keep(self, make: Callable[..., Piece], *args: Hashable) -> None:
        self.pieces.append(self._lasting(make, *args))

    def _part(
        self,
        draw: Callable[..., None],
        args: tuple[Hashable, ...],
        named: tuple[tuple[str, Hashable], ...],
        _translations: Hashable,
    ) -> Piece:
        first = len(self.pieces)
        draw(self, *args, **dict(named))
        inside, self.pieces[first:] = self.pieces[first:], []
        return Piece.join(inside)

    def _sprite(
        self, name: str, x: float, y: float, scale: float, color: Color, alpha: float
    ) -> Piece:
        patch = self.artwork.sprites[name].patch(x, y, scale, self._density)
        return Piece.of(patch, color, alpha)

    def _scatter(self, name: str, places: tuple[Point, ...], scale: float, color: Color) -> Piece:
        patches = [self.artwork.sprites[name].patch(x, y, scale, self._density) for x, y in places]
        return Piece(make_quads(patches, color))

    def _frame(self, name: str, box: Box, color: Color, alpha: float) -> Piece:
        patches = self.artwork.sprites[f"frame-{name}"].nine_patches(box, self._density)
        if name == "cursor":  # four corners, with nothing between them
            return Piece(make_quads([patches[n] for n in (0, 2, 6, 8)], color, alpha))
        return Piece(make_quads(patches, color, alpha), (Frame(box),))

    def _fill(self, box: Box, color: Color, alpha: float) -> Piece:
        left, top, right, bottom = self.artwork.sprites["solid"].region(1)
        u, v = (left + right) / 2, (top + bottom) / 2
        height = max(box.h, 1 / self._density)  # a rule never falls between two rows of pixels
        patch = (box.x, box.y, box.right, box.y + height, u, v, u, v)
        return Piece.of(patch, color, alpha)

    def _flow(
        self, paragraphs: tuple[Paragraph, ...], box: Box, align: float, down: float, plain: bool
    ) -> Piece:
        lines, height = fit(paragraphs, box.w, box.h)
        x, top = box.x + box.w * align, box.y + (box.h - height) * down
        return Piece.join(
            [
                self._text(text, x, round(top + baseline), style, color, align, width, plain)
                for text, style, color, baseline, width in lines
                if text
            ]
        )

    def _text(
        self,
        text: str,
        x: float,
        y: float,
        style: Type,
        color: Color,
        align: float,
        room: float,
        plain: bool,
    ) -> Piece:
        natural = metrics.width(text, style)
        width = min(natural, room)
        drawn, ornament = style, style.font is Font.AUREBESH
        if self.look.aurebesh_all and not plain:
            # Aurebesh takes no more room than the words that it replaces, so every layout holds.
            drawn = metrics.in_aurebesh(style)
            width = min(width, metrics.width(text, drawn))
        x -= width * align
        cap = style.size * metrics.CAP_HEIGHT
        condensed = room / natural if natural > max(room, 0) else 1
        label = Label(Box(x, y - cap, width, cap), text, style.size, condensed)
        quads = self._lettering.line(text, drawn, x, y, width, color)
        return Piece(quads, () if ornament else (label,))


def _marked(mark: Mark) -> Piece:
    return Piece(NOTHING.quads, (mark,))


def _translations(value: object) -> Hashable:
    """Two messages may be equal in English and differ in another language."""
    if isinstance(value, tuple):
        return tuple([_translations(each) for each in value if isinstance(each, tuple | Message)])
    return metrics.said(value) if isinstance(value, Message) else None


def retained(
    draw: Callable[Concatenate[Canvas, P], None],
) -> Callable[Concatenate[Canvas, P], None]:
    """Keep what `draw` draws as one piece. It must depend on its hashable arguments alone."""

    @wraps(draw)
    def draw_retained(canvas: Canvas, /, *args: P.args, **kwargs: P.kwargs) -> None:
        named = tuple(kwargs.items())
        said = None if canvas.look.language is ENGLISH else _translations((args, named))
        canvas._keep(canvas._part, draw, args, named, said)

    return draw_retained
