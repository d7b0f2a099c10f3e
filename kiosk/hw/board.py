"""What both builds of the reference board share: the link, and lifetime counts of pulses."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar, NamedTuple

from kiosk.hw.board_wire import BAUD, HEARTBEAT, SILENCE, BoardState, decode_state
from kiosk.hw.driver import DriverStep, Enrol, Outputs, TwinError
from kiosk.hw.events import Fault, Status, Tally
from kiosk.hw.splitter import LineSplitter
from kiosk.hw.tender import MoneyKind
from kiosk.i18n import msg

_BOOT = 2.5  # opening the port resets an Uno, and an old bootloader takes two seconds
_LARGEST_JUMP = 400
_MOST_BOOKED = 2**32  # a real board counts no higher, and the books' sums must not overflow
# The slowest acceptors take 350 ms a pulse. Two coins can follow closely, but not two notes.
_GAPS, _LONGEST_GAP = {MoneyKind.COIN: 0.5}, 1.0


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
    def _encode(self, outputs: Outputs) -> bytes:
        """The host's line."""

    @abstractmethod
    def _follow(
        self, before: BoardState | None, state: BoardState | None, step: DriverStep
    ) -> None:
        """Act on all that a line holds besides its counts. None is a board that is offline."""

    @property
    def deadline(self) -> float:
        return min(self._send_at, self._silent_at)

    def step(self, data: bytes, outputs: Outputs, now: float) -> DriverStep:
        step, self._now = DriverStep(), now
        board = self._last.board if self._last else None
        self._listen(data, step)
        # A board takes no coin until its count is stored, which is after the step that met it.
        known = self._last is not None and self._last.board == board
        line = self._encode(Outputs(outputs.lamps, outputs.accepting and known))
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
            cure = msg("Erase one board's EEPROM and upload the sketch again.")
            fault = self._fault(
                msg(
                    "The {board} on {port} has the same id as another.",
                    board=self.title,
                    port=self._port,
                ),
                cure,
            )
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
                gap = _GAPS.get(wire.kind, _LONGEST_GAP)
                tally = Tally(name, (), count, first, wire.kind, gap=gap)
                step.add_tally(self._valued(tally, wire, pulses, step))

    def _valued(self, tally: Tally, wire: PulseWire, pulses: int, step: DriverStep) -> Tally:
        if wire.value is None:
            if pulses:
                cause = msg(
                    "The {board} on {label} counted a coin that has no value.",
                    board=self.title,
                    label=wire.label,
                )
                cure = msg("Set pulse_value for it in the configuration.")
                step.events.append(Fault(self._port, cause, cure))
            return replace(tally, unlisted=min(pulses, _MOST_BOOKED))
        if pulses > _LARGEST_JUMP:
            cause = msg(
                "The count on {label} jumped by {pulses} pulses.", label=wire.label, pulses=pulses
            )
            cure = msg("They are booked as unexplained. Check the cash box and the coin wire.")
            step.events.append(Fault(self._port, cause, cure))
            return replace(tally, unexplained=min(pulses, _MOST_BOOKED) * wire.value)
        return replace(tally, coins=(wire.value,) * pulses)

    def _silence(self) -> Fault:
        if self._heard_other_build:
            cure = msg(
                "Set DOOR_BOARD in the sketch's wiring.h to match protocol in the configuration."
            )
            return self._fault(
                msg(
                    "The {board} on {port} runs the other build of the sketch.",
                    board=self.title,
                    port=self._port,
                ),
                cure,
            )
        if self._heard_noise:
            cure = msg("Check that the board runs the panel sketch, at {baud} baud.", baud=BAUD)
            return self._fault(
                msg("The {board} on {port} sends only noise.", board=self.title, port=self._port),
                cure,
            )
        cure = msg("Check the cable, and that the board runs the panel sketch.")
        return self._fault(
            msg("No reply from the {title} on {port}.", title=self.title, port=self._port), cure
        )

    def _fault(self, cause: str, cure: str) -> Fault:
        return Fault(self._port, cause, cure)


def _names(state: BoardState) -> list[str]:
    """Each input's name in the books. The first is the same in both builds, as its count is."""
    name = f"panel:{state.board:08X}"
    return [name, *(f"{name}/{number}" for number in range(2, len(state.counts) + 1))]
