"""USB encoders and gamepads: through `hw.evdev` on Linux, and through pyglet elsewhere."""

import logging
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Protocol

from kiosk.hw.sticks import Push, Stick

if TYPE_CHECKING:
    from pyglet.input import Joystick

_log = logging.getLogger(__name__)

_LOOK_EVERY = 1.0


class Joysticks(Protocol):
    def poll(self, now: float) -> None: ...
    def close(self) -> None: ...


def open_joysticks(emit: Callable[[Push], None]) -> Joysticks:
    """`emit` may be called from any thread."""
    if sys.platform != "linux":
        return PygletJoysticks(emit)
    from kiosk.hw.evdev import EvdevJoysticks

    joysticks = EvdevJoysticks(emit)
    joysticks.start()
    return joysticks


def find_joysticks() -> list["Joystick"]:
    # Not the controller API, which skips arcade encoders.
    try:
        import pyglet

        pyglet.options.win32_disable_xinput = True  # or Xbox pads are not offered as joysticks
        import pyglet.input

        return list(pyglet.input.get_joysticks())
    except Exception as error:  # with no display, the import itself fails, in several ways
        _log.debug("No joysticks: %r", error)
        return []


class PygletJoysticks:
    """Searches only while none is open, since a search takes over the controls of any that is."""

    def __init__(
        self, emit: Callable[[Push], None], find: Callable[[], list["Joystick"]] = find_joysticks
    ) -> None:
        self._emit, self._find = emit, find
        self._open: dict[Joystick, Stick] = {}
        self._look_at = 0.0

    def poll(self, now: float) -> None:
        """Notice what was plugged in or pulled out. Presses come through pyglet's event loop."""
        for joystick in [each for each in self._open if not each.device.is_open]:
            self._drop(joystick)  # pyglet closes a device that it can no longer read
        if not self._open and now >= self._look_at:
            self._look_at = now + _LOOK_EVERY
            for joystick in self._find():
                self._take(joystick)

    def close(self) -> None:
        for joystick in list(self._open):
            self._drop(joystick)

    def _take(self, joystick: "Joystick") -> None:
        try:
            joystick.open()
        except Exception as error:  # pyglet's own kind, which cannot be imported headless
            _log.warning("Cannot open %s: %s", joystick, error)
            return
        joystick.push_handlers(self)
        self._open[joystick] = stick = Stick(f"joystick {len(self._open)}", self._emit)
        for axis in ("z", "rx", "ry", "rz"):
            stick.rest(axis, -1)  # pyglet gives no first value, so these may all be triggers

    def _drop(self, joystick: "Joystick") -> None:
        self._open.pop(joystick).unplug()
        joystick.remove_handlers(self)
        with suppress(OSError):
            joystick.close()

    def on_joyaxis_motion(self, joystick: "Joystick", axis: str, value: float) -> None:
        self._open[joystick].move(axis, -value if axis == "hat_y" else value)

    def on_joyhat_motion(self, joystick: "Joystick", x: float, y: float) -> None:
        self.on_joyaxis_motion(joystick, "hat_x", x)
        self.on_joyaxis_motion(joystick, "hat_y", y)

    def on_joybutton_press(self, joystick: "Joystick", button: int) -> None:
        self._open[joystick].push(button, down=True)

    def on_joybutton_release(self, joystick: "Joystick", button: int) -> None:
        self._open[joystick].push(button, down=False)
