"""What the kiosk needs from an X server, and pyglet does not give it."""

import logging
import os
import subprocess
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from ctypes import byref
from typing import Any

from pyglet.libs.x11 import xlib

from kiosk.ui import patches
from kiosk.ui.shell.keyboard import US_KEYS, Keyboard

_log = logging.getLogger(__name__)

_FIRST_KEYCODE = 8  # X's codes are Linux's, moved up by this
_ROUND_SECONDS = 1
_SLEEP_AGAIN_SECONDS = 60  # a nudged mouse or key wakes a display behind our back


class XSession:
    def __init__(self, window: Any, on_lost: Callable[[], int]) -> None:
        """`on_lost` is what must be done before the program ends, if the server goes away."""
        self._window = window
        self._display, self._id, self._view = patches.x_handles(window)
        self._root = xlib.XDefaultRootWindow(self._display)
        self._root_size = self._size_of_root()
        self._round_at = self._sleep_at = 0.0
        self._asleep: bool | None = None
        self._tasks = ThreadPoolExecutor(1, "xset")
        self._on_lost = on_lost
        self._handler = xlib.XIOErrorHandler(self._lose_server)
        xlib.XSetIOErrorHandler(self._handler)

    @property
    def has_window_manager(self) -> bool:
        return bool(self._root_attributes().all_event_masks & xlib.SubstructureRedirectMask)

    def read_keys(self, keyboard: Keyboard) -> None:
        """Take over key events, of which pyglet would pass on only the layout's symbol."""

        def hear(event: xlib.XEvent) -> None:
            code, at = event.xkey.keycode - _FIRST_KEYCODE, event.xkey.time / 1000
            name = US_KEYS.get(code, f"code {code}")
            if event.type == xlib.KeyRelease:
                keyboard.release(name, at)
            else:
                symbol = xlib.XLookupKeysym(event.xkey, 0)
                keyboard.press(name, at, letter=chr(symbol) if symbol < 128 else "")

        patches.take_x_events(self._window, (xlib.KeyPress, xlib.KeyRelease), hear)

    def hold_screen(self, now: float, *, locked: bool, asleep: bool) -> None:
        """For a full screen: keep it filled, lit or dark, and if locked keep the keyboard."""
        if asleep != self._asleep or (asleep and now >= self._sleep_at):
            self._asleep, self._sleep_at = asleep, now + _SLEEP_AGAIN_SECONDS
            self._tasks.submit(_power_display, on=not asleep)
        if now < self._round_at:
            return
        self._round_at = now + _ROUND_SECONDS
        self._follow_mode()
        if not asleep:
            xlib.XResetScreenSaver(self._display)
        if locked:
            # pyglet's own grab lets go on the focus event that grabbing causes, and so loops.
            modes = (xlib.GrabModeAsync, xlib.GrabModeAsync)
            xlib.XGrabKeyboard(self._display, self._id, True, *modes, xlib.CurrentTime)

    def close(self) -> None:
        if self._asleep:
            self._tasks.submit(_power_display, on=True)
        self._tasks.shutdown()

    def _follow_mode(self) -> None:
        if (size := self._size_of_root()) == self._root_size:
            return  # asking for the monitors probes them all, which stalls a frame
        window, self._root_size = self._window, size
        screen = window.display.get_default_screen()
        width, height = screen.width, screen.height
        xlib.XMoveResizeWindow(self._display, self._id, screen.x, screen.y, width, height)
        xlib.XMoveResizeWindow(self._display, self._view, 0, 0, width, height)
        xlib.XSync(self._display, False)
        patches.note_new_size(window, width, height)

    def _size_of_root(self) -> tuple[int, int]:
        root = self._root_attributes()
        return root.width, root.height

    def _root_attributes(self) -> xlib.XWindowAttributes:
        attributes = xlib.XWindowAttributes()
        xlib.XGetWindowAttributes(self._display, self._root, byref(attributes))
        return attributes

    def _lose_server(self, display: object) -> int:
        """Xlib ends the process when this returns, and no `finally` would run."""
        status = 1
        try:
            _log.info("The display has gone.")
            status = self._on_lost()
        finally:
            os._exit(status)


def _power_display(*, on: bool) -> None:
    command = ["xset", "dpms", "force", "on" if on else "off"]
    try:
        with suppress(subprocess.TimeoutExpired):
            subprocess.run(command, capture_output=True, timeout=5, check=False)
    except OSError:
        if not on:
            _log.warning("The display cannot sleep without xset. Install x11-xserver-utils.")
