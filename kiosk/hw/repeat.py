"""Auto-repeat for a held direction, the same from every kind of input."""

from kiosk.hw.controls import DIRECTIONS, Control

_DELAY = 0.4
_INTERVAL = 0.11
_LONGEST = 15  # seconds; a stick held longer is jammed, and must not keep the cabinet awake


class Repeater:
    """Repeats the direction pressed last, as a keyboard does, so a diagonal does not zigzag."""

    def __init__(self) -> None:
        self._held: list[Control] = []
        self._due_at = self._until = 0.0

    def press(self, control: Control, now: float) -> None:
        if control in DIRECTIONS and control not in self._held:
            self._held.append(control)
            self._due_at, self._until = now + _DELAY, now + _LONGEST

    def release(self, control: Control) -> None:
        if control in self._held:
            self._held.remove(control)

    def due(self, now: float) -> list[Control]:
        """The repeats to act on now. Those missed in a slow frame are dropped, not bunched."""
        if not self._held or not self._due_at <= now < self._until:
            return []
        on_time = now < self._due_at + _INTERVAL
        self._due_at = (self._due_at if on_time else now) + _INTERVAL
        return self._held[-1:]
