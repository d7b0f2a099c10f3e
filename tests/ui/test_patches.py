"""The libraries' source is read, not imported, so that this needs no display."""

import re
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

import pytest

import kiosk
from kiosk.ui import patches

RELIED_ON = {
    "arcade.application": ["is_raspberry_pi()", "gl.Config("],
    "arcade.context": ["def load_program("],
    "arcade.gl.backends.opengl.context": ["class OpenGLContext", "self.gl_api"],
    "arcade.gl.backends.opengl.glsl": ["class ShaderSource", "def get_source("],
    "arcade.gl.backends.opengl.texture": ["self._width", "self._height", "self._format"],
    "pyglet.display.xlib": ["class XlibScreen(", "def get_dpi("],
    "pyglet.window.xlib": [
        "self._x_display =",
        "self._window =",
        "self._view =",
        "self._event_handlers[",
        "self._view_event_handlers[",
        "self._width",
        "self._height",
        "'_on_internal_resize'",
    ],
    **{
        module: []
        for module in (
            *patches.UNUSED_CODECS,
            *patches.UNUSED_BY_ARCADE[:-1],
            *patches.UNUSED_ON_LINUX,
        )
    },
}


@pytest.mark.parametrize("module", RELIED_ON)
def test_what_the_patches_rely_on_is_still_there(module):
    library, *inside = module.split(".")
    place = Path(find_spec(library).origin).parent.joinpath(*inside)
    file = place / "__init__.py" if place.is_dir() else place.with_suffix(".py")
    advice = f"in {library} {version(library)}. Mend kiosk/ui/patches.py."
    assert file.exists(), f"{module} has moved {advice}"
    for name in RELIED_ON[module]:
        assert name in file.read_text("utf-8"), f"`{name}` has left {module} {advice}"


def test_no_other_module_reaches_into_a_window_or_a_texture():
    private = re.compile(r"(?:window|texture|context|ctx|\b(?:arcade|pyglet)[.\w]*)\.(_[a-z]\w*)")
    found = {
        file.name: names
        for file in Path(kiosk.__file__).parent.rglob("*.py")
        if (names := private.findall(file.read_text("utf-8")))
    }
    assert list(found) == ["patches.py"]
    assert all(name in str(RELIED_ON) for name in found["patches.py"])
