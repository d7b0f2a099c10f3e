"""Opens the window, or says why it cannot be opened. Importing this loads no graphics."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

from kiosk.errors import UserError

if TYPE_CHECKING:
    from kiosk.ui.shell.window import Window

Size = tuple[int, int]

_NO_DISPLAY = (
    "There is no display. Try `cantina run --headless` to run off screen, or"
    " `cantina screens DIR` for a picture of every screen."
    " (In a clone, `./scripts/run` is `cantina`.)"
)
_PACKAGES = "libgl1 libglu1-mesa libegl1 libgl1-mesa-dri libfontconfig1"
_SHARP_ABOVE = 1.25  # times 1080p


def open_window(size: Size | None, *, headless: bool) -> "Window":
    """A window of this size; or, with none, the whole screen."""
    if not headless and sys.platform == "linux" and not os.environ.get("DISPLAY"):
        raise UserError(_NO_DISPLAY)
    try:
        return _open(size, headless)
    except Exception as error:  # each platform and driver has exceptions of its own
        cure = f" On Debian or Ubuntu, install {_PACKAGES}." if sys.platform == "linux" else ""
        raise UserError(
            f"No window could be opened: {error}. It needs a working display with OpenGL 3.3"
            f" or OpenGL ES 3.1.{cure}"
        ) from error


def _open(size: Size | None, headless: bool) -> "Window":
    # pyglet reads these as it loads. Left alone, it would also connect to the sound server.
    os.environ["PYGLET_AUDIO"] = "silent"
    off_screen = headless and sys.platform == "linux"  # elsewhere, a hidden window serves
    if off_screen:
        os.environ["ARCADE_HEADLESS"] = "1"
    import pyglet

    from kiosk.ui.paint.geometry import CANVAS, letterbox
    from kiosk.ui.paint.sprites import Artwork

    pyglet.options.debug_gl = False
    pyglet.options.shadow_window = False
    if size is None:
        screen = pyglet.display.get_display().get_default_screen()
        extent = (screen.width, screen.height)
    sharp = letterbox(*(size or extent)).w > CANVAS.w * _SHARP_ABOVE
    with ThreadPoolExecutor() as pool:  # the artwork is decoded while arcade loads
        artwork = pool.submit(Artwork, sharp=sharp)
        from kiosk.ui.shell.window import Window

        return Window(size or extent, artwork.result, fullscreen=size is None, hidden=headless)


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
