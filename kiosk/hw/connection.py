"""An open serial port, and what to tell the operator when it cannot be had."""

import errno
import sys
from collections.abc import Callable
from contextlib import suppress

import serial

from kiosk.hw.events import Fault
from kiosk.i18n import msg

if sys.platform == "win32":
    _PORT_ERRORS: tuple[type[Exception], ...] = (OSError, ValueError)
else:
    import termios

    _PORT_ERRORS = (OSError, ValueError, termios.error)

_READ_WAIT = 0.25
_WRITE_WAIT = 0.5


def _busy(port: str) -> Fault:
    return Fault(
        port,
        msg("Another program is using {port}.", port=port),
        msg("Stop it: another kiosk, a serial monitor, ModemManager."),
    )


def _denied(port: str) -> Fault:
    return Fault(
        port,
        msg("No permission to open {port}.", port=port),
        msg("Add this user to the dialout group, then log in again."),
    )


def _gone(port: str) -> Fault:
    return Fault(
        port,
        msg("Nothing is plugged in at {port}.", port=port),
        msg("Check the cable, or run cantina doctor to list the ports."),
    )


def _unfit(port: str) -> Fault:
    return Fault(
        port,
        msg("{port} cannot be opened as a serial port.", port=port),
        msg("Check port in the configuration."),
    )


def _silent(port: str) -> Fault:
    return Fault(
        port,
        msg("No reply from {port}.", port=port),
        msg("Check that the serial server is running."),
    )


_REASONS = {
    errno.EACCES: _denied,
    errno.EPERM: _denied,
    errno.EBUSY: _busy,
    errno.EAGAIN: _busy,
    errno.ENOENT: _gone,
    errno.ENODEV: _gone,
    errno.ENXIO: _gone,
    errno.EIO: _gone,
}


class PortError(Exception):
    """A port cannot be opened, or has gone."""

    def __init__(self, port: str, reason: Callable[[str], Fault] = _gone) -> None:
        self.fault = reason(port)
        super().__init__(self.fault.cause)


class Connection:
    """A port held exclusively. Whatever goes wrong with it is a `PortError`."""

    def __init__(self, port: str, url: str, baud: int, parity: str) -> None:
        self._port = port
        try:
            self._serial = _open(url, baud, parity)
        except _PORT_ERRORS as error:
            raise PortError(port, _reason(error)) from error
        _hold_dtr(self._serial)

    def read(self) -> bytes:
        """Whatever has arrived, as soon as anything has; or nothing, after a short wait."""
        try:
            data = self._serial.read(1)
        except _PORT_ERRORS as error:
            raise PortError(self._port) from error
        with suppress(*_PORT_ERRORS):  # that byte may be a coin, so the next read tells of the loss
            data += self._serial.read(self._serial.in_waiting) if data else b""
        return data

    def write(self, data: bytes) -> None:
        try:
            if data:
                self._serial.write(data)
        except _PORT_ERRORS as error:
            raise PortError(self._port) from error

    def interrupt(self) -> None:
        """End another thread's `read` now, on the kinds of port that can."""
        if hasattr(self._serial, "cancel_read"):
            self._serial.cancel_read()

    def close(self) -> None:
        with suppress(*_PORT_ERRORS):
            self._serial.close()


def _open(url: str, baud: int, parity: str) -> serial.Serial:
    write_wait = None if url.lower().startswith("rfc2217:") else _WRITE_WAIT  # it allows none
    try:
        return serial.serial_for_url(
            url, baud, parity=parity, timeout=_READ_WAIT, write_timeout=write_wait, exclusive=True
        )
    except _PORT_ERRORS as error:
        if parity != serial.PARITY_NONE and error.args[:1] == (errno.EINVAL,):
            return _open(url, baud, serial.PARITY_NONE)  # a pseudo-terminal has no parity
        raise


def _reason(error: Exception) -> Callable[[str], Fault]:
    if sys.platform == "win32":  # pyserial keeps only the text there, and "denied" means in use
        return _busy if "PermissionError" in str(error) else _gone
    if isinstance(error.__context__, ConnectionError | TimeoutError):
        return _silent
    return _REASONS.get(getattr(error, "errno", 0), _unfit)


def _hold_dtr(port: serial.Serial) -> None:
    """Leave DTR up on closing, so that a restart does not reset an Uno in mid-coin."""
    if sys.platform != "win32":
        with suppress(*_PORT_ERRORS):  # a URL has no terminal behind it
            settings = termios.tcgetattr(port.fileno())
            settings[2] &= ~termios.HUPCL
            termios.tcsetattr(port.fileno(), termios.TCSANOW, settings)
