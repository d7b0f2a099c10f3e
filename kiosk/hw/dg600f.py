"""The DG600F in serial mode: it sends each coin's value once, and hears nothing."""

import math

from kiosk.hw.driver import DriverStep, Outputs
from kiosk.hw.events import Fault, Status, Tally
from kiosk.hw.specs import Dg600fSpec
from kiosk.i18n import msg

_MARK = 0xAA
_VALUES = range(1, 101)
_FRAME_GAP = 0.5


def encode_coin(value: int, frame_format: int) -> bytes:
    """What the acceptor sends for a coin. A format's number is also its length."""
    return bytes([value] if frame_format == 1 else [_MARK, value, _MARK ^ value][:frame_format])


class Dg600fDriver:
    """Slides along the stream a byte at a time, so that noise cannot hide the next frame."""

    def __init__(self, spec: Dg600fSpec, now: float) -> None:
        self._spec = spec
        self._frames = {encode_coin(value, spec.format): value for value in _VALUES}
        self._partial = b""
        self._told: set[Status | Fault] = set()
        self.deadline = now

    def step(self, data: bytes, outputs: Outputs, now: float) -> DriverStep:
        step = DriverStep()
        self._tell_once(Status(self._spec.port, True), step)  # silence says nothing of its health
        for byte in data:
            self._partial += bytes([byte])
            if self._partial in self._frames:
                self._credit(self._frames[self._partial], step)
                self._partial = b""
            elif len(self._partial) == self._spec.format:
                self._drop(1, step)
        if data:
            self.deadline = now + _FRAME_GAP
        elif now >= self.deadline:
            # Or a stray mark would wait for ever to make a coin of the next stray byte.
            self._drop(len(self._partial), step)
            self.deadline = math.inf
        return step

    def _credit(self, value: int, step: DriverStep) -> None:
        port = self._spec.port
        name = f"dg600f:{port}"
        if value in self._spec.coins:
            step.add_tally(Tally(name, (self._spec.coins[value],), itemised=True))
            return
        step.add_tally(Tally(name, itemised=True, unlisted=1))
        cause = msg(
            "The acceptor on {port} sent coin {value}, which has no value.", port=port, value=value
        )
        cure = msg(
            "List it under coins in the configuration. The audit counts such coins as unlisted."
        )
        step.events.append(Fault(port, cause, cure))

    def _drop(self, count: int, step: DriverStep) -> None:
        dropped, self._partial = self._partial[:count], self._partial[count:]
        if dropped.strip(b"\x00\xff"):  # switching the power makes those two
            port = self._spec.port
            cause = msg("The acceptor on {port} sent something that is not a coin.", port=port)
            cure = msg(
                "Check that its settings A2 and A4 match baud and format in the configuration."
            )
            self._tell_once(Fault(port, cause, cure), step)

    def _tell_once(self, event: Status | Fault, step: DriverStep) -> None:
        if event not in self._told:
            self._told.add(event)
            step.events.append(event)
