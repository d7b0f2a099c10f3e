"""What `--trace` writes: one JSON object a line, for a script to follow the kiosk by."""

import json
import logging
import threading
import time
from dataclasses import asdict
from pathlib import Path
from typing import Any

from kiosk.cabinet import events
from kiosk.errors import UserError

_log = logging.getLogger(__name__)

#: The announcements that are traced. Their fields are the trace's, so they too must stay.
_NAMES: dict[type[events.Announcement], str] = {
    events.ScreenShown: "screen",
    events.ControlPressed: "button",
    events.CoinStored: "coin",
    events.DeviceChanged: "device",
    events.GameStarted: "game_start",
    events.GameOver: "game_over",
    events.DecisionShown: "decision",
    events.DecisionMade: "move",
    events.DroidSpoke: "say",
    events.ShowdownRevealed: "showdown",
    events.CircuitTableBegan: "circuit",
    events.FavourTaken: "favour",
    events.LobbyOpened: "lobby",
}


class Trace:
    """With no path, it writes nothing. `t` counts seconds from when it was opened."""

    def __init__(self, path: Path | None) -> None:
        self._started = time.monotonic()
        self._lock = threading.Lock()
        self._unfinished = b""
        self._warned = False
        try:
            self._file = path.open("wb", buffering=0) if path else None
        except OSError as error:
            raise UserError(
                f"The trace cannot be written to {path}: {error.strerror}. Give --trace a file in"
                " a folder that exists and is yours."
            ) from None

    def note(self, announcement: Any) -> None:
        """Subscribe this to the cabinet's announcements."""
        if self._file and (name := _NAMES.get(type(announcement))):
            self.write(name, **asdict(announcement))

    def write(self, event: str, **fields: object) -> None:
        """Add a line at once. While the disk is full, events are dropped whole."""
        with self._lock:
            if self._file is None or not self._flush():
                return
            seconds = round(time.monotonic() - self._started, 3)
            self._unfinished = json.dumps({"t": seconds, "event": event, **fields}).encode() + b"\n"
            self._flush()

    def close(self) -> None:
        with self._lock:
            if self._file:
                self._file.close()
            self._file = None

    def _flush(self) -> bool:
        try:
            while self._file and self._unfinished:
                self._unfinished = self._unfinished[self._file.write(self._unfinished) :]
        except OSError as error:
            if not self._warned:
                _log.warning("The trace is missing events: %s.", error.strerror)
            self._warned = True
        return not self._unfinished
