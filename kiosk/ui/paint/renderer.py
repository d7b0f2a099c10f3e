"""Draws the canvas with arcade's OpenGL layer, repainting only the part that changed."""

from concurrent.futures import Future, ThreadPoolExecutor
from operator import call

import numpy as np
from arcade import ArcadeContext, gl
from PIL import Image
from pyglet import gl as native

from kiosk.ui import patches
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.damage import damage
from kiosk.ui.paint.geometry import Box, Shape
from kiosk.ui.paint.mounting import Mounting
from kiosk.ui.paint.quads import Piece, Quads, make_quads, near
from kiosk.ui.paint.sprites import Backdrop
from kiosk.ui.paint.theme import UNTINTED, Color

_Edges = tuple[int, int, int, int]

_TURNS = {0: (1, 0), 90: (0, 1), 180: (-1, 0), 270: (0, -1)}  # cosine and sine
_MOST_QUADS = 8192
# Mesa's software renderer has a quick way with upright rectangles, but finds them only in a
# batch that it need not split.
_BATCH = 160
_SPILL = 12  # pixels; further than a repainted box can reach past what changed
_FIRST_ATLAS = 832  # rows; fresh memory is slow, so the first picture does not wait for it all
_QUAD_BYTES = 4 * 8 * 4

# `centroid` keeps `color` from being packed with `uv`, which Mesa 22's quick way then misreads.
_VERTEX_SHADER = """#version 330
uniform vec2 texel;
uniform vec2 turn;
uniform vec2 middle;
in vec2 position;
in vec2 source;
in vec4 tint;
out vec2 uv;
centroid out vec4 color;
void main() {
    vec2 upright = position / middle - 1.0;
    gl_Position = vec4(upright * turn.x + vec2(-upright.y, upright.x) * turn.y, 0.0, 1.0);
    uv = source * texel;
    color = tint;
}
"""

# A screen colour is applied to each quad as it is drawn: blends of one hue keep that hue, so
# there is no need for a second pass over the whole frame.
_FRAGMENT_SHADER = """#version 330
#define MONOCHROME 0
uniform sampler2D image;
uniform vec3 phosphor;
in vec2 uv;
centroid in vec4 color;
out vec4 pixel;
void main() {
    pixel = texture(image, uv) * color;
#if MONOCHROME
    vec3 own = pixel.rgb / max(pixel.a, 0.004);
    float light = dot(own, vec3(0.40, 0.50, 0.10));
    float white = smoothstep(0.80, 0.89, min(own.r, min(own.g, own.b))) * step(0.94, own.r);
    float pale = max(white, 0.3 * smoothstep(0.76, 0.92, light));
    pixel.rgb = mix(phosphor * min(light * 1.32, 1.0), vec3(1.0), pale) * pixel.a;
#endif
}
"""


