"""The host's side of the door board: three inputs of pulses, for coins, notes and cards."""

from kiosk.hw.board import BoardDriver, PulseWire
from kiosk.hw.board_wire import DOOR_INPUTS, BoardState, DoorOutputs, encode_door_outputs
from kiosk.hw.driver import DriverStep, Enrol, Outputs
from kiosk.hw.specs import USUAL_PULSE_MS, DoorSpec
from kiosk.i18n import msg


class DoorDriver(BoardDriver):
    title = msg("door board")

    def __init__(self, spec: DoorSpec, enrol: Enrol, now: float) -> None:
        super().__init__(spec.port, [_wire(spec, number) for number in DOOR_INPUTS], enrol, now)
        self._in_use = sum(_bit(number) for number in spec.inputs)
        self._widths = tuple(
            spec.inputs[number].pulse_ms if number in spec.inputs else USUAL_PULSE_MS
            for number in DOOR_INPUTS
        )

    def _encode(self, outputs: Outputs) -> bytes:
        return encode_door_outputs(
            DoorOutputs(self._in_use if outputs.accepting else 0, self._widths)
        )

    def _follow(
        self, before: BoardState | None, state: BoardState | None, step: DriverStep
    ) -> None:
        stuck = state.bits & ~(before.bits if before else 0) if state else 0
        cure = msg(
            "It takes no money until it is freed. Check the wire, and NO or NC at both ends."
        )
        step.events.extend(
            self._fault(
                msg(
                    "The door board on {port} has a stuck pulse wire at input {number}.",
                    port=self._port,
                    number=number,
                ),
                cure,
            )
            for number in DOOR_INPUTS
            if stuck & self._in_use & _bit(number)
        )


def _bit(number: int) -> int:
    return 1 << (number - 1)


def _wire(spec: DoorSpec, number: int) -> PulseWire:
    label, used = (
        msg("{port} (input {number})", port=spec.port, number=number),
        spec.inputs.get(number),
    )
    return PulseWire(label, used.pulse_value, used.kind) if used else PulseWire(label, None)
