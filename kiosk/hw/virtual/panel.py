"""A pretend Uno that runs the panel sketch."""

import math
from collections import deque
from pathlib import Path
from time import monotonic

from kiosk.hw.controls import PANEL_BITS, Control
from kiosk.hw.driver import Wishes
from kiosk.hw.panel_wire import HEARTBEAT, SILENCE, Report, decode_wishes, encode_report
from kiosk.hw.splitter import LineSplitter
from kiosk.hw.virtual.device import VirtualDevice


class VirtualPanel(VirtualDevice):
    """Resets when its port is opened, and is deaf while it boots or is unplugged."""

    def __init__(
        self,
        link: Path,
        *,
        board: int = 0x00C0FFEE,
        pulses: int = 0,
        boot_seconds: float = 0.1,
        pulse_seconds: float = 0.0,
    ) -> None:
        self.board = board
        self.pulses = pulses  # the lifetime count, as saved in EEPROM
        self._boot_seconds = boot_seconds
        self._pulse_seconds = pulse_seconds
        self._buttons = 0
        self._train: deque[float] = deque()  # when each pulse on its way will end
        self._report_at = 0.0
        super().__init__(link)

    @property
    def lamps(self) -> int:
        return self._current_wishes().lamps

    @property
    def accepting(self) -> bool:
        return self._current_wishes().accepting

    @property
    def pulsing(self) -> bool:
        """Whether a coin's pulses are still on their way."""
        return bool(self._train)

    def plug(self) -> None:
        if not self.plugged:
            self.power_cycle()  # it is powered through the cable
        super().plug()

    def hold(self, control: Control) -> None:
        with self._lock:
            self._buttons |= 1 << PANEL_BITS[control]
            self._report()

    def release(self, control: Control) -> None:
        with self._lock:
            self._buttons &= ~(1 << PANEL_BITS[control])
            self._report()

    def press(self, control: Control) -> None:
        self.hold(control)
        self.release(control)

    def insert(self, pulses: int = 1) -> bool:
        """Drop in a coin worth so many pulses. False if it falls through to the return."""
        with self._lock:
            if not self.accepting:
                return False
            start = self._train[-1] if self._train else monotonic()
            self._train.extend(start + (n + 1) * self._pulse_seconds for n in range(pulses))
            self._tick()
            return True

    def _current_wishes(self) -> Wishes:
        return self._wishes if self.plugged and monotonic() < self._heard + SILENCE else Wishes()

    def _reset(self) -> None:
        self._awake_at = monotonic() + self._boot_seconds
        self._lines = LineSplitter()
        self._wishes = Wishes()
        self._heard = -math.inf

    def _opened(self) -> None:
        self._reset()

    def _hear(self, data: bytes) -> None:
        if monotonic() >= self._awake_at:
            for wishes in filter(None, map(decode_wishes, self._lines.feed(data))):
                self._wishes, self._heard = wishes, monotonic()

    def _tick(self) -> None:
        while self._train and self._train[0] <= monotonic():
            if self._train.popleft() >= self._awake_at:
                self.pulses += 1
                self._report()
        if monotonic() >= self._report_at:
            self._report()

    def _report(self) -> None:
        if monotonic() >= self._awake_at:
            self.send(encode_report(Report(self.board, self._buttons, self.pulses)))
            self._report_at = monotonic() + HEARTBEAT
