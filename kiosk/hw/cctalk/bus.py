"""One question at a time on the shared wire, through echoes, noise and late replies."""

from collections.abc import Container, Generator
from typing import TypeVar

from kiosk.hw.cctalk.frames import (
    HOST,
    LONGEST_FRAME,
    BusFrame,
    Checksum,
    Header,
    encode,
    find_frames,
)

_REPLY_WAIT = 0.3
_BYTE_GAP = 0.1  # a reply that is still coming in gets a little longer,
_LONGEST_WAIT = 1.0  # but endless noise does not
_TRIES = 3

_Result = TypeVar("_Result")
#: Part of a conversation. It yields the time by which to resume it; new bytes resume it sooner.
Talk = Generator[float, None, _Result]


class SilenceError(Exception):
    """Nothing answers at the address."""


class Bus:
    """The host's end of the wire to one address."""

    def __init__(self, address: int, checksums: list[Checksum]) -> None:
        self._address = address
        self._checksums = checksums
        self._checksum = checksums[0]
        self._heard = b""
        self._unsent = b""
        self._heard_at = 0.0
        self.now = 0.0

    def hear(self, data: bytes, now: float) -> None:
        self._heard = (self._heard + data)[-4 * LONGEST_FRAME :]
        self._heard_at = now if data else self._heard_at
        self.now = now

    def take_unsent(self) -> bytes:
        unsent, self._unsent = self._unsent, b""
        return unsent

    def find(self) -> Talk[None]:
        """Call the device in each checksum by turns, and keep the one that it answers."""
        yield from self._ping(self._checksums * 2)

    def ask(
        self, header: Header, data: bytes = b"", *, sizes: Container[int], tries: int = _TRIES
    ) -> Talk[bytes | None]:
        """The reply's data, or None if the device is there but will not answer this."""
        for _ in range(tries):
            if reply := (yield from self._exchange(header, data, sizes)):
                return reply.data if reply.header == Header.ACK else None
            # Replies do not name their question, but they come in order: once a ping is
            # answered, no late reply is left to be taken for the next question's.
            yield from self._ping([self._checksum] * _TRIES)
        return None

    def _ping(self, checksums: list[Checksum]) -> Talk[None]:
        for checksum in checksums:
            self._checksum = checksum
            if (yield from self._exchange(Header.PING, b"", [0])):
                return
        raise SilenceError

    def _exchange(
        self, header: Header, data: bytes, sizes: Container[int]
    ) -> Talk[BusFrame | None]:
        self._heard = b""
        self._unsent += encode(BusFrame(self._address, HOST, header, data), self._checksum)
        asked_at = self.now
        while self.now < (give_up := self._give_up(asked_at)):
            yield give_up
            # Our own echo is addressed to the device, so it is never found here.
            for frame in find_frames(self._heard, HOST, self._address, self._checksum):
                if frame.header == Header.NAK or (
                    frame.header == Header.ACK and len(frame.data) in sizes
                ):
                    return frame
        return None

    def _give_up(self, asked_at: float) -> float:
        return min(
            max(asked_at + _REPLY_WAIT, self._heard_at + _BYTE_GAP), asked_at + _LONGEST_WAIT
        )
