"""On a Raspberry Pi arcade asks for OpenGL ES, and 3.3.3 then fails to build its own shaders."""

from typing import Any

import arcade

_PRECISION = "".join(
    f"precision highp {kind};\n" for kind in ("float", "int", "sampler2D", "isampler2D")
)


def mend_if_needed() -> None:
    """Call before the window opens."""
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
