"""The host's side of the reference panel: buttons, lamps and one input of coin pulses."""

from kiosk.hw.board import BoardDriver, PulseWire
from kiosk.hw.board_wire import BoardState, encode_wishes
from kiosk.hw.driver import Enrol, Step, Wishes
from kiosk.hw.events import Button
from kiosk.hw.specs import PanelSpec


class PanelDriver(BoardDriver):
    title = "panel"

    def __init__(self, spec: PanelSpec, enrol: Enrol, now: float) -> None:
        super().__init__(spec.port, [PulseWire(spec.port, spec.pulse_value)], enrol, now)
        self._takes_coins = spec.pulse_value is not None
        self._held = 0  # the buttons whose presses were passed on

    def _encode(self, wishes: Wishes) -> bytes:
        return encode_wishes(Wishes(wishes.lamps, wishes.accepting and self._takes_coins))

    def _follow(self, before: BoardState | None, state: BoardState | None, step: Step) -> None:
        # A button that was already down on connecting is no press.
        held = state.bits & (self._held | ~before.bits) if before and state else 0
        step.events.extend(
            Button(self._port, bit, bool(held >> bit & 1))
            for bit in range(16)
            if (held ^ self._held) >> bit & 1
        )
        self._held = held
