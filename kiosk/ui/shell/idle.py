"""The idle clock: what happens when nobody has touched the cabinet for a while."""

from typing import TYPE_CHECKING

from kiosk.ui.screens.countdown import CountdownScreen

if TYPE_CHECKING:
    from kiosk.ui.shell.console import Console

_SERVICE_IDLE = 300  # seconds before a forgotten service menu closes


class IdleClock:
    def __init__(self, console: "Console") -> None:
        self._console = console
        self._seconds = 0.0

    def touch(self) -> None:
        self._seconds = 0

    def hear_coin(self) -> None:
        """Guests go on feeding a forgotten coin test, and that must not keep it open."""
        if not self._console.in_service:
            self.touch()

    def hear_phone(self) -> None:
        if not self._console.in_service:
            self.touch()
        if isinstance(self._console.screen, CountdownScreen):
            self._console.pop()

    def advance(self, seconds: float) -> None:
        console = self._console
        if console.in_service:
            self._seconds += seconds
            if self._seconds >= _SERVICE_IDLE:
                # There is no countdown, which a guest could cancel and so inherit the menu.
                self.touch()
                while console.in_service:
                    console.pop()
        elif not console.screen.patience:
            self.touch()
        elif console.health.playable:
            self._seconds += seconds
            if 0 < console.config.cabinet.idle_seconds * console.screen.patience <= self._seconds:
                console.push(CountdownScreen(console))
