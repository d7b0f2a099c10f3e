"""Keeps two devices with one identity from sharing a place in the books."""

from collections.abc import Sequence
from threading import Lock

from kiosk.hw.driver import TwinError
from kiosk.hw.events import CoinBook


class Roster:
    """Which port each live device is on."""

    def __init__(self, book: CoinBook) -> None:
        self._book = book
        self._lock = Lock()
        self._live: dict[str, str] = {}  # by port
        self._last_port: dict[str, str] = {}  # by device
        self._twins: set[str] = set()

    def enrol(self, port: str, counts: Sequence[str]) -> list[int | None]:
        """Reserve a device for a port, and give the positions to count from."""
        device = counts[0]
        with self._lock:
            self._live.pop(port, None)
            if device in self._live.values():
                self._twins.add(device)
                raise TwinError
            self._live[port] = device
            # The stored position is the other twin's, and the difference would not be money.
            swapped = device in self._twins and self._last_port[device] != port
            self._last_port[device] = port
        return [None if swapped else self._book.position(name) for name in counts]

    def release(self, port: str) -> None:
        with self._lock:
            self._live.pop(port, None)
