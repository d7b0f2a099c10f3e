"""What every protocol looks like to the runner: bytes in, events and bytes out."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Protocol

from kiosk.hw.events import DeviceEvent, Tally


@dataclass(frozen=True, slots=True)
class Wishes:
    """What the cabinet wants of its devices just now."""

    lamps: int = 0
    accepting: bool = False


@dataclass(slots=True)
class Step:
    """What came of one step. The tallies are stored before the bytes are sent."""

    events: list[DeviceEvent] = field(default_factory=list)
    tallies: list[Tally] = field(default_factory=list)
    send: bytes = b""

    def add_tally(self, tally: Tally) -> None:
        """Fold one device's tallies together, so that a backlog costs a single write."""
        if self.tallies and self.tallies[-1].device == tally.device:
            earlier = self.tallies.pop()
            tally = replace(earlier, coins=earlier.coins + tally.coins, position=tally.position)
        self.tallies.append(tally)


class TwinError(Exception):
    """Another live port holds a device with the same identity."""


#: Reserves a device for this port and gives its stored position, or raises `TwinError`.
Enrol = Callable[[str], int | None]


class Driver(Protocol):
    """One conversation with one device, from the opening of its port."""

    @property
    def deadline(self) -> float:
        """When to step again, if no byte arrives and no wish changes."""

    def step(self, data: bytes, wishes: Wishes, now: float) -> Step:
        """Take the bytes that have arrived, which may be none."""
