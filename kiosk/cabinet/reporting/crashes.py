"""Tells a crash from a power cut: only a crash leaves a report behind."""

import faulthandler
import logging
from pathlib import Path

_log = logging.getLogger(__name__)


def watch_for_crashes(state_dir: Path) -> bool:
    """Report a segmentation fault, or the watchdog's abort. Say whether the last run had one."""
    report = state_dir / "crash.txt"
    try:
        file = report.open("a+", encoding="utf-8", errors="replace")
        file.seek(0)
        earlier = file.read()
        file.truncate(0)
    except OSError:  # a read-only card, on which no refund could be stored either
        return False
    faulthandler.enable(file)  # which keeps the file open
    if earlier:
        _log.error("The kiosk crashed when it last ran.\n%s", earlier)
    return bool(earlier)
