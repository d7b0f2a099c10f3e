"""Which driver, which line settings and how much patience each kind of device needs."""

from typing import NamedTuple

from kiosk.hw import board_wire
from kiosk.hw.cctalk import frames
from kiosk.hw.cctalk.acceptor import CcTalkDriver
from kiosk.hw.dg600f import Dg600fDriver
from kiosk.hw.door import DoorDriver
from kiosk.hw.driver import Driver, Enrol
from kiosk.hw.lines import LinesDriver
from kiosk.hw.panel import PanelDriver
from kiosk.hw.specs import CcTalkSpec, DeviceSpec, Dg600fSpec, DoorSpec, LinesSpec, PanelSpec
from kiosk.hw.tender import MoneyKind, Tender


def new_driver(spec: DeviceSpec, enrol: Enrol, tender: Tender, now: float) -> Driver:
    """A driver for a port that has just been opened."""
    match spec:
        case PanelSpec():
            return PanelDriver(spec, enrol, now)
        case DoorSpec():
            return DoorDriver(spec, enrol, now)
        case CcTalkSpec():
            return CcTalkDriver(spec, enrol, tender, now)
        case Dg600fSpec():
            return Dg600fDriver(spec, now)
        case LinesSpec():
            return LinesDriver(spec, now)


def line_settings(spec: DeviceSpec) -> tuple[int, str]:
    """The baud rate, and the parity as pyserial spells it."""
    match spec:
        case PanelSpec() | DoorSpec():
            return board_wire.BAUD, "N"
        case CcTalkSpec():
            return frames.BAUD, "N"
        case Dg600fSpec():
            return spec.baud, "E"
        case LinesSpec():
            return spec.baud, "N"


class LastCall(NamedTuple):
    """How many seconds a stop waits for money that is on its way."""

    first: float = 0.4  # for any to show, once the slot is shut
    gap: float = 0.4  # for more, after some has
    longest: float = 6.0


# The slowest acceptors take 350 ms a pulse, which is 140 s for $100 in quarters.
_PULSES = LastCall(first=0.6, gap=1.0, longest=150.0)
_STACKING = 3.0  # a note is stacked, and a card approved, before its first pulse


def last_call(spec: DeviceSpec) -> LastCall:
    match spec:
        case DoorSpec() if any(each.kind is not MoneyKind.COIN for each in spec.inputs.values()):
            return _PULSES._replace(first=_STACKING)
        case PanelSpec() | DoorSpec():
            return _PULSES
    return LastCall()
