"""Whether the machine's clock can be believed."""

import ctypes
import sys
import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from kiosk.hw.events import Fault
from kiosk.i18n import msg

_EARLIEST = datetime(2024, 1, 1, tzinfo=UTC).timestamp()  # older than any release
_LARGEST_ZONE_SECONDS = 15 * 3600  # a hardware clock may keep local time
_KERNEL_IS_SYNCHRONISED = range(5)  # what adjtimex(2) returns, short of TIME_ERROR

_CURE = msg("The cabinet stays open. Give it network time, or a clock with a battery.")
NEVER_SET = Fault("clock", msg("The clock has not been set, so the hours are ignored."), _CURE)
UNCONFIRMED = Fault(
    "clock", msg("Nothing has confirmed the time, so the hours are ignored."), _CURE
)


def follow_time_zone() -> None:
    """The C library reads the machine's time zone once, unless it is asked to look again."""
    if sys.platform != "win32":
        time.tzset()


def is_plausible(now: float) -> bool:
    return now >= _EARLIEST


def doubt_about(now: float, root: Path = Path("/")) -> Fault | None:
    """Why this may not be the time, if there is a reason.

    A PC, a Mac or a virtual machine keeps time while it is off. A board such as a Raspberry Pi
    carries on from when it was last running, with a date that looks right.
    """
    if not is_plausible(now):
        return NEVER_SET
    is_board = (root / "sys/firmware/devicetree/base/model").exists()
    if is_board and not (_has_network_time(root) or _hardware_clock_agrees(now, root)):
        return UNCONFIRMED
    return None


def _has_network_time(root: Path) -> bool:
    return (root / "run/systemd/timesync/synchronized").exists() or _kernel_is_synchronised()


def _kernel_is_synchronised() -> bool:
    """As chrony and ntpd report it. A request that is all zeros only asks."""
    return ctypes.CDLL(None).adjtimex(ctypes.create_string_buffer(512)) in _KERNEL_IS_SYNCHRONISED


def _hardware_clock_agrees(now: float, root: Path) -> bool:
    """One with no battery starts again from 1970."""
    for reading in root.glob("sys/class/rtc/*/since_epoch"):
        with suppress(OSError, ValueError):
            if abs(int(reading.read_text()) - now) < _LARGEST_ZONE_SECONDS:
                return True
    return False
