"""Closing time: the screens follow the hours, but never cut short a guest or the operator."""

from typing import TYPE_CHECKING

from kiosk.ui.screens.closed import ClosedScreen

if TYPE_CHECKING:
    from kiosk.ui.shell.console import Console


class ClosingTime:
    def __init__(self, console: "Console") -> None:
        self._console = console
        self._seated = self._has_closed = False

    def guest_left(self) -> None:
        """A guest is seated from paying, through the result and initials, until this."""
        self._seated = False

    def follow(self, *, showing_closed: bool) -> None:
        console, hours = self._console, self._console.office.hours
        self._seated |= console.office.session.busy
        self._has_closed |= hours.closed  # or the sign is only being shown for a picture
        due = self._has_closed and hours.closed != showing_closed
        if due and not (self._seated or console.in_service):
            console.home()
        console.sound.loudness = 0 if isinstance(console.screen, ClosedScreen) else hours.loudness
