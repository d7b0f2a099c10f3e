"""What the service menu does with a USB stick. Each errand runs on a thread of its own."""

import errno
import logging
import shutil
import sqlite3
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import NamedTuple, TypeVar

from kiosk.cabinet.backup import usb
from kiosk.cabinet.backup.file import read_backup, whole_file, write_backup
from kiosk.cabinet.backup.restore import WAITING, prepare
from kiosk.cabinet.config.schema import Config
from kiosk.cabinet.money.workbook import write_workbook
from kiosk.errors import UserError
from kiosk.i18n import msg

_log = logging.getLogger(__name__)
_T = TypeVar("_T")

_OFFERED = "restore-offered.zip"
_MOST_LISTED = 6
_LARGEST = 500_000_000  # bytes
_TROUBLES = {
    errno.ENOSPC: msg("The stick is full. Make room on it, or try another."),
    errno.EROFS: msg("The stick is read-only. Slide its lock open, or try another."),
    errno.EACCES: msg("The stick is read-only. Slide its lock open, or try another."),
}
_PULLED = msg("The stick was pulled out, or is faulty. Plug it in, and try again.")


class Offer(NamedTuple):
    """A backup on the stick."""

    path: str  # from the stick's top folder
    written_at: float


class StickErrands:
    """Each gives a future, whose error is a UserError that says what to do."""

    def __init__(
        self, state_dir: Path | None, config_file: Path | None, config: Callable[[], Config]
    ) -> None:
        self._state_dir, self._config_file, self._config = state_dir, config_file, config
        self._one_at_a_time = threading.Lock()
        #: Whether the stick may be pulled out, after the last errand that succeeded.
        self.unmounted = False

    def back_up(self) -> Future[str]:
        """Gives the file's name."""
        return self._write(
            "backup", ".zip", lambda path: write_backup(path, self._books, self._config_file)
        )

    def export(self) -> Future[str]:
        def write(path: Path) -> None:
            with whole_file(path) as draft:
                write_workbook(draft, self._books, self._config().cabinet.name or "")

        return self._write("books", ".xlsx", write)

    def offers(self) -> Future[list[Offer]]:
        """Newest first."""

        def look(stick: Path) -> list[Offer]:
            paths = (
                path for pattern in ("[!.]*.zip", "[!.]*/[!.]*.zip") for path in stick.glob(pattern)
            )
            found = (
                Offer(str(p.relative_to(stick)), p.stat().st_mtime) for p in paths if p.is_file()
            )
            return sorted(found, key=lambda offer: -offer.written_at)[:_MOST_LISTED]

        return self._begin(look)

    def fetch(self, offer: Offer) -> Future[list[str]]:
        """Copy a backup from the stick and check it. Gives what restoring it would change."""

        def fetch(stick: Path) -> list[str]:
            if (stick / offer.path).stat().st_size > _LARGEST:
                raise UserError(msg("{file} is too large to be a backup.", file=offer.path))
            with read_backup(stick / offer.path):  # under its own name, for any complaint
                shutil.copyfile(stick / offer.path, copy := self._books / _OFFERED)
            with prepare(copy, self._books, self._config_file) as restoration:
                return restoration.changes

        return self._begin(fetch)

    def restore_at_next_start(self) -> None:
        """The backup that was last fetched."""
        (self._books / _OFFERED).replace(self._books / WAITING)

    @property
    def _books(self) -> Path:
        if self._state_dir is None:
            raise UserError(msg("This kiosk keeps no books."))
        return self._state_dir

    def _write(self, what: str, suffix: str, write: Callable[[Path], None]) -> Future[str]:
        def errand(stick: Path) -> str:
            write(path := stick / f"cantina-{what}-{time.strftime('%Y-%m-%d-%H%M%S')}{suffix}")
            return path.name

        return self._begin(errand)

    def _begin(self, errand: Callable[[Path], _T]) -> Future[_T]:
        done: Future[_T] = Future()

        def run() -> None:
            try:
                with self._one_at_a_time, usb.mounted_stick(self._config().backups.folder) as stick:
                    result = errand(stick.top)
                self.unmounted = stick.unmounted
            except UserError as error:
                done.set_exception(error)
            except (OSError, sqlite3.Error, ValueError) as error:
                _log.warning("The USB stick failed: %r", error)
                done.set_exception(UserError(_TROUBLES.get(getattr(error, "errno", 0), _PULLED)))
            else:
                done.set_result(result)

        threading.Thread(target=run, name="USB stick", daemon=True).start()
        return done
