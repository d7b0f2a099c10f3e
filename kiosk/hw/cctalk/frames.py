"""ccTalk frames, with either checksum."""

from binascii import crc_hqx
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum, StrEnum

BAUD = 9600
HOST = 1
LONGEST_FRAME = 260
_OVERHEAD = 5


class Checksum(StrEnum):
    SIMPLE = "simple"
    CRC = "crc"


class Header(IntEnum):
    ACK = 0
    NAK = 5
    COIN_NAME = 184
    MASTER_ENABLE = 228
    READ_EVENTS = 229
    ENABLE_POSITIONS = 231
    SERIAL_NUMBER = 242
    PRODUCT = 244
    CATEGORY = 245
    MAKER = 246
    PING = 254


@dataclass(frozen=True, slots=True)
class BusFrame:
    to: int
    source: int
    header: int
    data: bytes = b""


def encode(frame: BusFrame, checksum: Checksum) -> bytes:
    start = bytes([frame.to, len(frame.data)])
    body = bytes([frame.header]) + frame.data
    if checksum is Checksum.CRC:
        high, low = divmod(crc_hqx(start + body, 0), 256)
        return start + bytes([low]) + body + bytes([high])  # the CRC takes the source's place
    unsealed = start + bytes([frame.source]) + body
    return unsealed + bytes([-sum(unsealed) % 256])


def find_frames(stream: bytes, to: int, source: int, checksum: Checksum) -> Iterator[BusFrame]:
    """Every sound frame between two addresses. With no start marker, any byte may begin one."""
    for start in range(len(stream) - _OVERHEAD + 1):
        if stream[start] == to:
            candidate = stream[start : start + _OVERHEAD + stream[start + 1]]
            frame = BusFrame(to, source, candidate[3], candidate[4:-1])
            if encode(frame, checksum) == candidate:
                yield frame
