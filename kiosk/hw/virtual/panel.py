"""A pretend Uno that runs the panel build of the sketch."""

from pathlib import Path

from kiosk.hw.board_wire import decode_outputs
from kiosk.hw.controls import PANEL_BITS, Control
from kiosk.hw.driver import Outputs
from kiosk.hw.virtual.board import VirtualBoard


class VirtualPanel(VirtualBoard):
    def __init__(
        self,
        link: Path,
        *,
        board: int = 0x00C0FFEE,
        pulses: int = 0,
        boot_seconds: float = 0.1,
        pulse_seconds: float = 0.0,
    ) -> None:
        self._outputs = Outputs()
        super().__init__(link, board, [pulses], boot_seconds, pulse_seconds)

    @property
    def pulses(self) -> int:
        return self.counts[0]

    @property
    def lamps(self) -> int:
        return self._outputs.lamps if self._has_host else 0

    @property
    def accepting(self) -> bool:
        return self._has_host and self._outputs.accepting

    def hold(self, control: Control) -> None:
        with self._lock:
            self._bits |= 1 << PANEL_BITS[control]
            self._report()

    def release(self, control: Control) -> None:
        with self._lock:
            self._bits &= ~(1 << PANEL_BITS[control])
            self._report()

    def press(self, control: Control) -> None:
        self.hold(control)
        self.release(control)

    def insert(self, pulses: int = 1) -> bool:
        """Drop in a coin worth so many pulses. False if it falls through to the return."""
        with self._lock:
            if taken := self.accepting:
                self._pulse(0, pulses)
            return taken

    def _obey(self, line: bytes) -> bool:
        if outputs := decode_outputs(line):
            self._outputs = outputs
        return outputs is not None
