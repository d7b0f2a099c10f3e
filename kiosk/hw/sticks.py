"""Turns the axes, hats and buttons of any number of joysticks into presses and releases."""

from collections.abc import Callable, Hashable

from kiosk.hw.controls import Control

_PRESS = 0.6
_RELEASE = 0.4  # lower, so that a thumb resting near the threshold does not chatter

# Each axis's direction at -1 and at +1. A stick counts downwards and a hat upwards.
_AXES = {
    "x": (Control.LEFT, Control.RIGHT),
    "y": (Control.UP, Control.DOWN),
    "hat_x": (Control.LEFT, Control.RIGHT),
    "hat_y": (Control.DOWN, Control.UP),
}

#: A direction, or a button's number.
StickInput = int | Control


class Sticks:
    """An input is down while anything holds it: some encoders move a stick and a hat together."""

    def __init__(self, emit: Callable[[StickInput, bool], None]) -> None:
        self._emit = emit
        self._held: dict[tuple[Hashable, str | StickInput], StickInput] = {}

    def move(self, stick: Hashable, axis: str, value: float) -> None:
        """An axis is now somewhere from -1 to 1. Triggers and second sticks do not steer."""
        if axis in _AXES:
            direction = _AXES[axis][value > 0]
            threshold = _RELEASE if self._held.get((stick, axis)) is direction else _PRESS
            self._hold((stick, axis), direction if abs(value) >= threshold else None)

    def push(self, stick: Hashable, button: StickInput, down: bool) -> None:
        self._hold((stick, button), button if down else None)

    def unplug(self, stick: Hashable) -> None:
        for holder in [holder for holder in self._held if holder[0] is stick]:
            self._hold(holder, None)

    def _hold(self, holder: tuple[Hashable, str | StickInput], now: StickInput | None) -> None:
        before = self._held.pop(holder, None)
        others = set(self._held.values())
        if now is not None:
            self._held[holder] = now
        if now != before:
            if before is not None and before not in others:
                self._emit(before, False)
            if now is not None and now not in others:
                self._emit(now, True)
