"""The host's side of the reference panel: buttons, lamps and one input of coin pulses."""

import math

from kiosk.hw.board import BoardDriver, PulseWire
from kiosk.hw.board_wire import BoardState, encode_outputs
from kiosk.hw.driver import DriverStep, Enrol, Outputs
from kiosk.hw.events import Button, Fault
from kiosk.hw.specs import PanelSpec
from kiosk.i18n import msg

_BITS = range(16)
_JAMMED_AFTER = 30


class PanelDriver(BoardDriver):
    title = msg("panel")

    def __init__(self, spec: PanelSpec, enrol: Enrol, now: float) -> None:
        super().__init__(spec.port, [PulseWire(spec.port, spec.pulse_value)], enrol, now)
        self._takes_coins = spec.pulse_value is not None
        self._held = 0  # the buttons whose presses were passed on
        self._jammed_at = math.inf

    def _encode(self, outputs: Outputs) -> bytes:
        return encode_outputs(Outputs(outputs.lamps, outputs.accepting and self._takes_coins))

    def _follow(
        self, before: BoardState | None, state: BoardState | None, step: DriverStep
    ) -> None:
        # A button that was already down on connecting is no press.
        held = state.bits & (self._held | ~before.bits) if before and state else 0
        step.events.extend(
            Button(self._port, bit, bool(held >> bit & 1))
            for bit in _BITS
            if (held ^ self._held) >> bit & 1
        )
        self._held = held
        if before is None:
            self._jammed_at = self._now + _JAMMED_AFTER
        elif state and self._now >= self._jammed_at:
            self._jammed_at = math.inf
            self._report_jams(state.bits & ~held, step)

    def _report_jams(self, unseen: int, step: DriverStep) -> None:
        """The cabinet never hears of a button that has been down since connecting."""
        cure = msg("Free the switch, or check its wires.")
        step.events.extend(
            Fault(self._port, msg("Panel bit {bit} is jammed.", bit=bit), cure)
            for bit in _BITS
            if unseen >> bit & 1
        )
