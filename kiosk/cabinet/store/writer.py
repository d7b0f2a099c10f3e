"""The one thread that touches the store. Changes that are waiting together share a commit."""

import logging
import sqlite3
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from itertools import count
from typing import TypeVar

from kiosk.cabinet.store import archive
from kiosk.cabinet.store.changes import Change, Replacement, Write, join, nothing, stage
from kiosk.cabinet.store.disk import DISK_CURE, Disk
from kiosk.cabinet.store.files import DamagedError
from kiosk.hw.events import Fault
from kiosk.i18n import msg

_log = logging.getLogger(__name__)
_T = TypeVar("_T")
_CHORE_SECONDS = 0.5


def replacing(table: str, rows: Sequence[tuple[object, ...]]) -> Change:
    """The change that leaves a table holding just these rows. Of several, the last is enough."""
    return Replacement(table, rows)


class Writer:
    """Owns the copy in memory, which only ever holds what is safely on the disk, if any."""

    def __init__(
        self,
        db: sqlite3.Connection,
        disk: Disk | None,
        report: Callable[[Fault], None],
        on_commit: Callable[[], None] = lambda: None,
    ) -> None:
        self._db, self._disk, self._report, self._on_commit = db, disk, report, on_commit
        self._asked = threading.Condition()  # guards the next four
        self._tickets = count()
        self._writes: list[Write] = []
        self._reads: deque[tuple[int, Callable[[], None]]] = deque()
        self._closed = False
        self._backlog: list[Write] = []  # tried once, and waiting for the disk to work again
        self._changed_since_backup = False
        self._thread = threading.Thread(target=self._run, name="store", daemon=True)

    @property
    def writable(self) -> bool:
        return not self._backlog

    def start(self) -> None:
        self._thread.start()

    def submit(
        self,
        change: Change,
        then: Change = nothing,
        *,
        keep: bool = True,
        urgent: bool = False,
        key: str | None = None,
    ) -> Future[bool]:
        """Say, after one try, whether the change was written. `then` runs once it has been.

        A change that fails waits its turn until the store works again, unless `keep` is false.
        Changes land in order, except that an `urgent` one is always in the next commit, however
        long the queue. One with a `key` takes the place of any with that key that is still waiting.
        """
        if isinstance(change, Replacement) and then is nothing:
            key = key or change.table
        with self._asked:
            write = Write(change, then, keep, urgent, key, next(self._tickets))
            write.written.set_running_or_notify_cancel()
            if self._closed:
                write.answer(False)
            else:
                join(self._writes, write)
                self._asked.notify()
        return write.written

    def read(self, query: Callable[[sqlite3.Connection], _T]) -> Future[_T]:
        """Run a query once everything asked for so far has been tried."""
        future: Future[_T] = Future()
        future.set_running_or_notify_cancel()

        def task() -> None:
            try:
                future.set_result(query(self._db))
            except Exception as error:
                _log.exception("The store met a bug")
                future.set_exception(error)

        with self._asked:
            if self._closed:
                raise RuntimeError("The store is closed.")
            self._reads.append((next(self._tickets), task))
            self._asked.notify()
        return future

    def settle(self) -> None:
        """Wait for everything asked for so far, a retry of what failed, and any backup due."""
        for _ in range(2):  # one write may have asked for another
            self.read(lambda _: self._chores()).result()

    def back_up(self, db: sqlite3.Connection) -> None:
        """Make a backup without waiting for one to fall due. For use as a change's `then`."""
        if self._disk and self._changed_since_backup:
            self._changed_since_backup = False
            self._disk.back_up(db)

    def back_up_soon(self) -> None:
        """Within half a second, and after whoever is waiting has been answered."""
        if self._disk:
            self._disk.bring_backup_forward()

    def close(self) -> None:
        with self._asked:
            self._closed = True
            self._asked.notify()
        self._thread.join()

    def _run(self) -> None:
        chores_at = time.monotonic() + _CHORE_SECONDS
        while task := self._next_task():
            task()
            if time.monotonic() >= chores_at:
                self._chores()
                chores_at = time.monotonic() + _CHORE_SECONDS
        self._retry()
        self.back_up(self._db)
        self._db.close()
        if self._disk:
            self._disk.close()

    def _next_task(self) -> Callable[[], None] | None:
        """What to do next, or None once the store is closed and nothing is waiting."""
        with self._asked:
            self._asked.wait_for(
                lambda: self._writes or self._reads or self._closed, _CHORE_SECONDS
            )
            if self._reads:
                ticket = self._reads[0][0]
                if not any(write.urgent or write.ticket < ticket for write in self._writes):
                    return self._reads.popleft()[1]
            elif self._closed and not self._writes:
                return None
            writes, self._writes = self._writes, []
        return partial(self._write, writes)

    def _write(self, writes: list[Write]) -> None:
        left = None if self._backlog else self._commit(writes)
        if left is None:
            self._hold(writes)
        else:
            with self._asked:
                self._writes[:0] = left

    def _hold(self, writes: list[Write]) -> None:
        """Keep what could not be written. An empty write will do to find out when it can be."""
        backlog = list(self._backlog)  # a copy: other threads must never find it empty meanwhile
        for write in writes:
            if write.keep:
                join(backlog, Write(write.change, write.then, urgent=write.urgent, key=write.key))
        self._backlog = backlog or [Write()]
        for write in writes:
            write.answer(False)

    def _chores(self) -> None:
        self._retry()
        if self._disk and self._disk.is_missing and not self._backlog:
            self._write([Write()])
        if self._disk and self._disk.backup_is_due and self._changed_since_backup:
            if not self._backlog and (rows := self._disk.move_to_archive(self._db)):
                self._write([Write(partial(archive.forget, rows))])
            self.back_up(self._db)

    def _retry(self) -> None:
        if not self._backlog:
            return
        most: int | None = 1  # one is enough to learn that the disk is still out of order
        while self._backlog:
            if (left := self._commit(self._backlog[:most])) is None:
                return
            self._backlog, most = left + (self._backlog[most:] if most else []), None
        _log.info("The store is being written again.")

    def _commit(self, writes: list[Write]) -> list[Write] | None:
        """Write what fits in one commit. Gives the rest, or None if the disk failed."""
        if not writes:
            return []
        tried = stage(self._db, writes)
        batch = [write for write, works in tried.items() if works]
        if batch and not self._reaches_disk(batch):
            self._db.rollback()
            return None
        self._db.commit()
        for write, works in tried.items():
            if works:
                self._follow_up(write)
            write.answer(works)
        self._on_commit()
        return [write for write in writes if write not in tried]

    def _reaches_disk(self, batch: list[Write]) -> bool:
        def change(db: sqlite3.Connection) -> None:
            for write in batch:
                write.change(db)
            _count_commit(db)

        _count_commit(self._db)
        try:
            if self._disk:
                self._disk.commit(change, self._db)
        except (OSError, sqlite3.Error, DamagedError) as error:
            if not self._backlog:
                self._report(
                    Fault("store", msg("The store cannot be written: {why}.", why=error), DISK_CURE)
                )
            return False
        return True

    def _follow_up(self, write: Write) -> None:
        self._changed_since_backup = True
        try:
            write.then(self._db)
        except Exception:
            _log.exception("The store met a bug")


def _count_commit(db: sqlite3.Connection) -> None:
    db.execute("UPDATE cabinet SET writes = writes + 1")
