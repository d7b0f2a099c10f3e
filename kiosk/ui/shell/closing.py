"""Closing time: the screens follow the hours, but never cut short a guest or the operator."""

from kiosk.ui.screens.closed import ClosedScreen
from kiosk.ui.shell.navigator import Navigator


class ClosingTime:
    def __init__(self, host: Navigator) -> None:
        self._host = host
        self._has_closed = False

    def follow(self, *, showing_closed: bool) -> None:
        host, hours = self._host, self._host.office.hours
        host.guest_seated |= host.office.session.busy
        self._has_closed |= hours.closed  # or the sign is only being shown for a picture
        due = self._has_closed and hours.closed != showing_closed
        if due and not (host.guest_seated or host.in_service):
            host.home()
        host.sound.loudness = 0 if isinstance(host.screen, ClosedScreen) else hours.loudness
