"""The ledger's older entries, in a file of their own.

The store is checked at every start, held in memory and backed up whole, so it must stay small. The
archive only grows, and nothing at the cabinet reads it. It is kept twice, in place of backups.
"""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from kiosk.cabinet.store import files

ARCHIVE_NAME = "ledger.db"
#: The store keeps at least this many payments, and as many other entries.
KEPT = 1000
_MOVED_TOGETHER = 250
_PATIENCE = 0.1  # seconds; coins wait meanwhile, and the rows can move later

Row = tuple[Any, ...]

# A restore may give out a number again, but not with the same time.
_TABLE = """
    CREATE TABLE IF NOT EXISTS ledger (
        number INTEGER, time REAL, entry TEXT, device TEXT, kind TEXT,
        value INTEGER, plays INTEGER, reason TEXT, PRIMARY KEY (time, number)
    ) WITHOUT ROWID
"""
_OLDER = "SELECT * FROM ledger WHERE (entry = 'payment') = ? ORDER BY number DESC LIMIT -1 OFFSET ?"


def due(db: sqlite3.Connection) -> list[Row]:
    """The rows to move out of the store, once there are enough to be worth a write."""
    rows = [row for payments in (True, False) for row in db.execute(_OLDER, [payments, KEPT])]
    return rows if len(rows) >= _MOVED_TOGETHER else []


def forget(rows: Sequence[Row], db: sqlite3.Connection) -> None:
    db.executemany("DELETE FROM ledger WHERE number = ?", [row[:1] for row in rows])


def keep(rows: Sequence[Row], state_dir: Path, now: float) -> None:
    """Add rows to both copies. One that is missing or damaged is made again from the other."""
    copies = (state_dir / ARCHIVE_NAME, state_dir / "backups" / ARCHIVE_NAME)
    for path, twin in (copies, copies[::-1]):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            _append(rows, path, twin)
        except sqlite3.Error as error:
            if not files.is_damage(error):
                raise
            files.set_aside(path, now)
            _append(rows, path, twin)


def _append(rows: Sequence[Row], path: Path, twin: Path) -> None:
    if twin.exists() and not (path.exists() and path.stat().st_size):
        _copy(twin, path)
    with closing(sqlite3.connect(path, _PATIENCE)) as db, db:
        db.execute("PRAGMA synchronous = EXTRA")
        db.execute(_TABLE)
        db.executemany("REPLACE INTO ledger VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)


def _copy(twin: Path, path: Path) -> None:
    with closing(files.connect(twin, _PATIENCE)) as db:
        try:
            db.execute("BEGIN")
            db.execute("SELECT * FROM ledger LIMIT 1").fetchall()  # or a backup would wait for ever
        except sqlite3.Error as error:
            if not files.is_damage(error):
                raise
        else:
            files.save(db, path)
