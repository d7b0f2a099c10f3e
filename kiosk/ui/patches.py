"""All that reaches into arcade's and pyglet's internals. Importing this loads neither.

tests/ui/test_patches.py names each thing that this relies on, and says when a version moves it.
"""

import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

# pyglet would spend time and memory on the libraries behind these, and we use none of them.
UNUSED_CODECS = (
    "pyglet.media.codecs.ffmpeg_lib",
    "pyglet.media.codecs.gstreamer",
    "pyglet.image.codecs.gdkpixbuf2",
)
# So would arcade on all but its window and its OpenGL layer. It only needs their names to exist.
UNUSED_BY_ARCADE = (
    "arcade.controller",
    "arcade.csscolor",
    "arcade.draw",
    "arcade.experimental",
    "arcade.hitbox",
    "arcade.joysticks",
    "arcade.paths",
    "arcade.perf_graph",
    "arcade.physics_engines",
    "arcade.pymunk_physics_engine",
    "arcade.scene",
    "arcade.sections",
    "arcade.shape_list",
    "arcade.sound",
    "arcade.sprite",
    "arcade.sprite_list",
    "arcade.text",
    "arcade.texture",
    "arcade.texture_atlas",
    "arcade.tilemap",
    "arcade.uicolor",
    "pytiled_parser",
)
UNUSED_ON_LINUX = ("pyglet.input", "pyglet.input.controller")  # `hw.evdev` reads joysticks there
_PRECISION = "".join(
    f"precision highp {kind};\n" for kind in ("float", "int", "sampler2D", "isampler2D")
)


class _Hollow(ModuleType):
    """Any name in it is itself, and calling it does nothing."""

    def __getattr__(self, name: str) -> "_Hollow":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *_: object) -> None:
        pass

    def __or__(self, other: object) -> object:
        return other


def skip_unused_modules() -> None:
    """Call before either library is imported."""
    for codec in UNUSED_CODECS:
        sys.modules.setdefault(codec, None)  # type: ignore[arg-type]
    for name in UNUSED_BY_ARCADE + UNUSED_ON_LINUX * (sys.platform == "linux"):
        sys.modules.setdefault(name, _Hollow(name))


def skip_unused_shaders() -> None:
    """Call before a window opens. arcade would compile sixteen, for its sprites and shapes."""
    from arcade import ArcadeContext

    ArcadeContext.load_program = lambda *_, **__: {}  # type: ignore[method-assign,assignment]


def skip_depth_buffer() -> None:
    """Call before a window opens. arcade asks for one as large as the picture, which is flat."""
    from pyglet import gl

    config = gl.Config
    gl.Config = lambda **asked: config(**asked | {"depth_size": 0, "stencil_size": 0})  # type: ignore[abstract,assignment,misc]


def mend_opengl_es() -> None:
    """On a Raspberry Pi arcade asks for OpenGL ES, and then fails to build its own shaders."""
    import arcade

    if not arcade.application.is_raspberry_pi():  # type: ignore[attr-defined]
        return
    from arcade.gl.backends.opengl.context import OpenGLContext
    from arcade.gl.backends.opengl.glsl import ShaderSource

    OpenGLContext.gl_api = "opengles"  # the context reads this before it has set its own
    plain_source = ShaderSource.get_source

    def get_source(self: ShaderSource, **options: Any) -> str:
        """ES has no default precision. It must be declared after the version and extensions."""
        lines = plain_source(self, **options).splitlines(keepends=True)
        start = 1 + max(
            n for n, line in enumerate(lines) if line.startswith(("#version", "#extension"))
        )
        body = (line for line in lines[start:] if not line.startswith("precision "))
        return "".join([*lines[:start], _PRECISION, *body])

    ShaderSource.get_source = get_source  # type: ignore[method-assign]


def remake_as_bgra(texture: Any, size: tuple[int, int]) -> None:
    """arcade cannot ask for BGRA. Give this a tiny texture, since a wasted large one is slow."""
    from pyglet import gl

    texture._width, texture._height = size
    texture._format = gl.GL_BGRA
    texture.use()
    gl.glTexImage2D(
        gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None
    )


def ignore_font_dpi() -> None:
    """Call before an X window opens. We scale for ourselves, and pyglet cannot read `120.5`."""
    from pyglet.display.xlib import XlibScreen

    XlibScreen.get_dpi = lambda self: 96  # type: ignore[method-assign]


def x_handles(window: Any) -> tuple[Any, int, int]:
    """An X window's connection, its own id, and that of the view inside it."""
    return window._x_display, window._window, window._view


def take_x_events(window: Any, kinds: tuple[int, ...], hear: Callable[[Any], None]) -> None:
    for handlers in (window._event_handlers, window._view_event_handlers):
        handlers.update(dict.fromkeys(kinds, hear))


def note_new_size(window: Any, width: int, height: int) -> None:
    """pyglet does not let a full-screen window change its size."""
    window._width, window._height = width, height
    window.dispatch_event("_on_internal_resize", width, height)
