"""What devices tell the cabinet, and the book that their coins go into."""

from dataclasses import dataclass, field
from typing import Protocol

from kiosk.hw.controls import Control
from kiosk.hw.tender import MoneyKind, Tender
from kiosk.i18n import joined


@dataclass(frozen=True, slots=True)
class Button:
    """A panel's button went down or came up."""

    port: str
    bit: int
    down: bool


@dataclass(frozen=True, slots=True)
class Tap:
    """A press from a device that never reports a release."""

    port: str
    control: Control


@dataclass(frozen=True, slots=True)
class Fault:
    """Something that the operator should know, in two short sentences."""

    source: str
    cause: str
    cure: str

    @property
    def advice(self) -> str:
        return joined((self.cause, self.cure))


@dataclass(frozen=True, slots=True)
class Status:
    """A device came online, or is offline for the given reason."""

    port: str
    online: bool
    fault: Fault | None = None
    detail: str = field(default="", compare=False)  # what the device says of itself, for doctor


DeviceEvent = Button | Tap | Status | Fault


@dataclass(frozen=True, slots=True)
class Tally:
    """Money taken, with the device's place in its own count: stored together or not at all."""

    device: str  # the same whichever port it is on, such as "panel:00C0FFEE"
    coins: tuple[int, ...] = ()  # values, in the smallest unit of money
    position: int | None = None  # None from a device that keeps no count
    catch_up: bool = False  # the first reading since connecting: taken while the host was away
    kind: MoneyKind = MoneyKind.COIN
    itemised: bool = False  # each value is one real coin, and not a pulse of some larger sum
    unlisted: int = 0  # coins that were kept, but have no value in the configuration
    unexplained: int = 0  # money in a jump of the count, too large to be believed
    #: Seconds within which more pulses belong to the same payment.
    gap: float = field(default=0, compare=False)


class CoinBook(Protocol):
    """Where coins go. Devices call it from their own threads."""

    @property
    def tender(self) -> Tender:
        """Whose coins it counts."""

    @property
    def writable(self) -> bool:
        """False while anything recorded is still waiting for the disk."""

    def position(self, device: str) -> int | None:
        """The last position recorded for a device, or None for a stranger."""

    def record(self, tally: Tally) -> bool:
        """Wait for one try at writing, and say whether the tally is on disk.

        One that is not is kept and written in order once the store works. It counts for
        `position` at once, so a device never records it again.
        """
