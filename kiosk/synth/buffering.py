"""How much sound waits in the device: as little as this machine can keep up with."""

import math
from typing import NamedTuple


class Buffer(NamedTuple):
    frames: int  # in each callback
    seconds: float


BUFFERS = (Buffer(128, 0.012), Buffer(128, 0.017), Buffer(256, 0.027), Buffer(256, 0.06))

_LATE = 1.5  # buffers between calls; a sound server holds a little of its own
_SETTLING_SECONDS = 0.5  # a device that is starting calls at odd times
_FORGIVEN_SECONDS = 60.0  # one stall proves nothing, and changing the buffer is itself a gap
_RETRY_SECONDS = 3600.0


class Buffering:
    """Starts with the smallest buffer, and takes the next after two dropouts within a minute."""

    def __init__(self) -> None:
        self._size = 0
        self._dropped_at = -math.inf
        self._settled_at = self._called_at = math.inf
        self._holds = self._changed_at = 0.0

    @property
    def wanted(self) -> Buffer:
        return BUFFERS[self._size]

    def started(self, now: float, holds: float) -> None:
        """The stream has begun, with a buffer that really holds so many seconds."""
        self._settled_at, self._called_at, self._holds = now + _SETTLING_SECONDS, now, holds

    def called(self, now: float, *, underflow: bool) -> None:
        """PortAudio misses some dropouts, so a callback that comes very late counts as one."""
        late = now - self._called_at > _LATE * self._holds
        self._called_at = now
        if (late or underflow) and now > self._settled_at:
            self._settled_at = now + _SETTLING_SECONDS
            if now - self._dropped_at > _FORGIVEN_SECONDS:
                self._dropped_at = now
            else:
                self._size = min(self._size + 1, len(BUFFERS) - 1)
                self._dropped_at, self._changed_at = -math.inf, now

    def rested(self, now: float) -> None:
        """In silence a change costs nothing, so a machine that has long been steady tries less."""
        if now - max(self._changed_at, self._dropped_at) > _RETRY_SECONDS:
            self._size, self._changed_at = max(0, self._size - 1), now
