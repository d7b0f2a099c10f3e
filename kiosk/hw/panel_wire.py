"""The two lines of the panel protocol, as `docs/panel-protocol.md` gives them."""

import re
from binascii import crc_hqx
from dataclasses import dataclass

from kiosk.hw.driver import Wishes

BAUD = 115_200
HEARTBEAT = 0.25
SILENCE = 1.0  # after this long, each side takes the other for gone

_REPORT = re.compile(rb"(P1 (?i:([0-9A-F]{8}) ([0-9A-F]{4})) (\d{1,18}))\*(?i:([0-9A-F]{4}))$")
_WISHES = re.compile(rb"(H1 (?i:([0-9A-F]{4})) ([01]))\*(?i:([0-9A-F]{4}))$")


@dataclass(frozen=True, slots=True)
class Report:
    """A board's whole state."""

    board: int
    buttons: int
    pulses: int


def encode_report(report: Report) -> bytes:
    return _seal(b"P1 %08X %04X %d" % (report.board, report.buttons, report.pulses))


def decode_report(line: bytes) -> Report | None:
    fields = _unseal(_REPORT, line)
    return Report(int(fields[0], 16), int(fields[1], 16), int(fields[2])) if fields else None


def encode_wishes(wishes: Wishes) -> bytes:
    return _seal(b"H1 %04X %d" % (wishes.lamps & 0xFFFF, wishes.accepting))


def decode_wishes(line: bytes) -> Wishes | None:
    fields = _unseal(_WISHES, line)
    return Wishes(int(fields[0], 16), fields[1] == b"1") if fields else None


def _seal(text: bytes) -> bytes:
    return b"%s*%04X\n" % (text, crc_hqx(text, 0))


def _unseal(pattern: re.Pattern[bytes], line: bytes) -> list[bytes]:
    """The fields of a sound line, or none. Noise before it, as from a reset, does no harm."""
    found = pattern.search(line)
    if not found:
        return []
    text, *fields, crc = found.groups()
    return fields if crc_hqx(text, 0) == int(crc, 16) else []
