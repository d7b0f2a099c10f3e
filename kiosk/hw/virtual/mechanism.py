"""The workings of a pretend ccTalk acceptor, with no port and no clock."""

import math
from collections import deque
from collections.abc import Sequence

from kiosk.hw.cctalk.coins import BUFFER_SIZE, EMPTY, BufferEntry
from kiosk.hw.cctalk.frames import (
    HOST,
    LONGEST_FRAME,
    BusFrame,
    Checksum,
    Header,
    encode,
    find_frames,
)

COIN_NAMES = ("US025A", "US100A", "US010A", "US005A")
_WATCHDOG = 1.0  # unpolled for this long, it refuses coins
_INHIBITED = 2


class Mechanism:
    """Answers the host, and keeps the last five events until it loses power."""

    def __init__(
        self,
        *,
        names: Sequence[str] = COIN_NAMES,
        serial: int = 12345678,
        address: int = 2,
        checksum: Checksum = Checksum.SIMPLE,
        echo: bool = True,
    ) -> None:
        self._names = dict(enumerate(names, start=1))
        self._serial = serial
        self._address = address
        self._checksum = checksum
        self._echo = echo
        self.reset()

    def reset(self) -> None:
        self.counter = 0
        self._events = deque([EMPTY] * BUFFER_SIZE, maxlen=BUFFER_SIZE)
        self._mask = 0
        self._master = False
        self._polled = -math.inf
        self._heard = b""

    def accepting(self, now: float) -> bool:
        return self._master and self._mask != 0 and now < self._polled + _WATCHDOG

    @property
    def enabled(self) -> dict[int, str]:
        """The names of the coins that the host has let in, by position."""
        return {at: name for at, name in self._names.items() if self._mask >> (at - 1) & 1}

    def insert(self, position: int, now: float) -> bool:
        taken = self.accepting(now) and bool(self._mask >> (position - 1) & 1)
        self.log(BufferEntry(position, 1) if taken else BufferEntry(0, _INHIBITED))
        return taken

    def log(self, event: BufferEntry) -> None:
        self._events.appendleft(event)
        self.counter = self.counter % 255 + 1

    def hear(self, data: bytes, now: float) -> bytes:
        """What the host gets back for these bytes."""
        self._heard = (self._heard + data)[-LONGEST_FRAME:]
        back = data if self._echo else b""
        for request in list(find_frames(self._heard, self._address, HOST, self._checksum)):
            self._heard = b""
            if (answer := self.answer(request, now)) is not None:
                back += encode(BusFrame(HOST, self._address, Header.ACK, answer), self._checksum)
        return back

    def answer(self, request: BusFrame, now: float) -> bytes | None:
        """The reply's data, or None for a command that it does not know."""
        argument = int.from_bytes(request.data, "little")
        match request.header:
            case Header.ENABLE_POSITIONS:
                self._mask = argument
                return b""
            case Header.MASTER_ENABLE:
                self._master = bool(argument & 1)
                return b""
            case Header.READ_EVENTS:
                self._polled = now
                return bytes([self.counter]) + b"".join(map(bytes, self._events))
        answers: dict[int, bytes] = {
            Header.PING: b"",
            Header.CATEGORY: b"Coin Acceptor",
            Header.MAKER: b"Cantina",
            Header.PRODUCT: b"Virtual",
            Header.SERIAL_NUMBER: self._serial.to_bytes(3, "little"),
            Header.COIN_NAME: self._names.get(argument, "......").encode(),
        }
        return answers.get(request.header)
