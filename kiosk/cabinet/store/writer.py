"""The one thread that touches the store. Changes land in the order they were asked for."""

import logging
import sqlite3
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from typing import TypeVar

from kiosk.cabinet.store.disk import DISK_CURE, Change, Disk
from kiosk.cabinet.store.files import DamagedError
from kiosk.hw.events import Fault

_log = logging.getLogger(__name__)
_T = TypeVar("_T")
_RETRY_SECONDS = 0.5


def replacing(table: str, rows: Sequence[tuple[object, ...]]) -> Change:
    """The change that leaves a table holding just these rows."""

    def replace_all(db: sqlite3.Connection) -> None:
        db.execute(f"DELETE FROM {table}")
        for row in rows:
            db.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)

    return replace_all


class DeclinedError(Exception):
    """Raised by a change that finds it should not be made."""


def _nothing(db: sqlite3.Connection) -> None:
    """No change at all, which still proves that the store can be written."""


@dataclass(frozen=True, slots=True)
class _Write:
    change: Change = _nothing
    then: Change = _nothing

    def __call__(self, db: sqlite3.Connection) -> None:
        self.change(db)
        db.execute("UPDATE cabinet SET writes = writes + 1")


class Writer:
    """Owns the copy in memory, which only ever holds what is safely on the disk, if any."""

    def __init__(
        self, db: sqlite3.Connection, disk: Disk | None, report: Callable[[Fault], None]
    ) -> None:
        self._db, self._disk, self._report = db, disk, report
        self._tasks: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._backlog: deque[_Write] = deque()
        self._changed_since_backup = False
        self._closing = threading.Lock()
        self._closed = False
        self._thread = threading.Thread(target=self._run, name="store", daemon=True)

    @property
    def writable(self) -> bool:
        return not self._backlog

    def start(self) -> None:
        self._thread.start()

    def submit(self, change: Change, then: Change = _nothing, *, keep: bool = True) -> Future[bool]:
        """Say, after one try, whether the change was written. `then` runs once it has been.

        A change that fails waits its turn until the store works again, unless `keep` is false.
        """
        with self._closing:
            if not self._closed:
                return self._ask(lambda: self._write(_Write(change, then), keep))
        too_late: Future[bool] = Future()
        too_late.set_result(False)
        return too_late

    def read(self, query: Callable[[sqlite3.Connection], _T]) -> Future[_T]:
        """Run a query once everything asked for so far has been tried."""
        return self._ask(lambda: query(self._db))

    def settle(self) -> None:
        """Wait for everything asked for so far, a retry of what failed, and any backup due."""
        self._ask(self._chores).result()
        self._ask(self._chores).result()  # one write may have asked for another

    def back_up(self, db: sqlite3.Connection) -> None:
        """Make a backup without waiting for one to fall due. For use as a change's `then`."""
        if self._disk and self._changed_since_backup:
            self._changed_since_backup = False
            self._disk.back_up(db)

    def close(self) -> None:
        with self._closing:
            self._closed = True
            self._tasks.put(None)
        self._thread.join()

    def _ask(self, work: Callable[[], _T]) -> Future[_T]:
        future: Future[_T] = Future()

        def task() -> None:
            try:
                future.set_result(work())
            except Exception as error:
                _log.exception("The store met a bug")
                future.set_exception(error)

        if self._closed:
            raise RuntimeError("The store is closed.")
        future.set_running_or_notify_cancel()
        self._tasks.put(task)
        return future

    def _run(self) -> None:
        chores_at = time.monotonic() + _RETRY_SECONDS
        while True:
            try:
                if (task := self._tasks.get(timeout=_RETRY_SECONDS)) is None:
                    break
                task()
            except Empty:
                pass
            if time.monotonic() >= chores_at:
                self._chores()
                chores_at = time.monotonic() + _RETRY_SECONDS
        self._retry()
        self.back_up(self._db)
        self._db.close()

    def _write(self, write: _Write, keep: bool) -> bool:
        if not self._backlog:
            if not self._rehearse(write):
                return False
            if self._commit(write):
                return True
        if keep or not self._backlog:
            self._backlog.append(write if keep else _Write())
        return False

    def _chores(self) -> None:
        self._retry()
        if self._disk and self._disk.backup_is_due:
            self.back_up(self._db)

    def _retry(self) -> None:
        while self._backlog:
            if self._rehearse(self._backlog[0]) and not self._commit(self._backlog[0]):
                return
            self._backlog.popleft()

    def _rehearse(self, write: _Write) -> bool:
        """Try a change and undo it, so that a bug in it is never taken for a fault of the disk."""
        self._db.execute("BEGIN")
        try:
            write(self._db)
        except DeclinedError:
            return False
        except Exception:
            _log.exception("A change to the store was dropped")
            return False
        finally:
            self._db.rollback()
        return True

    def _commit(self, write: _Write) -> bool:
        try:
            if self._disk:
                self._disk.commit(write, self._db)
        except (OSError, sqlite3.Error, DamagedError) as error:
            if not self._backlog:
                self._report(Fault("store", f"The store cannot be written: {error}.", DISK_CURE))
            return False
        write(self._db)
        self._changed_since_backup = True
        write.then(self._db)
        return True
