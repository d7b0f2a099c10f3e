"""USB encoders and gamepads, plugged in at any time."""

import logging
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from kiosk.hw.controls import DIRECTIONS
from kiosk.hw.sticks import StickInput, Sticks

if TYPE_CHECKING:
    from pyglet.input import Joystick

_log = logging.getLogger(__name__)

_LOOK_EVERY = 1.0
_NODES = Path("/dev/input")
# Some gamepads report their d-pad as four buttons.
_DPAD: dict[str | None, StickInput] = {f"BTN_DPAD_{way.name}": way for way in DIRECTIONS}


def _find_joysticks() -> list["Joystick"]:
    # Not the controller API, which skips arcade encoders.
    try:
        import pyglet

        pyglet.options.win32_disable_xinput = True  # or Xbox pads are not offered as joysticks
        import pyglet.input

        return list(pyglet.input.get_joysticks())
    except Exception as error:  # with no display, the import itself fails, in several ways
        _log.debug("No joysticks: %r", error)
        return []


class Joysticks:
    """Emits a direction for a stick, hat or d-pad, and its number for any other button."""

    def __init__(
        self,
        emit: Callable[[StickInput, bool], None],
        *,
        find: Callable[[], list["Joystick"]] = _find_joysticks,
        nodes: Path | None = _NODES if sys.platform == "linux" else None,
    ) -> None:
        self._sticks = Sticks(emit)
        self._find = find
        self._nodes = nodes
        self._seen: set[tuple[str, int]] = set()
        self._open: list[Joystick] = []
        self._look_at = 0.0
        self._searcher = ThreadPoolExecutor(1, "joystick search")
        self._search: Future[list[Joystick]] | None = None

    def poll(self, now: float) -> None:
        """Notice what was plugged in or pulled out. Presses come through pyglet's event loop."""
        for joystick in [each for each in self._open if not each.device.is_open]:
            self._drop(joystick)  # pyglet closes a device that it can no longer read
        if self._search and self._search.done():
            self._use(self._search.result())
            self._search = None
        elif not self._search and now >= self._look_at:
            self._look_at = now + _LOOK_EVERY
            self._look()

    def close(self) -> None:
        self._searcher.shutdown()
        self._use([])

    def _look(self) -> None:
        if self._nodes is None:
            # Elsewhere a search is quick, but takes over the controls of those already open.
            if not self._open:
                self._use(self._find())
        elif (listing := _listing(self._nodes)) != self._seen:
            # A search opens and closes every input device, which would stall several frames.
            self._seen = listing
            self._search = self._searcher.submit(self._find)

    def _use(self, found: list["Joystick"]) -> None:
        for joystick in list(self._open):
            self._drop(joystick)
        for joystick in found:
            try:
                joystick.open()
            except Exception as error:  # pyglet's own kind, which cannot be imported headless
                _log.warning(
                    "Cannot open %s: %s. Is this user in the input group?", joystick, error
                )
            else:
                joystick.push_handlers(self)
                self._open.append(joystick)

    def _drop(self, joystick: "Joystick") -> None:
        self._open.remove(joystick)
        self._sticks.unplug(joystick)
        joystick.remove_handlers(self)
        with suppress(OSError):
            joystick.close()

    def on_joyaxis_motion(self, joystick: "Joystick", axis: str, value: float) -> None:
        self._sticks.move(joystick, axis, value)  # on Linux, a hat is two more axes

    def on_joyhat_motion(self, joystick: "Joystick", x: float, y: float) -> None:
        self._sticks.move(joystick, "hat_x", x)
        self._sticks.move(joystick, "hat_y", y)

    def on_joybutton_press(self, joystick: "Joystick", button: int) -> None:
        self._sticks.push(joystick, _input_of(joystick, button), down=True)

    def on_joybutton_release(self, joystick: "Joystick", button: int) -> None:
        self._sticks.push(joystick, _input_of(joystick, button), down=False)


def _input_of(joystick: "Joystick", button: int) -> StickInput:
    return _DPAD.get(joystick.button_controls[button].raw_name, button)


def _listing(nodes: Path) -> set[tuple[str, int]]:
    """Changes when a device comes or goes, and again when udev grants access to it."""
    try:
        return {(node.name, node.stat().st_ctime_ns) for node in nodes.glob("event*")}
    except OSError:  # one vanished as we looked
        return set()
