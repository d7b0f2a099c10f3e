"""Opens the window, or says why it cannot be opened. Importing this loads no graphics."""

import os
import subprocess
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from kiosk.errors import UserError
from kiosk.ui import patches

if TYPE_CHECKING:
    from kiosk.cabinet.config.schema import Config
    from kiosk.ui.kit.inputs import WindowEvent
    from kiosk.ui.shell.window import Window

Size = tuple[int, int]

_NO_DISPLAY = (
    "There is no display. Try `cantina run --headless` to run off screen, or"
    " `cantina screens DIR` for a picture of every screen."
    " (In a clone, `./scripts/run` is `cantina`.)"
)
_PACKAGES = "libgl1 libglu1-mesa libegl1 libgl1-mesa-dri libfontconfig1"


class Owner(NamedTuple):
    """The program that a window works for. A window that only shows pictures has none."""

    hear: Callable[["WindowEvent"], None]
    config: Callable[[], "Config"]
    #: Its last duty if the display goes away, which gives the exit status.
    on_lost: Callable[[], int] = lambda: 1


def open_window(
    size: Size | None, *, headless: bool, owner: Owner | None = None, depth: bool = False
) -> "Window":
    """A window of this size; or, with none, the whole screen. Nothing is drawn with `depth`."""
    if not headless and sys.platform == "linux" and not os.environ.get("DISPLAY"):
        raise UserError(_NO_DISPLAY)
    try:
        return _open(size, headless, owner, depth)
    except Exception as error:  # each platform and driver has exceptions of its own
        raise UserError(f"No window could be opened: {error}. {_cure(error)}") from error


def _cure(error: Exception) -> str:
    # By name, since the classes cannot be imported where the libraries are missing.
    kinds = {kind.__name__ for kind in type(error).__mro__}
    if "NoSuchDisplayException" in kinds and os.environ.get("DISPLAY"):
        return "Check that DISPLAY names a running X server, and that this user may use it."
    if kinds & {"ValueError", "TypeError", "LookupError"}:
        return "That is a fault in the kiosk or in pyglet; `cantina run --headless` may still work."
    packages = f" On Debian or Ubuntu, install {_PACKAGES}." if sys.platform == "linux" else ""
    return f"It needs a working display with OpenGL 3.3 or OpenGL ES 3.1.{packages}"


def _open(size: Size | None, headless: bool, owner: Owner | None, depth: bool) -> "Window":
    # pyglet reads these as it loads. Left alone, it would also connect to the sound server.
    os.environ["PYGLET_AUDIO"] = "silent"
    off_screen = headless and sys.platform == "linux"  # elsewhere, a hidden window serves
    if off_screen:
        os.environ["ARCADE_HEADLESS"] = "1"
    patches.skip_unused_modules()
    import pyglet

    pyglet.options.debug_gl = False
    pyglet.options.shadow_window = False
    from kiosk.ui.shell.window import Window

    patches.skip_unused_shaders()
    if not depth:
        patches.skip_depth_buffer()
    wiring = owner or (lambda event: None, None, lambda: 1)
    if size:
        return Window(size, *wiring, fullscreen=False, hidden=headless)
    screen = pyglet.display.get_display().get_default_screen()
    return Window((screen.width, screen.height), *wiring, fullscreen=True, hidden=headless)


def probe() -> str | None:
    """Why no window can be opened, or None. The try is made in a process of its own."""
    trial = subprocess.run(
        [sys.executable, "-m", __name__], capture_output=True, text=True, check=False
    )
    return None if trial.returncode == 0 else trial.stdout.strip() or "The graphics driver crashed."


if __name__ == "__main__":
    try:
        open_window((320, 180), headless=False).close()
    except UserError as fault:
        print(fault)
        sys.exit(1)
