"""Works a console as a player would, on a clock that moves only when it is told to."""

from collections.abc import Callable

from kiosk.hw.controls import Control
from kiosk.hw.events import Tap
from kiosk.ui.shell.console import Console

_STEP = 0.05


class Autopilot:
    def __init__(self, console: Console) -> None:
        self.console = console

    def wait(self, seconds: float, step: float = _STEP) -> None:
        for _ in range(max(round(seconds / step), 1)):
            self.console.office.settle()
            self.console.tick(step)

    def wait_until(self, done: Callable[[], bool], limit: float = 600, step: float = _STEP) -> None:
        for _ in range(round(limit / step)):
            if done():
                return
            self.wait(step, step)
        raise TimeoutError(f"Still on the {self.console.screen.name} screen after {limit} s.")

    @staticmethod
    def tap(control: Control | str) -> Tap:
        return Tap("pilot", Control(control))

    def press(self, *controls: Control | str) -> None:
        """Press each in turn, leaving time for a new decision to take presses."""
        for control in controls:
            self.console.inbox.append(self.tap(control))
            self.wait(0.4, 0.1)