class Renderer:
    """Keeps the picture in a framebuffer of its own, since a window's does not outlast a flip.

    That picture is stored top row first and as BGRA, like the window's in a software renderer,
    where showing it is then a plain copy and not a pass over every pixel.
    """

    def __init__(self, context: ArcadeContext, canvas: Canvas) -> None:
        self._context = context
        self._canvas = canvas
        if native.gl_info.get_opengl_api() != "gles":  # OpenGL ES has no BGRA, and needs none
            canvas.artwork.channels = "BGRA"
        self._atlas = self._new_atlas(_FIRST_ATLAS)
        self._programs = [
            context.program(
                vertex_shader=_VERTEX_SHADER,
                fragment_shader=_FRAGMENT_SHADER,
                defines={"MONOCHROME": monochrome},
            )
            for monochrome in "01"
        ]
        self._vertices = context.buffer(reserve=_QUAD_BYTES * _MOST_QUADS, usage="stream")
        corners = np.arange(_MOST_QUADS)[:, None] * 4 + (0, 1, 2, 0, 2, 3)
        self._geometry = context.geometry(
            [gl.BufferDescription(self._vertices, "2f 2f 4f", ["position", "source", "tint"])],
            index_buffer=context.buffer(data=corners.astype(np.uint32).tobytes()),
            mode=context.TRIANGLES,
        )
        self._shown: list[Piece] | None = None
        self._setting: tuple[str, Color | None] | None = None
        self._reader = ThreadPoolExecutor(2, "pictures")
        self._backdrop: Future[Backdrop] | None = None
        self.mounting = Mounting(0, 0)

    @property
    def size(self) -> tuple[int, int]:
        return self.mounting.width, self.mounting.height

    def mount(self, mounting: Mounting) -> None:
        self.mounting = mounting
        self._picture, self._ground = self._new_layer(), self._new_layer()
        for program in self._programs:
            program["turn"] = _TURNS[mounting.rotate]
            program["middle"] = mounting.canvas.centre
        self._canvas.shape = mounting.shape
        self._canvas.set_density(mounting.density)
        self._setting = None

    def forget(self) -> None:
        """Make the next `paint` a whole one."""
        self._shown = None

    def paint(self, phosphor: Color | None, *, hurried: bool = False) -> bool:
        """Bring the picture up to date with the canvas, and say whether it changed.

        A new backdrop takes a frame or two to read. When `hurried`, the old one stands in, which
        goes unseen: each change comes under a wipe, a fade or a dimming.
        """
        program = self._programs[phosphor is not None]
        if (setting := (self._canvas.backdrop, phosphor)) != self._setting:
            hurried &= self._setting is not None and self._setting[1] == phosphor
            self._setting = setting
            name = self._canvas.backdrop + "-upright" * (self.mounting.shape is Shape.UPRIGHT)
            self._backdrop = self._reader.submit(
                self._canvas.artwork.backdrop, name, self.mounting.density
            )
        self._upload()
        if self._backdrop and (self._backdrop.done() or not hurried):
            self._paint_ground(self._backdrop.result(), program, phosphor)
            self._backdrop = self._shown = None
        if not (changes := self.find_changes()):
            return False
        self._context.enable_only(self._context.BLEND)
        self._context.blend_func = (gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
        self._atlas.use()
        program["texel"] = (1 / self._atlas.width, 1 / self._atlas.height)
        for edges, quads in changes:
            left, top, right, bottom = edges
            _copy(self._ground, edges, self._picture, edges)
            self._picture.scissor = (left, top, right - left, bottom - top)
            self.hand_over(program, quads)
        return True

    def find_changes(self) -> list[tuple[_Edges, Quads]]:
        """The pixels that differ since the last call, and the quads that reach into them."""
        pieces, whole = self._canvas.pieces, self.mounting.canvas
        boxes = [whole] if self._shown is None else damage(self._shown, pieces, whole)
        self._shown, spill = list(pieces), _SPILL / self.mounting.density
        return [(self._pixels(box), near(pieces, box.inset(-spill))[:_MOST_QUADS]) for box in boxes]

    def present(self) -> None:
        """Copy the picture to the window's back buffer."""
        width, height = self.size
        _copy(self._picture, (0, 0, width, height), self._context.screen, (0, height, width, 0))

    def capture(self) -> Image.Image:
        self._picture.use(force=True)
        pixels = self._picture.read(viewport=(0, 0, *self.size), components=4)
        return Image.frombytes("RGBA", self.size, pixels).convert("RGB")

    def hand_over(self, program: gl.Program, quads: Quads) -> None:
        self._vertices.write(quads.tobytes())
        for first in range(0, len(quads), _BATCH):
            count = min(_BATCH, len(quads) - first)
            self._geometry.render(program, first=6 * first, vertices=6 * count)

    def _new_texture(self, size: tuple[int, int]) -> gl.Texture2D:
        edge = gl.CLAMP_TO_EDGE
        if self._canvas.artwork.channels == "RGBA":
            return self._context.texture(size, wrap_x=edge, wrap_y=edge)
        texture = self._context.texture((1, 1), wrap_x=edge, wrap_y=edge)
        patches.remake_as_bgra(texture, size)
        return texture

    def _new_atlas(self, rows: int) -> gl.Texture2D:
        width, most_rows = self._canvas.artwork.atlas.size
        return self._new_texture((width, min(rows, most_rows)))

    def _new_layer(self) -> gl.Framebuffer:
        layer = self._context.framebuffer(color_attachments=[self._new_texture(self.size)])
        layer.clear(color=(0, 0, 0, 255))
        layer.viewport = tuple(map(int, self.mounting.area))  # type: ignore[assignment]
        return layer

    def _upload(self) -> None:
        atlas = self._canvas.artwork.atlas
        if not atlas.pending:
            return
        is_first = self._shown is None and atlas.rows_used <= self._atlas.height
        if self._atlas.height < atlas.size[1] and not is_first:
            self._grow_atlas(atlas.size[1])
        slow = [picture for _, picture in atlas.pending if callable(picture)]
        loaded = self._reader.map(call, slow)
        for place, picture in atlas.pending:
            self._atlas.write(next(loaded) if callable(picture) else picture, viewport=place)
        atlas.pending.clear()

    def _grow_atlas(self, rows: int) -> None:
        old, self._atlas = self._atlas, self._new_atlas(rows)
        source, target = (
            self._context.framebuffer(color_attachments=[each]) for each in (old, self._atlas)
        )
        whole = (0, 0, old.width, old.height)
        _copy(source, whole, target, whole)
        for spent in (source, target, old):
            spent.delete()  # type: ignore[no-untyped-call]

    def _paint_ground(self, image: Backdrop, program: gl.Program, phosphor: Color | None) -> None:
        if phosphor:
            program["phosphor"] = tuple(channel / (max(phosphor) or 1) for channel in phosphor)
        program["texel"] = (1, 1)
        self._vertices.write(make_quads([(*self.mounting.canvas, 0, 0, 1, 1)], UNTINTED).tobytes())
        self._context.enable_only()
        # Fresh memory is slow, and the picture is about to be painted anew, so it lends its own.
        lent = image.size == self.size == self.mounting.area[2:]
        backdrop = self._picture.color_attachments[0] if lent else self._new_texture(image.size)
        backdrop.write(image.pixels)
        backdrop.use()
        self._ground.use(force=True)
        self._geometry.render(program, vertices=6)
        if not lent:
            backdrop.delete()  # type: ignore[no-untyped-call]

    def _pixels(self, box: Box) -> _Edges:
        """A box on the canvas as the pixels that it can touch."""
        area, box = self.mounting.area, self.mounting.box_in_window(box.inset(-2))
        return (
            int(min(max(box.x - 1, area.x), area.right)),
            int(min(max(box.y - 1, area.y), area.bottom)),
            int(min(max(box.right + 2, area.x), area.right)),
            int(min(max(box.bottom + 2, area.y), area.bottom)),
        )


def _copy(source: gl.Framebuffer, part: _Edges, target: gl.Framebuffer, place: _Edges) -> None:
    """Leaves `target` in use. arcade's own copy can neither take a part nor turn it over."""
    target.use(force=True)
    native.glBindFramebuffer(native.GL_READ_FRAMEBUFFER, source.glo)  # type: ignore[attr-defined]
    native.glDisable(native.GL_SCISSOR_TEST)
    native.glBlitFramebuffer(*part, *place, native.GL_COLOR_BUFFER_BIT, native.GL_NEAREST)
    native.glEnable(native.GL_SCISSOR_TEST)
