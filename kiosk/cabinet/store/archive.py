"""The ledger's older entries, in a file of their own.

The store is checked at every start, held in memory and backed up whole, so it must stay small. The
archive only grows, and nothing at the cabinet reads it. It is kept twice, in place of backups.
"""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import chain
from pathlib import Path
from typing import Any

from kiosk.cabinet.store import files

ARCHIVE_NAME = "ledger.db"
#: The store keeps at least this many payments, and as many other entries.
KEPT = 1000
_MOVED_TOGETHER = 250
_PATIENCE = 0.1  # seconds; coins wait meanwhile, and the rows can move later
_READING_PATIENCE = 10.0

Row = tuple[Any, ...]

# A restore may give out a number again, but not with the same time.
_TABLE = """
    CREATE TABLE IF NOT EXISTS ledger (
        number INTEGER, time REAL, entry TEXT, device TEXT, kind TEXT,
        value INTEGER, plays INTEGER, reason TEXT, PRIMARY KEY (time, number)
    ) WITHOUT ROWID
"""
_OLDER = "SELECT * FROM ledger WHERE (entry = 'payment') = ? ORDER BY number DESC LIMIT -1 OFFSET ?"
_NEWEST = "SELECT * FROM ledger WHERE (entry = 'payment') = ? ORDER BY number DESC LIMIT ?"
_COLUMNS, _MARKS = "number, time, entry, device, kind, value, plays, reason", ", ".join("?" * 8)
# Numbers change when ledgers are united, so a row is known by its time and its source.
_ONLY = """
    SELECT * FROM {} AS a WHERE NOT EXISTS (
        SELECT * FROM {} AS b WHERE (a.time, a.entry, a.device) IS (b.time, b.entry, b.device)
    )
"""


def due(db: sqlite3.Connection) -> list[Row]:
    """The rows to move out of the store, once there are enough to be worth a write."""
    rows = [row for payments in (True, False) for row in db.execute(_OLDER, [payments, KEPT])]
    return rows if len(rows) >= _MOVED_TOGETHER else []


def forget(rows: Sequence[Row], db: sqlite3.Connection) -> None:
    db.executemany("DELETE FROM ledger WHERE number = ?", [row[:1] for row in rows])


def copies(state_dir: Path) -> tuple[Path, Path]:
    return state_dir / ARCHIVE_NAME, state_dir / "backups" / ARCHIVE_NAME


def copy(state_dir: Path, to: Path) -> Path | None:
    """A whole copy, from whichever of the two is sound, if either is."""
    for path in filter(Path.exists, copies(state_dir)):
        try:
            _copy(path, to, _READING_PATIENCE)
            check(to)
        except (sqlite3.Error, files.DamagedError) as error:
            if not files.is_damage(error):
                raise
        else:
            return to
    return None


def check(path: Path) -> None:
    with closing(sqlite3.connect(path)) as db:
        files.refuse_code(db)
        db.execute(f"SELECT {_COLUMNS} FROM ledger LIMIT 1")
        if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise files.DamagedError("it fails SQLite's integrity check")


def all_rows(db: sqlite3.Connection, older: Path | None) -> Iterator[Row]:
    """An archive's rows and then its store's, each once."""
    latest = db.execute("SELECT * FROM ledger ORDER BY number").fetchall()
    if older:
        moving = {row[:2] for row in latest}
        with closing(sqlite3.connect(older)) as file:
            rows = file.execute(f"SELECT {_COLUMNS} FROM ledger")
            yield from (row for row in rows if row[:2] not in moving)
    yield from latest


def unite(
    to: Path,
    db: sqlite3.Connection,
    older: Path | None,
    other_db: sqlite3.Connection,
    other_older: Path | None,
) -> list[Row]:
    """Share two ledgers' rows, each once, between `db` and a new archive.

    If each has rows that the other lacks, give the other's.
    """
    with closing(sqlite3.connect(to)) as file:
        file.execute(_TABLE)
        for name, rows in {
            "ours": all_rows(db, older),
            "theirs": all_rows(other_db, other_older),
        }.items():
            file.execute(f"CREATE TEMP TABLE {name} ({_COLUMNS})")
            file.executemany(f"INSERT INTO {name} VALUES ({_MARKS})", rows)
            file.execute(f"CREATE INDEX temp.{name}_by_time ON {name} (time)")
        only_ours, only_theirs = _ONLY.format("ours", "theirs"), _ONLY.format("theirs", "ours")
        apart = file.execute(f"{only_ours} AND entry != 'free_play'").fetchone()
        missed = file.execute(only_theirs).fetchall() if apart else []
        united = chain(file.execute(only_ours), file.execute("SELECT * FROM theirs"))
        file.executemany(
            f"INSERT INTO ledger VALUES ({_MARKS})",
            ((n, *row[1:]) for n, row in enumerate(united, 1)),
        )
        db.execute("DELETE FROM ledger")
        for payments in (True, False):
            latest = file.execute(_NEWEST, [payments, KEPT]).fetchall()
            db.executemany(f"INSERT INTO ledger VALUES ({_MARKS})", latest)
            file.executemany(
                "DELETE FROM ledger WHERE (number, time) = (?, ?)", [row[:2] for row in latest]
            )
        file.commit()
    return missed


def keep(rows: Sequence[Row], state_dir: Path, now: float) -> None:
    """Add rows to both copies. One that is missing or damaged is made again from the other."""
    for path, twin in (copies(state_dir), copies(state_dir)[::-1]):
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
        _copy(twin, path, _PATIENCE)
    with closing(sqlite3.connect(path, _PATIENCE)) as db, db:
        db.execute("PRAGMA synchronous = EXTRA")
        db.execute(_TABLE)
        db.executemany(f"REPLACE INTO ledger VALUES ({_MARKS})", rows)


def _copy(twin: Path, path: Path, patience: float) -> None:
    with closing(files.connect(twin, patience)) as db:
        try:
            db.execute("BEGIN")
            db.execute("SELECT * FROM ledger LIMIT 1").fetchall()  # or a backup would wait for ever
        except sqlite3.Error as error:
            if not files.is_damage(error):
                raise
        else:
            files.save(db, path)
