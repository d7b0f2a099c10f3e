"""The arcade window: it shows the canvas, and passes on keys and clicks."""

import sys
import time
from collections.abc import Callable

import arcade
import pyglet
from pyglet.event import EVENT_HANDLE_STATE

from kiosk.hw.controls import KEY_NAMES
from kiosk.ui.kit.inputs import Click, Signal
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.geometry import CANVAS, letterbox
from kiosk.ui.paint.renderer import Renderer
from kiosk.ui.paint.sprites import Artwork
from kiosk.ui.paint.theme import Color
from kiosk.ui.shell import gles

_POINTER_SECONDS, _HOLD_SECONDS = 3, 1
_KEY_NAMES = {
    getattr(pyglet.window.key, f"_{name}" if name.isdigit() else name.upper()): name
    for name in KEY_NAMES
}


class Window(arcade.Window):
    def __init__(
        self,
        size: tuple[int, int],
        artwork: Callable[[], Artwork],
        *,
        fullscreen: bool,
        hidden: bool,
    ) -> None:
        #: Where input goes, and what a request to close does. A locked cabinet has none.
        self.on_input: Callable[[Signal | Click], None] = lambda event: None
        self.on_quit: Callable[[], None] | None = None
        self._down: set[str] = set()
        self._exposed = True
        self._pointer_until: float | None = 0
        self._hold_at = 0.0
        gles.mend_if_needed()
        super().__init__(
            *size,
            title="4.5 Cantina",
            fullscreen=fullscreen,
            resizable=not fullscreen,
            visible=not hidden,
            antialiasing=False,  # edges are baked smooth, and multisampling is costly
            vsync=True,
            enable_polling=False,
        )
        art = artwork()
        fits = max(art.atlas.size) <= self.ctx.info.MAX_TEXTURE_SIZE
        self.picture = Canvas(art if fits else Artwork())
        self.renderer = Renderer(self.ctx, self.picture)
        self.fit()

    def lock(self) -> None:
        """Keep the desktop's own shortcuts from a guest."""
        self.on_quit = None
        if self.fullscreen and sys.platform != "linux":
            self.set_exclusive_keyboard(True)

    def fit(self) -> bool:
        """Follow the window's size, and say whether the picture must be drawn afresh."""
        width, height = self.get_framebuffer_size()
        size = (max(width, 1), max(height, 1))
        if changed := size != self.renderer.size:
            self.renderer.resize(*size)
        return changed

    def show(self, phosphor: Color | None) -> bool:
        """Put the canvas on the screen if anything has changed, and say whether it had."""
        if changed := self.renderer.paint(phosphor) or self._exposed:
            self._exposed = False
            self.renderer.present()
            self.flip()
        return changed

    def attend(self, now: float) -> None:
        """Take waiting events, hide a resting pointer, and keep hold of a full screen."""
        self.dispatch_events()
        if self.headless:
            return
        if self._pointer_until is not None and now >= self._pointer_until:
            self._pointer_until = None
            self.set_mouse_visible(False)
        if sys.platform == "linux" and self.fullscreen and now >= self._hold_at:
            self._hold_at = now + _HOLD_SECONDS
            self._hold_x_display()

    def _hold_x_display(self) -> None:
        """Keep the display from blanking and, when locked, the keyboard from the desktop."""
        from pyglet.libs.x11 import xlib

        xlib.XResetScreenSaver(self._x_display)
        if self.on_quit is None:
            # pyglet's own grab lets go on the focus event that grabbing causes, and so loops.
            modes = (xlib.GrabModeAsync, xlib.GrabModeAsync)
            xlib.XGrabKeyboard(self._x_display, self._window, True, *modes, xlib.CurrentTime)

    def on_key_press(self, symbol: int, modifiers: int) -> EVENT_HANDLE_STATE:
        if symbol == pyglet.window.key.Q and modifiers & pyglet.window.key.MOD_CTRL:
            self.on_close()
        elif name := _KEY_NAMES.get(symbol):
            self._down.add(name)
            self.on_input(Signal("keys", name, down=True))
        return True  # handled, or Esc would close the window

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        if name := _KEY_NAMES.get(symbol):
            self._down.discard(name)
            self.on_input(Signal("keys", name, down=False))

    def on_deactivate(self) -> None:
        """A release would now go to another window, so no key may stay down."""
        while self._down:
            self.on_input(Signal("keys", self._down.pop(), down=False))

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        if dx or dy:
            if self._pointer_until is None:
                self.set_mouse_visible(True)
            self._pointer_until = time.monotonic() + _POINTER_SECONDS

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        area = letterbox(*self.get_size())
        scale = CANVAS.w / area.w
        if button == pyglet.window.mouse.LEFT:
            self.on_input(Click((x - area.x) * scale, (area.bottom - y) * scale))

    def on_expose(self) -> None:
        self._exposed = True

    def on_close(self) -> None:
        if self.on_quit:
            self.on_quit()
