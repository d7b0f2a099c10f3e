"""The arcade window: it shows the canvas, and passes on keys and clicks."""

import sys
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

import arcade
import pyglet
from pyglet.event import EVENT_HANDLE_STATE

from kiosk.cabinet.config.display import DisplaySettings
from kiosk.cabinet.config.schema import Config
from kiosk.hw.controls import KEY_NAMES, Control
from kiosk.ui import patches
from kiosk.ui.kit.inputs import Click, CloseWindow, WindowEvent
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.mounting import Mounting
from kiosk.ui.paint.renderer import Renderer
from kiosk.ui.paint.sprites import Artwork
from kiosk.ui.paint.theme import Color
from kiosk.ui.shell.keyboard import Keyboard

if TYPE_CHECKING:
    from kiosk.ui.shell.x11 import XSession

_POINTER_SECONDS = 3
_UNTURNED = DisplaySettings(rotate=0, overscan=0, stretch=False)
_KEY_NAMES = {
    getattr(pyglet.window.key, f"_{name}" if name.isdigit() else name.upper()): name
    for name in KEY_NAMES
}


class Window(arcade.Window):
    def __init__(
        self,
        size: tuple[int, int],
        hear: Callable[[WindowEvent], None],
        config: Callable[[], Config] | None,
        on_lost: Callable[[], int],
        *,
        fullscreen: bool,
        hidden: bool,
    ) -> None:
        self._hear, self._settings = hear, config
        # A locked cabinet keeps the desktop's own shortcuts, and every way out, from a guest.
        locked = config is not None and config().cabinet.locked
        self.keys = Keyboard(hear, self._is_urgent, locked=locked)
        self._x_session: XSession | None = None
        self._exposed = True
        self._pointer_until: float | None = 0
        on_x = sys.platform == "linux" and not hidden
        if on_x:
            from kiosk.ui.shell import x11

            patches.ignore_font_dpi()
        patches.mend_opengl_es()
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
        if on_x:
            self._x_session = session = x11.XSession(self, on_lost)
            session.read_keys(self.keys)
            if fullscreen and not session.has_window_manager:
                self.keys.expect_an_encoder()
        if locked and fullscreen and sys.platform != "linux":
            self.set_exclusive_keyboard(True)
        self.picture = Canvas(Artwork(most_texels=self.ctx.info.MAX_TEXTURE_SIZE))
        self.renderer = Renderer(self.ctx, self.picture)
        self.fit()

    def fit(self, display: DisplaySettings = _UNTURNED) -> bool:
        """Follow the window's size and the settings, and say whether to draw the picture afresh."""
        width, height = (max(side, 1) for side in self.get_framebuffer_size())
        mounting = Mounting(width, height, display.rotate, display.overscan, display.stretch)
        if changed := mounting != self.renderer.mounting:
            self.renderer.mount(mounting)
        return changed

    def show(self, phosphor: Color | None, *, hurried: bool = False) -> bool:
        """Put the canvas on the screen if anything has changed, and say whether it had."""
        if changed := self.renderer.paint(phosphor, hurried=hurried) or self._exposed:
            self._exposed = False
            self.renderer.present()
            self.flip()
        return changed

    def attend(self, now: float, *, asleep: bool = False) -> None:
        """Take waiting events, hide a resting pointer, and keep hold of a full screen."""
        self.dispatch_events()
        if self.headless:
            return
        if self._pointer_until is not None and now >= self._pointer_until:
            self._pointer_until = None
            self.set_mouse_visible(False)
        if self._x_session and self.fullscreen:
            self._x_session.hold_screen(now, locked=self.keys.locked, asleep=asleep)

    def close(self) -> None:
        if self._x_session:
            self._x_session.close()
        super().close()

    def on_key_press(self, symbol: int, modifiers: int) -> EVENT_HANDLE_STATE:
        """Not under X, whose keys go straight to `keys`."""
        self.keys.press(_KEY_NAMES.get(symbol, f"code {symbol}"))
        return True  # handled, or Esc would close the window

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.keys.release(_KEY_NAMES.get(symbol, f"code {symbol}"))

    def on_deactivate(self) -> None:
        self.keys.lose_focus()

    def on_mouse_leave(self, x: int, y: int) -> None:
        self.keys.forget_chord()  # all that we see when Alt and the mouse drag the window

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        if dx or dy:
            if self._pointer_until is None:
                self.set_mouse_visible(True)
            self._pointer_until = time.monotonic() + _POINTER_SECONDS

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.keys.forget_chord()
        mounting, (width, height) = self.renderer.mounting, self.get_size()
        if button == pyglet.window.mouse.LEFT:
            pixel = (x / width * mounting.width, (1 - y / height) * mounting.height)
            self._hear(Click(*mounting.to_canvas(*pixel)))

    def on_expose(self) -> None:
        self._exposed = True

    def on_close(self) -> None:
        if not self.keys.locked:
            self._hear(CloseWindow())

    def _is_urgent(self, key: str) -> bool:
        keys = self._settings().controls.keys if self._settings else None
        return keys is not None and key in keys[Control.COIN] + keys[Control.START]
