"""Keeps presses that were meant to skip an animation from answering the decision after it."""

import math

_AT_FIRST = 0.3  # seconds for which every press is ignored
_RUN_GAP = 0.5  # a press this soon after a skip continues the run
_AT_MOST = 2.0  # after which even a run is heard, so that pressing A always gets on


class SkipGuard:
    """Its times are seconds that only `--pace` hurries."""

    def __init__(self) -> None:
        self._last_skip = self._opened = -math.inf

    def skipped(self, now: float) -> None:
        self._last_skip = now

    def running(self, now: float) -> bool:
        return now - self._last_skip <= _RUN_GAP

    def open(self, now: float) -> None:
        """A decision has appeared."""
        self._opened = now

    def close(self) -> None:
        """It has been answered, which ends any run."""
        self._last_skip = self._opened = -math.inf

    def ignores(self, now: float) -> bool:
        """Hear of a press, and say whether it is to do nothing."""
        waited = now - self._opened
        if self.running(now):
            self._last_skip = now
            return waited < _AT_MOST
        return waited < _AT_FIRST
