"""Keeps whole backups in `backups.folder`, on a thread of its own, so that play never waits."""

import os
import sqlite3
import threading
import time
from pathlib import Path
from typing import Self

from kiosk.cabinet.backup.file import write_backup
from kiosk.cabinet.reporting.faults import Faults
from kiosk.cabinet.store import generations
from kiosk.cabinet.store.files import STORE_NAME
from kiosk.errors import UserError
from kiosk.hw.events import Fault
from kiosk.i18n import msg

_SOURCE = "backups"
_LOOK_SECONDS = 5
_BACKUP_SECONDS = 900
_GOODBYE_SECONDS = 10  # the longest that a slow or lost disk can hold up a stop
_MOUNTS = ("/mnt", "/media", "/run/media", "/Volumes")


class SecondSet:
    def __init__(
        self, folder: Path, state_dir: Path, config_file: Path | None, faults: Faults
    ) -> None:
        self._folder, self._state_dir, self._config_file = folder, state_dir, config_file
        self._faults, self._stopping = faults, threading.Event()
        self._copied: int | None = None  # when the store had last been written
        self._due = 0.0
        self._thread = threading.Thread(target=self._run, name=_SOURCE, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._stopping.set()
        self._thread.join(_GOODBYE_SECONDS)

    def _run(self) -> None:
        self._tend()
        while not self._stopping.wait(_LOOK_SECONDS):
            self._tend()
        self._due = 0
        self._tend()

    def _tend(self) -> None:
        try:
            self._find_folder()
            written = (self._state_dir / STORE_NAME).stat().st_mtime_ns
            if written != self._copied and time.monotonic() >= self._due:
                self._due = time.monotonic() + _BACKUP_SECONDS  # so a full disk is not thrashed
                with generations.another(self._folder, ".zip", time.time()) as path:
                    write_backup(path, self._state_dir, self._config_file)
                self._copied = written
                self._faults.clear(_SOURCE)
        except (OSError, UserError, sqlite3.Error) as error:
            why = getattr(error, "strerror", None) or str(error).rstrip(".")
            cause = msg("No backup can be kept in {folder}: {why}.", folder=self._folder, why=why)
            self._faults.report_lasting(
                Fault(
                    _SOURCE, cause, msg("Plug its disk in, and see that it has room. Play goes on.")
                )
            )

    def _find_folder(self) -> None:
        """Under an empty mount point, the copies would lie on the very card that they insure."""
        folder = self._folder
        try:
            on_a_mount = any(map(folder.is_relative_to, _MOUNTS))
            if on_a_mount and not any(map(os.path.ismount, (folder, *folder.parents[:-1]))):
                raise OSError(msg("nothing is mounted there"))
            folder.mkdir(exist_ok=True)
        except OSError:
            self._copied, self._due = None, 0  # one is due as soon as it is back
            raise
