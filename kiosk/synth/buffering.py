"""How much sound waits in the device: as little as this machine can keep up with."""

import math
from typing import NamedTuple

from kiosk.synth.voices import RATE


class Buffer(NamedTuple):
    frames: int  # in each callback
    seconds: float


BUFFERS = (Buffer(128, 0.012), Buffer(256, 0.02), Buffer(256, 0.04), Buffer(256, 0.08))

_SETTLING_SECONDS = 0.5  # a device that is starting calls at odd times
_FORGIVEN_SECONDS = 60.0  # one stall proves nothing, and changing the buffer is itself a gap


class Buffering:
    """Starts with the smallest buffer, and takes the next after two dropouts within a minute."""

    def __init__(self) -> None:
        self._size = 0
        self._dropped_at = -math.inf
        self._settled_at = self._called_at = math.inf
        self._holds = 0.0

    @property
    def wanted(self) -> Buffer:
        return BUFFERS[self._size]

    def started(self, now: float, holds: float) -> None:
        """The stream has begun, with a buffer that really holds so many seconds."""
        self._settled_at, self._called_at, self._holds = now + _SETTLING_SECONDS, now, holds

    def called(self, now: float, *, underflow: bool) -> None:
        """PortAudio misses some dropouts, so a callback later than the buffer is long is one."""
        late = now - self._called_at > self._holds + self.wanted.frames / RATE
        self._called_at = now
        if (late or underflow) and now > self._settled_at:
            self._settled_at = now + _SETTLING_SECONDS
            if now - self._dropped_at > _FORGIVEN_SECONDS:
                self._dropped_at = now
            else:
                self._size = min(self._size + 1, len(BUFFERS) - 1)
                self._dropped_at = -math.inf
