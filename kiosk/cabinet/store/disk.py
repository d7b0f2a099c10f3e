"""The store's file: opening it after whatever has happened, and keeping it up with memory."""

import json
import os
import sqlite3
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import astuple
from datetime import datetime
from pathlib import Path

from kiosk.cabinet.store import archive, files, lock, schema
from kiosk.cabinet.store.changes import Change
from kiosk.hw.events import Fault
from kiosk.i18n import dated, joined, msg

_WRITE_PATIENCE = 2.0  # seconds to wait for another program's write
_READER_PATIENCE_MS = 150  # enough for `cantina audit`; a slower reader is left behind
_OLD_FILES_HELD = 16
_BACKUP_SECONDS = 300

DISK_CURE = msg("Free some space on the disk, and check that it is not read-only.")


class Disk:
    """The file in a state folder. Whenever it is lost or damaged, memory replaces it."""

    def __init__(
        self, state_dir: Path, clock: Callable[[], float], report: Callable[[Fault], None]
    ) -> None:
        self._state_dir = state_dir
        self._path = state_dir / files.STORE_NAME
        self._clock = clock
        self._report = report
        self._backed_up_at: float | None = None
        self._damaged: list[Path] = []
        self._behind = False
        self._mark: bool | None = False  # whether the folder is a copy, or None if it has no mark
        self._before_upgrade: sqlite3.Connection | None = None
        self._left_to_readers: deque[ExitStack] = deque()

    def open(self) -> sqlite3.Connection:
        """The store, in memory. Its file is mended by the first commit, which may be retried."""
        try:
            db = files.load_current(self._state_dir)
        except files.DamagedError as damage:
            db = self._restore(str(damage))
        if schema.version_of(db) < len(schema.MIGRATIONS):
            self._before_upgrade = schema.copy_of(db)
            schema.migrate(db)
            self._behind = True
        self._mark = files.is_a_copy(self._state_dir)
        if self._mark:  # perhaps of an older folder, which a device's count will show
            db.execute(f"UPDATE devices SET restored = {schema.IN_DOUBT}")
        self._behind |= self.is_missing or bool(self._mark)
        return db

    def close(self) -> None:
        while self._left_to_readers:
            self._left_to_readers.pop().close()

    @property
    def is_missing(self) -> bool:
        return not os.access(self._path, os.F_OK)

    def commit(self, change: Change, db: sqlite3.Connection) -> None:
        """Make the change in the file. `db` has made it already, in a transaction still open."""
        lock.renew(self._state_dir)
        if not self._behind:
            try:
                return self._transact(change, db)
            except Exception as error:
                # The change works on the copy in memory, so what is not the disk's fault is damage.
                if not (self.is_missing or files.is_damage(error)):
                    raise
                cause = msg(
                    "The store was damaged ({why}), and is written again from memory.", why=error
                )
                if self.is_missing:
                    cause = msg("The store was removed, and is written again from memory.")
                self._report(Fault("store", cause, msg("Nothing is missing. Check the disk.")))
                self._damaged, self._behind, self._backed_up_at = [self._path], True, None
        return self._rewrite(db)

    @property
    def backup_is_due(self) -> bool:
        last = self._backed_up_at
        return last is None or not 0 <= self._clock() - last < _BACKUP_SECONDS

    def bring_backup_forward(self) -> None:
        self._backed_up_at = None

    def back_up(self, db: sqlite3.Connection) -> None:
        self._backed_up_at = self._clock()
        try:
            lock.renew(self._state_dir)
            files.back_up(db, self._state_dir, self._backed_up_at)
            if self._mark is not False:
                files.mark_as_original(self._state_dir)
                self._mark = False
        except (OSError, sqlite3.Error) as error:
            self._report(
                Fault("store", msg("No backup could be made: {why}.", why=error), DISK_CURE)
            )

    def move_to_archive(self, db: sqlite3.Connection) -> list[archive.Row]:
        """Copy the ledger's older rows to the archive, and give those that are safely there."""
        try:
            if rows := archive.due(db):
                archive.keep(rows, self._state_dir, self._clock())
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                return []  # it is being read, as for a backup
            self._report(
                Fault("store", msg("The ledger cannot be archived: {why}.", why=error), DISK_CURE)
            )
            return []
        return rows

    def _transact(self, change: Change, db: sqlite3.Connection) -> None:
        # A fresh connection each time notices a file that was removed, or a disk that came back.
        with ExitStack() as opened:
            file = opened.enter_context(closing(files.connect(self._path, _WRITE_PATIENCE)))
            file.execute("PRAGMA journal_mode = TRUNCATE")
            file.execute("PRAGMA synchronous = FULL")
            file.execute("BEGIN IMMEDIATE")
            # A commit that reported failure may have landed all the same. It must not land twice.
            (writes,) = db.execute("SELECT writes FROM cabinet").fetchone()
            if file.execute("SELECT writes FROM cabinet").fetchall() != [(writes - 1,)]:
                raise files.DamagedError("it is not as this kiosk left it")
            change(file)
            if _commits(file):
                return
            # A reader has paused in mid-query. It keeps the old file, and a new one takes the name.
            # Our write lock on the old file stops it from taking the new one's journal for its own.
            file.execute("ROLLBACK")
            file.execute("BEGIN IMMEDIATE")
            self._replace(db)
            self._left_to_readers.append(opened.pop_all())
        if len(self._left_to_readers) > _OLD_FILES_HELD:
            self._left_to_readers.popleft().close()

    def _rewrite(self, db: sqlite3.Connection) -> None:
        self._state_dir.mkdir(parents=True, exist_ok=True)
        if old := self._before_upgrade:
            # A copy that the earlier release can open, which no later backup displaces.
            files.save(old, self._path.with_name(f"{self._path.name}.v{schema.version_of(old)}"))
            old.close()
            self._before_upgrade = None
        while self._damaged:
            files.set_aside(self._damaged[-1], self._clock())
            self._damaged.pop()
        files.undo_split_write(self._path)
        self._replace(db)
        self._behind = False

    def _replace(self, db: sqlite3.Connection) -> None:
        with closing(schema.in_memory()) as changed:
            changed.deserialize(db.serialize())  # a backup would refuse an open transaction
            files.save(changed, self._path)

    def _restore(self, damage: str) -> sqlite3.Connection:
        self._damaged, self._behind = [self._path], True
        for backup in files.backups(self._state_dir):
            try:
                db = files.load(backup.path)
            except files.DamagedError:
                self._damaged.append(backup.path)
                continue
            start, end = local_time(backup.made_at), local_time(self._clock())
            self._note(
                db,
                damage,
                msg(
                    "A backup was restored; the books from {start} to {end} are missing.",
                    start=start,
                    end=end,
                ),
            )
            return db
        db = schema.blank()
        self._note(
            db,
            damage,
            msg(
                "No backup could be read, so all the books before {time} are missing.",
                time=local_time(self._clock()),
            ),
        )
        return db

    def _note(self, db: sqlite3.Connection, damage: str, loss: str) -> None:
        notice = Fault(
            "store",
            joined((msg("The store was damaged ({why}).", why=damage), loss)),
            msg(
                "Check the disk and count the cash box. Damaged files are kept in {folder}.",
                folder=self._state_dir,
            ),
        )
        db.execute("UPDATE cabinet SET notice = ?", [json.dumps(astuple(notice))])
        db.execute("UPDATE devices SET restored = 1")


def _commits(file: sqlite3.Connection) -> bool:
    """Commit, unless a reader is in the way."""
    file.execute(f"PRAGMA busy_timeout = {_READER_PATIENCE_MS}")
    try:
        file.execute("COMMIT")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True


def local_time(moment: float) -> str:
    """A moment as the operator's notices write it."""
    return dated(datetime.fromtimestamp(moment), "%H:%M")
