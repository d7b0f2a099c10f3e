"""Tells a crash from a power cut: only a crash leaves a report behind."""

import faulthandler
import logging
import traceback
from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import Self

_log = logging.getLogger(__name__)
_FILE = "crash.txt"


def last_run_crashed(state_dir: Path) -> bool:
    """Ask before this run's `CrashReport` opens, which empties the file."""
    with suppress(OSError):
        return (state_dir / _FILE).stat().st_size > 0
    return False


class CrashReport:
    """Written by a segmentation fault, the watchdog's abort, or an error that ends the kiosk."""

    def __init__(self, state_dir: Path) -> None:
        self._path = state_dir / _FILE
        earlier = ""
        with suppress(OSError):  # a read-only card, on which no refund could be stored either
            file = self._path.open("a+", encoding="utf-8", errors="replace")
            file.seek(0)
            earlier = file.read()
            file.truncate(0)
            faulthandler.enable(file)  # which keeps the file open
        if earlier:
            _log.error("The kiosk crashed when it last ran.\n%s", earlier)

    def write(self, text: str) -> None:
        with suppress(OSError), self._path.open("a", encoding="utf-8", errors="replace") as file:
            file.write(text)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, at: TracebackType | None) -> None:
        if error:
            self.write("".join(traceback.format_exception(error)))
