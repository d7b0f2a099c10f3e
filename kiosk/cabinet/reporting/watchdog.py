"""Tells systemd that frames are still being drawn. Without systemd it does nothing."""

import os
import socket
from contextlib import suppress

_FEED_SECONDS = 1.0


class Watchdog:
    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        limit = os.environ.get("WATCHDOG_USEC", "")
        half_limit = int(limit) / 2e6 if limit.isdecimal() else _FEED_SECONDS
        self._interval = min(half_limit, _FEED_SECONDS)
        self._fed_at = float("-inf")

    def ready(self) -> None:
        self._send(b"READY=1")

    def feed(self, now: float) -> None:
        """Call on every frame, with the time in seconds."""
        if not 0 <= now - self._fed_at < self._interval:
            self._fed_at = now
            self._send(b"WATCHDOG=1")

    def stopping(self) -> None:
        self._send(b"STOPPING=1")

    def _send(self, message: bytes) -> None:
        if not self._address:
            return
        # If systemd is not listening, the next feed may reach it. No frame waits for that.
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as notify:
            notify.setblocking(False)
            notify.sendto(message, self._address)
