"""One question at a time on the shared wire, through echoes, noise and late replies."""

from collections.abc import Container, Generator, Sequence
from itertools import cycle
from typing import TypeVar

from kiosk.hw.cctalk.frames import HOST, LONGEST_FRAME, Checksum, Frame, Header, encode, find_frames

_REPLY_WAIT = 0.3
_TRIES = 3

_Result = TypeVar("_Result")
#: Part of a conversation. It yields the time by which to resume it; new bytes resume it sooner.
Talk = Generator[float, None, _Result]


class SilenceError(Exception):
    """Nothing answers at the address."""


class Bus:
    """The host's end of the wire to one address."""

    def __init__(self, address: int, checksums: Sequence[Checksum]) -> None:
        self._address = address
        self._checksums = cycle(checksums)
        self._checksum = checksums[0]
        self._heard = b""
        self._unsent = b""
        self.now = 0.0

    def hear(self, data: bytes, now: float) -> None:
        self._heard = (self._heard + data)[-4 * LONGEST_FRAME :]
        self.now = now

    def take_unsent(self) -> bytes:
        unsent, self._unsent = self._unsent, b""
        return unsent

    def find(self) -> Talk[None]:
        """Call the device in each checksum by turns, and keep the one that it answers."""
        for _ in range(_TRIES + 1):
            self._checksum = next(self._checksums)
            if (yield from self._exchange(Header.PING, b"", [0])):
                return
        raise SilenceError

    def ask(
        self, header: Header, data: bytes = b"", *, sizes: Container[int], tries: int = _TRIES
    ) -> Talk[bytes | None]:
        """The reply's data, or None if the device is there but will not answer this."""
        for _ in range(tries):
            if reply := (yield from self._exchange(header, data, sizes)):
                return reply.data if reply.header == Header.ACK else None
            # Replies do not name their question, but they come in order: once a ping is
            # answered, no late reply is left to be taken for the next question's.
            yield from self._ping()
        return None

    def _ping(self) -> Talk[None]:
        for _ in range(_TRIES):
            if (yield from self._exchange(Header.PING, b"", [0])):
                return
        raise SilenceError

    def _exchange(self, header: Header, data: bytes, sizes: Container[int]) -> Talk[Frame | None]:
        self._heard = b""
        self._unsent += encode(Frame(self._address, HOST, header, data), self._checksum)
        give_up = self.now + _REPLY_WAIT
        while self.now < give_up:
            yield give_up
            # Our own echo is addressed to the device, so it is never found here.
            for frame in find_frames(self._heard, HOST, self._address, self._checksum):
                if frame.header == Header.NAK or (
                    frame.header == Header.ACK and len(frame.data) in sizes
                ):
                    return frame
        return None
