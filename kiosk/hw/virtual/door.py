"""A pretend Uno that runs the door build of the sketch."""

from pathlib import Path

from kiosk.hw.board_wire import DOOR_INPUTS, decode_door_outputs
from kiosk.hw.virtual.board import VirtualBoard


class VirtualDoor(VirtualBoard):
    def __init__(
        self,
        link: Path,
        *,
        board: int = 0x0000D002,
        boot_seconds: float = 0.1,
        pulse_seconds: float = 0.0,
    ) -> None:
        self._accept = 0
        super().__init__(link, board, [0 for _ in DOOR_INPUTS], boot_seconds, pulse_seconds)

    @property
    def open(self) -> list[int]:
        """The inputs that are taking money."""
        accept = self._accept if self._has_host else 0
        return [number for number in DOOR_INPUTS if accept >> (number - 1) & 1]

    @property
    def accepting(self) -> bool:
        return bool(self.open)

    def insert(self, pulses: int = 1, number: int = 1) -> bool:
        """Pay so many pulses at an input. False if its acceptor refuses."""
        with self._lock:
            if taken := number in self.open:
                self._pulse(number - 1, pulses)
            return taken

    def _obey(self, line: bytes) -> bool:
        if outputs := decode_door_outputs(line):
            self._accept = outputs.accept
        return outputs is not None
