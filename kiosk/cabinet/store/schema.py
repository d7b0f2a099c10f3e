"""The store's tables, and how an older store is brought up to date.

Money and games are counted by the day, and the ledger's older entries move to the archive. A store
therefore stays small enough, however busy the cabinet, to check whole at every start and to keep a
copy in memory.
"""

import sqlite3
from pathlib import Path

#: Marks a SQLite file as ours: "CANT".
APPLICATION_ID = 0x43414E54
#: `devices.restored` is 1 after damage, and this when the books may be any age.
IN_DOUBT = 2

_VERSION_1 = f"""
PRAGMA application_id = {APPLICATION_ID};

CREATE TABLE cabinet (
    writes INTEGER NOT NULL,
    banked INTEGER NOT NULL CHECK (banked >= 0),
    money INTEGER NOT NULL CHECK (money >= 0),
    offers TEXT NOT NULL CHECK (json_valid(offers)),
    currency TEXT NOT NULL CHECK (json_valid(currency)),
    notice TEXT CHECK (notice IS NULL OR json_valid(notice))
);
INSERT INTO cabinet VALUES (0, 0, 0, '[]', '{{}}', NULL);

CREATE TABLE devices (
    device TEXT PRIMARY KEY,
    position INTEGER NOT NULL,
    restored INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;

CREATE TABLE takings (
    day TEXT,
    device TEXT,
    coins INTEGER NOT NULL DEFAULT 0,
    money_in INTEGER NOT NULL DEFAULT 0,
    money_recovered INTEGER NOT NULL DEFAULT 0,
    money_tested INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (day, device)
) WITHOUT ROWID;

CREATE TABLE plays (
    day TEXT PRIMARY KEY,
    plays_bought INTEGER NOT NULL DEFAULT 0,
    service_plays INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;

CREATE TABLE games (
    day TEXT,
    game TEXT,
    games_started INTEGER NOT NULL DEFAULT 0,
    games_finished INTEGER NOT NULL DEFAULT 0,
    games_abandoned INTEGER NOT NULL DEFAULT 0,
    games_failed INTEGER NOT NULL DEFAULT 0,
    plays_spent INTEGER NOT NULL DEFAULT 0,
    plays_refunded INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (day, game)
) WITHOUT ROWID;

CREATE TABLE records (
    id INTEGER PRIMARY KEY,
    started_at REAL NOT NULL,
    game TEXT NOT NULL,
    version INTEGER NOT NULL,
    setup TEXT NOT NULL CHECK (json_valid(setup)),
    paid INTEGER NOT NULL,
    failed_resumes INTEGER NOT NULL DEFAULT 0,
    outcome TEXT,
    note TEXT
);

CREATE TABLE moves (
    record INTEGER,
    number INTEGER,
    move TEXT NOT NULL,
    PRIMARY KEY (record, number)
) WITHOUT ROWID;

CREATE TABLE settings (
    layer TEXT,
    key TEXT,
    value TEXT NOT NULL CHECK (json_valid(value)),
    replaces TEXT,
    PRIMARY KEY (layer, key)
) WITHOUT ROWID;

CREATE TABLE scores (
    id INTEGER PRIMARY KEY,
    day TEXT NOT NULL,
    game TEXT NOT NULL,
    initials TEXT NOT NULL,
    points INTEGER NOT NULL
);

CREATE TABLE faults (
    source TEXT NOT NULL,
    cause TEXT NOT NULL,
    cure TEXT NOT NULL,
    first_at REAL NOT NULL,
    last_at REAL NOT NULL,
    count INTEGER NOT NULL
);
"""


def _script(version: int) -> str:
    parts = sorted(Path(__file__).with_name("migrations").glob(f"{version}-*.sql"))
    return "".join(part.read_text(encoding="utf-8") for part in parts)


#: Script N takes a store from version N to N + 1. Add to the end; never edit a released one.
MIGRATIONS = [_VERSION_1, _script(2), _script(3), _script(4), _script(5)]


def version_of(db: sqlite3.Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    return version


def migrate(db: sqlite3.Connection, target: int | None = None) -> None:
    """Bring a store up to the target version, or else the newest, in one transaction."""
    steps = range(version_of(db), target or len(MIGRATIONS))
    script = "".join(f"{MIGRATIONS[step]}\n; PRAGMA user_version = {step + 1};" for step in steps)
    with db:
        db.executescript(f"BEGIN; {script}")


def blank(version: int | None = None) -> sqlite3.Connection:
    """An empty store, in memory."""
    db = in_memory()
    migrate(db, version)
    return db


def copy_of(db: sqlite3.Connection) -> sqlite3.Connection:
    """A store as it stands, in memory."""
    copy = in_memory()
    db.backup(copy)
    return copy


def in_memory() -> sqlite3.Connection:
    # Opened by the thread that starts the kiosk, and from then on used by the writer alone.
    return sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
