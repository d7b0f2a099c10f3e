"""Which driver and which line settings each kind of device needs."""

from kiosk.hw import panel_wire
from kiosk.hw.cctalk import frames
from kiosk.hw.cctalk.acceptor import CcTalkDriver
from kiosk.hw.dg600f import Dg600fDriver
from kiosk.hw.driver import Driver, Enrol
from kiosk.hw.lines import LinesDriver
from kiosk.hw.panel import PanelDriver
from kiosk.hw.specs import CcTalkSpec, DeviceSpec, Dg600fSpec, LinesSpec, PanelSpec


def new_driver(spec: DeviceSpec, enrol: Enrol, now: float) -> Driver:
    """A driver for a port that has just been opened."""
    match spec:
        case PanelSpec():
            return PanelDriver(spec, enrol, now)
        case CcTalkSpec():
            return CcTalkDriver(spec, enrol, now)
        case Dg600fSpec():
            return Dg600fDriver(spec, now)
        case LinesSpec():
            return LinesDriver(spec, now)


def line_settings(spec: DeviceSpec) -> tuple[int, str]:
    """The baud rate, and the parity as pyserial spells it."""
    match spec:
        case PanelSpec():
            return panel_wire.BAUD, "N"
        case CcTalkSpec():
            return frames.BAUD, "N"
        case Dg600fSpec():
            return spec.baud, "E"
        case LinesSpec():
            return spec.baud, "N"
