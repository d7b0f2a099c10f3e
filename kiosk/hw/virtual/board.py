"""A pretend Uno, with what both builds of the sketch share."""

import math
from collections import deque
from pathlib import Path
from time import monotonic

from kiosk.hw.board_wire import HEARTBEAT, SILENCE, BoardState, encode_state
from kiosk.hw.splitter import LineSplitter
from kiosk.hw.virtual.device import VirtualDevice


class VirtualBoard(VirtualDevice):
    """Resets when its port is opened, and is deaf while it boots or is unplugged."""

    def __init__(
        self, link: Path, board: int, counts: list[int], boot_seconds: float, pulse_seconds: float
    ) -> None:
        self.board = board
        self.counts = counts  # each input's lifetime count, as saved in EEPROM
        self._boot_seconds = boot_seconds
        self._pulse_seconds = pulse_seconds
        self._bits = 0
        self._trains: list[deque[float]] = [deque() for _ in counts]  # when each pulse will end
        self._report_at = 0.0
        super().__init__(link)

    @property
    def pulsing(self) -> bool:
        """Whether any pulses are still on their way."""
        return any(self._trains)

    def plug(self) -> None:
        if not self.plugged:
            self.power_cycle()  # it is powered through the cable
        super().plug()

    def _obey(self, line: bytes) -> bool:
        """Take the host's outputs from a line, if it is a sound one."""
        raise NotImplementedError

    @property
    def _has_host(self) -> bool:
        return self.plugged and monotonic() < self._heard + SILENCE

    def _pulse(self, index: int, pulses: int) -> None:
        train = self._trains[index]
        start = train[-1] if train else monotonic()
        train.extend(start + (n + 1) * self._pulse_seconds for n in range(pulses))
        self._tick()

    def _reset(self) -> None:
        self._awake_at = monotonic() + self._boot_seconds
        self._lines = LineSplitter()
        self._heard = -math.inf

    def _opened(self) -> None:
        self._reset()

    def _hear(self, data: bytes) -> None:
        if monotonic() >= self._awake_at:
            for line in self._lines.feed(data):
                if self._obey(line):
                    self._heard = monotonic()

    def _tick(self) -> None:
        for index, train in enumerate(self._trains):
            while train and train[0] <= monotonic():
                if train[0] >= self._awake_at:
                    self.counts[index] += 1
                    self._report()
                train.popleft()
        if monotonic() >= self._report_at:
            self._report()

    def _report(self) -> None:
        if monotonic() >= self._awake_at:
            self.send(encode_state(BoardState(self.board, self._bits, tuple(self.counts))))
            self._report_at = monotonic() + HEARTBEAT
