"""Finds the serial ports: the one that a device is on, and all that there are."""

import os
import time
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from serial.tools.list_ports import comports
from serial.tools.list_ports_common import ListPortInfo

from kiosk.hw.connection import Connection, PortError
from kiosk.hw.driver import Outputs
from kiosk.hw.events import Fault, Status
from kiosk.hw.protocols import line_settings, new_driver
from kiosk.hw.specs import USB_PORT, DeviceSpec
from kiosk.hw.tender import ANY_TENDER, Tender
from kiosk.i18n import msg

_BY_PATH = Path("/dev/serial/by-path")
_PROBE_WAIT = 8.0

# By USB vendor. Only a guess: any of these chips may sit in front of anything.
_LIKELY_PROTOCOLS = {
    0x2341: "panel",  # Arduino
    0x2A03: "panel",  # Arduino
    0x1A86: "panel",  # CH340, on most clones
    0x0403: "cctalk",  # FTDI
    0x10C4: "cctalk",  # CP210x
    0x067B: "dg600f",  # PL2303
}


@dataclass(frozen=True, slots=True)
class PortInfo:
    """A serial port on this machine."""

    device: str
    description: str
    port: str  # the most stable name to put in the configuration
    protocol: str | None  # guessed from the USB vendor


class Port:
    """A configured port, which may come back under another name."""

    def __init__(self, spec: DeviceSpec) -> None:
        self._spec = spec
        self._adapter: tuple[object, ...] | None = None  # the USB device last found at the path

    def open(self) -> Connection:
        url = self._resolve()
        connection = Connection(self._spec.port, url, *line_settings(self._spec))
        if "://" not in url:
            device = os.path.realpath(url)
            found = (_identity(info) for info in _usb_ports() if info.device == device)
            self._adapter = next(found, None)
        return connection

    def _resolve(self) -> str:
        port = self._spec.port
        if "://" in port:
            return port
        if USB_PORT.fullmatch(port):
            return self._only(_matching(port, _usb_ports()))
        path = os.path.expanduser(port)  # noqa: PTH111 (Path raises for an unknown user)
        if self._adapter and not os.access(path, os.F_OK):
            return self._only([info for info in _usb_ports() if _identity(info) == self._adapter])
        return path

    def _only(self, found: list[ListPortInfo]) -> str:
        if len(found) > 1:
            raise PortError(self._spec.port, _ambiguous)
        if not found:
            raise PortError(self._spec.port)
        return found[0].device


def list_ports() -> list[PortInfo]:
    """The ports that are present, without opening any."""
    present = sorted(_present(), key=lambda info: info.device)
    return [
        PortInfo(
            info.device,
            info.description,
            _stable_name(info, present),
            _LIKELY_PROTOCOLS.get(info.vid or 0),
        )
        for info in present
    ]


def probe(spec: DeviceSpec, tender: Tender = ANY_TENDER) -> Status:
    """Whether a device opens and answers. No coin is let in, and no count is moved on."""
    try:
        with closing(Port(spec).open()) as connection:
            return _first_status(spec, tender, connection)
    except PortError as error:
        return Status(spec.port, False, error.fault)


def _first_status(spec: DeviceSpec, tender: Tender, connection: Connection) -> Status:
    give_up = time.monotonic() + _PROBE_WAIT
    driver = new_driver(spec, lambda counts: [None for _ in counts], tender, time.monotonic())
    data = b""
    while time.monotonic() < give_up:
        step = driver.step(data, Outputs(), time.monotonic())
        faults = (event for event in step.events if isinstance(event, Fault))
        for event in step.events:
            if isinstance(event, Status):
                return replace(event, fault=event.fault or next(faults, None))
        connection.write(step.send)
        data = connection.read()
    erratic = Fault(
        spec.port,
        msg("The device on {port} answers erratically.", port=spec.port),
        msg("Check its wiring."),
    )
    return Status(spec.port, False, erratic)


def _present() -> list[ListPortInfo]:
    try:
        return list(comports())
    except (OSError, TypeError, ValueError):  # pyserial trips on a device unplugged in mid-scan
        return []


def _usb_ports() -> list[ListPortInfo]:
    return [info for info in _present() if info.vid is not None]


def _identity(info: ListPortInfo) -> tuple[object, ...]:
    """A clone has no serial number, so it is known by the socket that it is in."""
    return info.vid, info.pid, info.serial_number or info.location


def _usb_names(info: ListPortInfo) -> list[str]:
    """The `usb:` names that a port answers to, the most exact first."""
    if info.vid is None:
        return []
    model = f"usb:{info.vid:04x}:{info.pid:04x}"
    return [f"{model}:{info.serial_number}", model] if info.serial_number else [model]


def _matching(name: str, present: list[ListPortInfo]) -> list[ListPortInfo]:
    return [info for info in present if name.lower() in map(str.lower, _usb_names(info))]


def _stable_name(info: ListPortInfo, present: list[ListPortInfo]) -> str:
    unique = [name for name in _usb_names(info) if len(_matching(name, present)) == 1]
    sockets = [str(link) for link in _BY_PATH.glob("*") if str(link.resolve()) == info.device]
    return [*unique, *sorted(sockets), info.device][0]


def _ambiguous(port: str) -> Fault:
    return Fault(
        port,
        msg("More than one device matches {port}.", port=port),
        msg("Run cantina doctor, and use a port it lists."),
    )
