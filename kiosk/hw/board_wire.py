"""The lines of the panel protocol, as `docs/panel-protocol.md` gives them."""

import re
from binascii import crc_hqx
from dataclasses import dataclass

from kiosk.hw.driver import Outputs

BAUD = 115_200
HEARTBEAT = 0.25
SILENCE = 1.0  # after this long, each side takes the other for gone
DOOR_INPUTS = (1, 2, 3)


def _pattern(fields: bytes) -> re.Pattern[bytes]:
    return re.compile(rb"(%s)\*(?i:([0-9A-F]{4}))$" % fields)


_P1 = _pattern(rb"P1 (?i:([0-9A-F]{8}) ([0-9A-F]{4})) (\d{1,18})")
_H1 = _pattern(rb"H1 (?i:([0-9A-F]{4})) ([01])")
_P2 = _pattern(rb"P2 (?i:([0-9A-F]{8})) ([0-7])" + rb" (\d{1,18})" * len(DOOR_INPUTS))
_H2 = _pattern(rb"H2 ([0-7])" + rb" (\d{3})" * len(DOOR_INPUTS))


@dataclass(frozen=True, slots=True)
class BoardState:
    """All that a board has to say. A panel has one count, and a door board three."""

    board: int
    bits: int  # a panel's buttons that are down, or a door board's inputs that are stuck
    counts: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class DoorOutputs:
    """What the host wants of a door board."""

    accept: int = 0  # a bit for each input
    widths: tuple[int, ...] = ()  # of each input's pulses, in milliseconds


def encode_state(state: BoardState) -> bytes:
    form = b"P1 %08X %04X %d" if len(state.counts) == 1 else b"P2 %08X %d %d %d %d"
    return _seal(form % (state.board, state.bits, *state.counts))


def decode_state(line: bytes) -> BoardState | None:
    if not (fields := _unseal(_P1, line) or _unseal(_P2, line)):
        return None
    board, bits, *counts = fields
    return BoardState(int(board, 16), int(bits, 16), tuple(map(int, counts)))


def encode_outputs(outputs: Outputs) -> bytes:
    return _seal(b"H1 %04X %d" % (outputs.lamps & 0xFFFF, outputs.accepting))


def decode_outputs(line: bytes) -> Outputs | None:
    fields = _unseal(_H1, line)
    return Outputs(int(fields[0], 16), fields[1] == b"1") if fields else None


def encode_door_outputs(outputs: DoorOutputs) -> bytes:
    return _seal(b"H2 %d %03d %03d %03d" % (outputs.accept, *outputs.widths))


def decode_door_outputs(line: bytes) -> DoorOutputs | None:
    fields = _unseal(_H2, line)
    return DoorOutputs(int(fields[0]), tuple(map(int, fields[1:]))) if fields else None


def _seal(text: bytes) -> bytes:
    return b"%s*%04X\n" % (text, crc_hqx(text, 0))


def _unseal(pattern: re.Pattern[bytes], line: bytes) -> list[bytes]:
    """The fields of a sound line, or none. Noise before it, as from a reset, does no harm."""
    found = pattern.search(line)
    if not found:
        return []
    text, *fields, crc = found.groups()
    return fields if crc_hqx(text, 0) == int(crc, 16) else []
