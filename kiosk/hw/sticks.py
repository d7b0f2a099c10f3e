"""Turns a joystick's axes, hats and buttons into presses and releases of named inputs."""

from collections.abc import Callable
from typing import NamedTuple

from kiosk.hw.controls import DIRECTIONS, Control

_PRESS = 0.6
_RELEASE = 0.4  # lower, so that a thumb resting near the threshold does not chatter
_CENTRED = 0.1

#: A button's number, half of an axis such as "x-", or an arm of a d-pad such as "dpad_up".
StickInput = int | str

_HATS = ("hat_", "hat1_", "hat2_", "hat3_")
#: In the order of Linux's codes. Each counts rightwards or downwards.
AXES = (
    *("x", "y", "z", "rx", "ry", "rz", "throttle", "rudder", "wheel", "gas", "brake"),
    *(hat + axis for hat in _HATS for axis in "xy"),
)
#: The up, down, left and right of everything that steers unless it is given another job.
STEERING = (
    *(tuple(stick + half for half in ("y-", "y+", "x-", "x+")) for stick in ("", "r", *_HATS)),
    tuple(f"dpad_{way}" for way in DIRECTIONS),
)
STEERS: dict[StickInput, Control] = {
    name: way for names in STEERING for name, way in zip(names, DIRECTIONS, strict=True)
}
STICK_NAMES = (*(axis + half for axis in AXES for half in "-+"), *STEERING[-1])


class Push(NamedTuple):
    device: str
    input: StickInput
    down: bool
    at: float | None = None  # seconds, on the device's own clock
    stale: bool = False  # it was down already when the device was opened
    trigger: bool = False  # it never steers unasked, whatever axis it is on


class Stick:
    """One joystick, and what is held on it."""

    def __init__(self, name: str, emit: Callable[[Push], None]) -> None:
        self._name, self._emit = name, emit
        self._held: set[StickInput] = set()
        self._resting: dict[str, str] = {}  # the half in which each trigger lies when let go
        self._moved: set[str] = set()

    def rest(self, axis: str, value: float) -> None:
        """An axis that starts at one end is a trigger, and its return there is no press."""
        if abs(value) >= _PRESS and axis not in ("x", "y") and not axis.startswith(_HATS):
            self._resting[axis] = axis + "-+"[value > 0]

    def found_down(self, button: StickInput) -> None:
        self._held.add(button)
        self._emit(Push(self._name, button, down=True, stale=True))

    def move(self, axis: str, value: float, at: float | None = None) -> None:
        """An axis is now somewhere from -1 to 1."""
        if axis not in self._moved and abs(value) < _CENTRED:
            self._resting.pop(axis, None)  # a stick, which read 0 until its first report
        self._moved.add(axis)
        away, towards = (axis + half for half in ("-+" if value > 0 else "+-"))
        self.push(away, False, at)
        if towards != self._resting.get(axis):
            far_enough = abs(value) >= (_RELEASE if towards in self._held else _PRESS)
            self.push(towards, far_enough, at)

    def push(self, button: StickInput, down: bool, at: float | None = None) -> None:
        if down != (button in self._held):
            self._held ^= {button}
            trigger = str(button)[:-1] in self._resting
            self._emit(Push(self._name, button, down, at, trigger=trigger))

    def unplug(self) -> None:
        for button in sorted(self._held, key=str):
            self.push(button, down=False)
