"""The idle clock: what happens when nobody has touched the cabinet for a while."""

from kiosk.ui.screens.countdown import CountdownScreen
from kiosk.ui.shell.navigator import Navigator

_SERVICE_IDLE = 300  # seconds before a forgotten service menu closes


class IdleClock:
    def __init__(self, host: Navigator) -> None:
        self._host = host
        self._seconds = 0.0

    def touch(self) -> None:
        self._seconds = 0

    def hear_coin(self) -> None:
        """Guests go on feeding a forgotten coin test, and that must not keep it open."""
        if not self._host.in_service:
            self.touch()

    def hear_phone(self) -> None:
        if not self._host.in_service:
            self.touch()
        if isinstance(self._host.screen, CountdownScreen):
            self._host.pop()

    def advance(self, seconds: float) -> None:
        host = self._host
        if host.in_service:
            self._seconds += seconds
            if self._seconds >= _SERVICE_IDLE:
                # There is no countdown, which a guest could cancel and so inherit the menu.
                self.touch()
                while host.in_service:
                    host.pop()
        elif not host.screen.patience:
            self.touch()
        elif host.office.health.playable:
            self._seconds += seconds
            if 0 < host.config.cabinet.idle_seconds * host.screen.patience <= self._seconds:
                host.push(CountdownScreen(host))
