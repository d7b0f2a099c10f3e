"""Auto-repeat for a held direction, the same from every kind of input."""

from dataclasses import dataclass

from kiosk.hw.controls import DIRECTIONS, Control
from kiosk.hw.events import Tap

DELAY = 0.4
INTERVAL = 0.11
LONGEST = 15  # seconds; a switch held longer may be jammed, and does nothing more


@dataclass(frozen=True, slots=True)
class StillDown(Tap):
    """No new press: a device that reports no release has said again that a button is down."""

    seconds: float


class Repeater:
    """Repeats the direction pressed last, as a keyboard does, so a diagonal does not zigzag."""

    def __init__(self) -> None:
        self._until: dict[Control, float] = {}
        self._due_at = 0.0

    def press(self, control: Control, now: float) -> None:
        if control in DIRECTIONS:
            self.release(control)
            self._due_at, self._until[control] = now + DELAY, now + LONGEST

    def release(self, control: Control) -> None:
        self._until.pop(control, None)

    def due(self, now: float) -> list[Control]:
        """The repeats to act on now. Those missed in a slow frame are dropped, not bunched."""
        held = [control for control, until in self._until.items() if now < until]
        if not held or now < self._due_at:
            return []
        on_time = now < self._due_at + INTERVAL
        self._due_at = (self._due_at if on_time else now) + INTERVAL
        return held[-1:]
