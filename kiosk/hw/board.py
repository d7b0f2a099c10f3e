"""What both builds of the reference board share: the link, and lifetime counts of pulses."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from kiosk.hw.board_wire import BAUD, HEARTBEAT, SILENCE, BoardState, decode_state
from kiosk.hw.driver import DriverStep, Enrol, TwinError, Wishes
from kiosk.hw.events import Fault, Status, Tally
from kiosk.hw.splitter import LineSplitter
from kiosk.hw.tender import MoneyKind

_BOOT = 2.5  # opening the port resets an Uno, and an old bootloader takes two seconds
_LARGEST_JUMP = 400


class PulseWire(NamedTuple):
    """One of a board's pulse inputs."""

    label: str  # as the operator is told of it
    value: int | None
    kind: MoneyKind = MoneyKind.COIN


class BoardDriver(ABC):
    """Credits the difference between each of a board's lifetime counts and the stored one."""

    title: ClassVar[str]

    def __init__(self, port: str, wires: Sequence[PulseWire], enrol: Enrol, now: float) -> None:
        self._port = port
        self._wires = wires
        self._enrol = enrol
        self._lines = LineSplitter()
        self._last: BoardState | None = None  # None while offline
        self._now = now
        self._silent_at = now + _BOOT
        self._heard_noise = False
        self._heard_other_build = False
        self._sent = b""
        self._send_at = now

    @abstractmethod
    def _encode(self, wishes: Wishes) -> bytes:
        """The host's line."""

    @abstractmethod
    def _follow(
        self, before: BoardState | None, state: BoardState | None, step: DriverStep
    ) -> None:
        """Act on all that a line holds besides its counts. None is a board that is offline."""

    @property
    def deadline(self) -> float:
        return min(self._send_at, self._silent_at)

    def step(self, data: bytes, wishes: Wishes, now: float) -> DriverStep:
        step, self._now = DriverStep(), now
        board = self._last.board if self._last else None
        self._listen(data, step)
        # A board takes no coin until its count is stored, which is after the step that met it.
        known = self._last is not None and self._last.board == board
        line = self._encode(Wishes(wishes.lamps, wishes.accepting and known))
        if line != self._sent or now >= self._send_at:
            step.send = self._sent = line
            self._send_at = now + HEARTBEAT
        if self._last and not known:
            self._send_at = now
        return step

    def _listen(self, data: bytes, step: DriverStep) -> None:
        self._heard_noise |= bool(data)
        for state in filter(None, map(decode_state, self._lines.feed(data))):
            self._heard_other_build = len(state.counts) != len(self._wires)
            if self._heard_other_build:
                continue
            self._silent_at = self._now + SILENCE
            self._heard_noise = False
            if self._last is None:
                self._meet(state, step)
            elif state.board == self._last.board:
                self._count(self._last.counts, state, step)
                self._advance(state, step)
            else:
                self._advance(None, step)
                break  # the old board's count is stored before the new one is met
        if self._now >= self._silent_at:
            self._silent_at = math.inf
            self._advance(None, step)
            step.events.append(Status(self._port, False, self._silence()))

    def _meet(self, state: BoardState, step: DriverStep) -> None:
        try:
            stored = self._enrol(_names(state))
        except TwinError:
            cure = "Erase one board's EEPROM and upload the sketch again."
            fault = self._fault("has the same id as another", cure)
            step.events.append(Status(self._port, False, fault))
            return
        step.events.append(Status(self._port, True))
        self._count(stored, state, step)
        self._advance(state, step)

    def _advance(self, state: BoardState | None, step: DriverStep) -> None:
        self._follow(self._last, state, step)
        self._last = state

    def _count(self, stored: Sequence[int | None], state: BoardState, step: DriverStep) -> None:
        first = self._last is None
        inputs = zip(self._wires, _names(state), stored, state.counts, strict=True)
        for wire, name, before, count in inputs:
            # A first reading is recorded even if unchanged: it ends any period lost in a restore.
            if count != before or first:
                pulses = 0 if before is None else max(0, count - before)
                coins, unlisted = self._worth(wire, pulses, step)
                step.add_tally(Tally(name, coins, count, first, wire.kind, unlisted=unlisted))

    def _worth(self, wire: PulseWire, pulses: int, step: DriverStep) -> tuple[tuple[int, ...], int]:
        """The pulses as money, and how many of them have no value."""
        if pulses > _LARGEST_JUMP:
            cause = f"The count on {wire.label} jumped by {pulses} pulses."
            cure = "They were not credited. Check the cash box and the coin wire."
            step.events.append(Fault(self._port, cause, cure))
            return (), 0
        if wire.value is not None:
            return (wire.value,) * pulses, 0
        if pulses:
            cause = f"The {self.title} on {wire.label} counted a coin that has no value."
            cure = "Set pulse_value for it in the configuration."
            step.events.append(Fault(self._port, cause, cure))
        return (), pulses

    def _silence(self) -> Fault:
        if self._heard_other_build:
            cure = "Set DOOR_BOARD in the sketch's wiring.h to match protocol in the configuration."
            return self._fault("runs the other build of the sketch", cure)
        if self._heard_noise:
            cure = f"Check that the board runs the panel sketch, at {BAUD} baud."
            return self._fault("sends only noise", cure)
        cure = "Check the cable, and that the board runs the panel sketch."
        return Fault(self._port, f"No reply from the {self.title} on {self._port}.", cure)

    def _fault(self, what: str, cure: str) -> Fault:
        return Fault(self._port, f"The {self.title} on {self._port} {what}.", cure)


def _names(state: BoardState) -> list[str]:
    """Each input's name in the books. The first is the same in both builds, as its count is."""
    name = f"panel:{state.board:08X}"
    return [name, *(f"{name}/{number}" for number in range(2, len(state.counts) + 1))]
