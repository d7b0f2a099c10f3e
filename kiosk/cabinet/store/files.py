"""Reads and writes whole store files, and keeps the backups."""

import os
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from kiosk.cabinet.store import generations, schema
from kiosk.errors import UserError

STORE_NAME = "cantina.db"
_MARK, _MARK_TIME = ".original", ".original-time"
_READ_PATIENCE = 10.0  # seconds to wait for another program's write
_MEMORY_DISK = "/dev/shm"  # /tmp may be on the very card that has gone read-only
_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR}
_TEXT_COLUMNS = """
    SELECT tables.name, columns.name
    FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
    WHERE tables.type = 'table' AND columns.type = 'TEXT'
"""


class DamagedError(Exception):
    """The file is not a whole store."""


def is_damage(error: Exception) -> bool:
    """Whether the file itself is at fault, and not the disk's space, permissions or locks."""
    if isinstance(error, OSError):
        return False
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)
    return code & 0xFF in _DAMAGE or code == sqlite3.SQLITE_IOERR_READ


def connect(path: Path, patience: float) -> sqlite3.Connection:
    """Open a file that exists. Even a reader may need to undo a write that a power cut split."""
    uri = f"{path.absolute().as_uri()}?mode=rw"
    return sqlite3.connect(
        uri, uri=True, timeout=patience, isolation_level=None, check_same_thread=False
    )


def load(path: Path, *, foreign: bool = False) -> sqlite3.Connection:
    """A checked copy of a store, in memory, at the version that the file has.

    One that is `foreign` has been off the machine, so any trigger or view in it is refused.
    """
    try:
        try:
            copy = _read(path)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY or not _has_journal(path):
                raise
            copy = _read_elsewhere(path)
        _check_contents(copy)
        if foreign:
            refuse_code(copy)
    except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
        if is_damage(error):
            raise DamagedError(str(error)) from None
        raise UserError(
            f"The store {path} cannot be read: {error}. Check who owns it, and close any other"
            " program that has it open."
        ) from None
    return copy


def load_current(state_dir: Path) -> sqlite3.Connection:
    """As `load`, for a state folder's store. If it never had one, the copy is blank."""
    if (state_dir / STORE_NAME).exists():
        return load(state_dir / STORE_NAME)
    if backups(state_dir) or any(state_dir.glob(f"{STORE_NAME}*")):
        raise DamagedError("it is missing")
    return schema.blank()


def undo_split_write(path: Path) -> None:
    """Use up a journal that a power cut left, which would be played into the file's successor."""
    if _has_journal(path):
        with closing(connect(path, _READ_PATIENCE)) as db:
            schema.version_of(db)


def _journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def _has_journal(path: Path) -> bool:
    return path.exists() and _journal_of(path).exists() and _journal_of(path).stat().st_size > 0


def _read(path: Path, known_as: Path | None = None) -> sqlite3.Connection:
    with closing(connect(path, _READ_PATIENCE)) as db:
        db.execute("BEGIN")
        _check_header(db, path, known_as or path)
        return schema.copy_of(db)


def _read_elsewhere(path: Path) -> sqlite3.Connection:
    """Undo a split write in a copy, because the disk will not let it be undone in place."""
    place = _MEMORY_DISK if os.access(_MEMORY_DISK, os.W_OK) else None
    with tempfile.TemporaryDirectory(dir=place) as folder:
        for part in (path, _journal_of(path)):
            shutil.copyfile(part, Path(folder, part.name))
        return _read(Path(folder, path.name), known_as=path)


def _check_header(db: sqlite3.Connection, path: Path, known_as: Path) -> None:
    version = schema.version_of(db)
    if version < 1 or db.execute("PRAGMA application_id").fetchone() != (schema.APPLICATION_ID,):
        raise DamagedError("it is empty, or not a store")
    if version > len(schema.MIGRATIONS):
        raise UserError(
            f"The store {known_as} is from a newer release (schema version {version}), and was left"
            " untouched. Install that release again, or choose another --state-dir."
        )
    if path.stat().st_size % db.execute("PRAGMA page_size").fetchone()[0]:
        raise DamagedError("it is cut short")


def _check_contents(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise DamagedError("it fails SQLite's integrity check")
    tables = "SELECT name, sql FROM sqlite_master"
    with closing(schema.blank(schema.version_of(db))) as model:
        if not set(model.execute(tables)) <= set(db.execute(tables)):
            raise DamagedError("a table is missing or altered")
    if db.execute("SELECT count(*) FROM cabinet").fetchone() != (1,):
        raise DamagedError("the purse is missing")
    # The integrity check does not look inside text, and garbled text would stop every start.
    for table, column in db.execute(_TEXT_COLUMNS).fetchall():
        try:
            db.execute(f'SELECT group_concat("{column}") FROM "{table}"').fetchone()
        except sqlite3.OperationalError:
            raise DamagedError("some of its text is garbled") from None


def refuse_code(db: sqlite3.Connection) -> None:
    if db.execute("SELECT * FROM sqlite_master WHERE type IN ('trigger', 'view')").fetchone():
        raise DamagedError("it holds more than tables")


def save(db: sqlite3.Connection, path: Path) -> None:
    """Write a whole store so that a power cut leaves either the old file or the new one."""
    draft = path.with_name("draft.tmp")
    draft.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(draft)) as file:
            file.execute("PRAGMA journal_mode = OFF")
            file.execute("PRAGMA synchronous = FULL")
            db.backup(file)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    sync_folder(path.parent)


def sync_folder(path: Path) -> None:
    if sys.platform != "win32":
        folder = os.open(path, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def unused_name(path: Path, now: float) -> Path:
    """The path with the time added, such that nothing else's name even starts like it."""
    names = (f"{path.name}-{generations.stamp(now)}-{number}" for number in count(1))
    return path.with_name(next(name for name in names if not any(path.parent.glob(f"{name}*"))))


def set_aside(path: Path, now: float) -> None:
    """Rename a damaged file, with its journal."""
    name = unused_name(path.with_name(f"{path.name}.damaged"), now).name
    # The journal goes first: left behind, it would be played into the next store.
    for suffix in ("-journal", "-wal", "-shm", ""):
        if (part := path.with_name(path.name + suffix)).exists():
            part.rename(path.with_name(name + suffix))


def backups(state_dir: Path) -> list[generations.Backup]:
    """The backups there are, newest first."""
    return generations.listing(state_dir / "backups", ".db")


def back_up(db: sqlite3.Connection, state_dir: Path, now: float) -> None:
    (folder := state_dir / "backups").mkdir(parents=True, exist_ok=True)
    with generations.another(folder, ".db", now) as path:
        save(db, path)


def mark_as_original(state_dir: Path) -> None:
    """Write down the one thing about a file that no copy keeps: when its inode last changed."""
    (mark := state_dir / _MARK).touch()
    (state_dir / _MARK_TIME).write_text(str(mark.stat().st_ctime_ns), "ascii")


def is_a_copy(state_dir: Path) -> bool | None:
    """Whether the folder has been copied since it was marked. None if it has no mark."""
    with suppress(OSError, ValueError):
        return int((state_dir / _MARK_TIME).read_bytes()) != (state_dir / _MARK).stat().st_ctime_ns
    return None
