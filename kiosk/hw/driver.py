"""What every protocol looks like to the runner: bytes in, events and bytes out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

from kiosk.hw.events import DeviceEvent, Tally


@dataclass(frozen=True, slots=True)
class Outputs:
    """What the cabinet wants of its devices just now."""

    lamps: int = 0
    accepting: bool = False


@dataclass(slots=True)
class DriverStep:
    """What came of one step. The bytes are sent only if the tallies could be stored."""

    events: list[DeviceEvent] = field(default_factory=list)
    tallies: list[Tally] = field(default_factory=list)
    send: bytes = b""

    def add_tally(self, tally: Tally) -> None:
        """Fold one device's tallies together, so that a backlog costs a single write."""
        for index, earlier in enumerate(self.tallies):
            if earlier.device == tally.device:
                self.tallies[index] = replace(
                    earlier,
                    coins=earlier.coins + tally.coins,
                    position=tally.position,
                    unlisted=earlier.unlisted + tally.unlisted,
                    unexplained=earlier.unexplained + tally.unexplained,
                )
                return
        self.tallies.append(tally)


class TwinError(Exception):
    """Another live port holds a device with the same identity."""


#: Takes the names of a device's counts, of which the first is its own. It reserves the device for
#: this port and gives each count's stored position, or raises `TwinError`.
Enrol = Callable[[Sequence[str]], list[int | None]]


class Driver(Protocol):
    """One conversation with one device, from the opening of its port."""

    @property
    def deadline(self) -> float:
        """When to step again, if no byte arrives and no output changes."""

    def step(self, data: bytes, outputs: Outputs, now: float) -> DriverStep:
        """Take the bytes that have arrived, which may be none."""
