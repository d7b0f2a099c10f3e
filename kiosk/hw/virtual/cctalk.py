"""A pretend ccTalk acceptor behind a USB adapter."""

from pathlib import Path
from time import monotonic

from kiosk.hw.cctalk.coins import BufferEntry
from kiosk.hw.virtual.device import VirtualDevice
from kiosk.hw.virtual.mechanism import Mechanism


class VirtualCcTalk(VirtualDevice):
    """It has its own supply, so its buffer outlasts an unplugging but not a power cut."""

    def __init__(self, link: Path, mechanism: Mechanism | None = None) -> None:
        self.mechanism = mechanism or Mechanism()
        super().__init__(link)

    @property
    def accepting(self) -> bool:
        return self.mechanism.accepting(monotonic())

    def insert(self, position: int = 1) -> bool:
        """Drop in the coin taught at a position. False if it falls through to the return."""
        with self._lock:
            return self.mechanism.insert(position, monotonic())

    def fail(self, code: int) -> None:
        """Log an error, such as 14 for a blocked sensor."""
        with self._lock:
            self.mechanism.log(BufferEntry(0, code))

    def _reset(self) -> None:
        self.mechanism.reset()

    def _hear(self, data: bytes) -> None:
        self.send(self.mechanism.hear(data, monotonic()))
