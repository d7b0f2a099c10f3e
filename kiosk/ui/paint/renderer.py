"""Draws the canvas with arcade's OpenGL layer, repainting only the part that changed."""

import math

import numpy as np
from arcade import gl
from PIL import Image

from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.geometry import CANVAS, Box, letterbox
from kiosk.ui.paint.quads import Piece, make_quads
from kiosk.ui.theme import UNTINTED, Color

_MOST_QUADS = 16384
_WHOLE_PICTURE = make_quads([(0, 0, CANVAS.w, CANVAS.h, 0, 0, 1, 1)], UNTINTED)

_VERTEX_SHADER = """#version 330
uniform vec2 texel;
in vec2 position;
in vec2 source;
in vec4 tint;
out vec2 uv;
out vec4 color;
void main() {
    gl_Position = vec4(position.x / 960.0 - 1.0, 1.0 - position.y / 540.0, 0.0, 1.0);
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
in vec4 color;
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
    def __init__(self, context: gl.Context, canvas: Canvas) -> None:
        self._context = context
        self._canvas = canvas
        self._atlas = context.texture(canvas.artwork.atlas.size, components=4)
        self._backdrops = {
            name: context.texture(image.size, components=4, data=image.tobytes())
            for name, image in canvas.artwork.backdrops.items()
        }
        self._programs = [
            context.program(
                vertex_shader=_VERTEX_SHADER,
                fragment_shader=_FRAGMENT_SHADER,
                defines={"MONOCHROME": monochrome},
            )
            for monochrome in "01"
        ]
        self._vertices = context.buffer(reserve=_WHOLE_PICTURE.nbytes * _MOST_QUADS, usage="stream")
        corners = np.arange(_MOST_QUADS)[:, None] * 4 + (0, 1, 2, 0, 2, 3)
        self._geometry = context.geometry(
            [gl.BufferDescription(self._vertices, "2f 2f 4f", ["position", "source", "tint"])],
            index_buffer=context.buffer(data=corners.astype(np.uint32).tobytes()),
            mode=context.TRIANGLES,
        )
        self._shown: list[Piece] = []
        self._setting: object = None
        self.size = (0, 0)

    def resize(self, width: int, height: int) -> None:
        self.size = (width, height)
        self._area = letterbox(width, height)
        # The picture lives here between frames, since a window's own buffer does not keep it.
        self._picture = self._context.framebuffer(
            color_attachments=[self._context.texture(self.size, components=4)]
        )
        self._picture.clear(color=(0, 0, 0, 255))
        self._picture.viewport = _whole_pixels(self._area)
        self._canvas.set_density(self._area.w / CANVAS.w)
        for texture in self._backdrops.values():
            sampling = gl.NEAREST if texture.width == self._area.w else gl.LINEAR
            texture.filter = (sampling, sampling)
            texture.wrap_x = texture.wrap_y = gl.CLAMP_TO_EDGE
        self.forget()

    def forget(self) -> None:
        """Make the next `paint` a whole one."""
        self._setting = None

    def paint(self, phosphor: Color | None) -> bool:
        """Bring the picture up to date with the canvas, and say whether it changed."""
        self.upload()
        pieces, setting = self._canvas.pieces, (self._canvas.backdrop, phosphor)
        if setting == self._setting and pieces == self._shown:
            return False
        damage = _damage(self._shown, pieces) if setting == self._setting else CANVAS
        self._shown, self._setting = list(pieces), setting
        if damage is None:
            return False
        quads = np.concatenate([_WHOLE_PICTURE, *(piece.quads for piece in pieces)])[:_MOST_QUADS]
        self._vertices.write(quads.tobytes())
        program = self._programs[phosphor is not None]
        if phosphor:
            program["phosphor"] = tuple(channel / (max(phosphor) or 1) for channel in phosphor)
        with self._picture.activate():
            self._picture.scissor = self._scissor(damage)
            self._draw(program, len(quads))
            self._picture.scissor = None
        return True

    def upload(self) -> None:
        """Copy newly packed sprites and letters to the texture."""
        pending = self._canvas.artwork.atlas.pending
        for x, y, image in pending:
            self._atlas.write(image.tobytes(), viewport=(x, y, *image.size))
        pending.clear()

    def present(self) -> None:
        """Copy the picture to the window's back buffer."""
        screen = self._context.screen
        screen.use()
        screen.viewport = (0, 0, *self.size)
        screen.scissor = None
        self._context.copy_framebuffer(self._picture, screen, depth=False)

    def capture(self) -> Image.Image:
        pixels = self._picture.read(viewport=(0, 0, *self.size), components=4)
        return Image.frombytes("RGBA", self.size, pixels, "raw", "RGBA", 0, -1).convert("RGB")

    def _draw(self, program: gl.Program, quads: int) -> None:
        self._context.enable_only()
        self._backdrops[self._canvas.backdrop].use()
        program["texel"] = (1, 1)
        self._geometry.render(program, vertices=6)
        self._context.enable(self._context.BLEND)
        self._context.blend_func = (gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
        self._atlas.use()
        program["texel"] = (1 / self._atlas.width, 1 / self._atlas.height)
        self._geometry.render(program, first=6, vertices=6 * (quads - 1))

    def _scissor(self, damage: Box) -> tuple[int, int, int, int]:
        area, scale = self._area, self._area.w / CANVAS.w
        x, y = area.x + damage.x * scale, area.bottom - damage.bottom * scale
        return _whole_pixels(Box(x, y, damage.w * scale, damage.h * scale).inset(-2))


def _damage(old: list[Piece], new: list[Piece]) -> Box | None:
    """The part of the canvas where two pictures differ."""
    common = set(old) & set(new)
    if [piece for piece in old if piece in common] != [piece for piece in new if piece in common]:
        return CANVAS  # pieces that stayed have changed order
    corners = np.concatenate([piece.quads for piece in (*old, *new) if piece not in common])
    if not len(corners):
        return None
    xs, ys = corners[:, :, 0], corners[:, :, 1]
    left, top = float(xs.min()), float(ys.min())
    return Box(left, top, float(xs.max()) - left, float(ys.max()) - top)


def _whole_pixels(box: Box) -> tuple[int, int, int, int]:
    return math.floor(box.x), math.floor(box.y), math.ceil(box.w), math.ceil(box.h)
