"""Changes that wait to be written, and which of them share the next commit."""

import logging
import sqlite3
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field

_log = logging.getLogger(__name__)

#: Part of one transaction. It runs on the copy in memory as well as on the file, so it may depend
#: on nothing but the store and its own arguments.
Change = Callable[[sqlite3.Connection], object]

# A commit takes this many changes in their order, and then more for as long as they are quick.
_ALWAYS_IN_ORDER = 12
_STAGING_SECONDS = 0.04


class DeclinedError(Exception):
    """Raised by a change that finds it should not be made."""


def nothing(db: sqlite3.Connection) -> None:
    """No change at all, which still proves that the store can be written."""


def together(*changes: Change) -> Change:
    return lambda db: [change(db) for change in changes]


@dataclass(frozen=True, slots=True)
class Replacement:
    """The change that leaves a table holding just these rows."""

    table: str
    rows: Sequence[tuple[object, ...]]

    def __call__(self, db: sqlite3.Connection) -> None:
        db.execute(f"DELETE FROM {self.table}")
        if self.rows:
            marks = ", ".join("?" * len(self.rows[0]))
            db.executemany(f"INSERT INTO {self.table} VALUES ({marks})", self.rows)


@dataclass(eq=False, slots=True)
class Write:
    """A change, with what `Writer.submit` was told about it."""

    change: Change = nothing
    then: Change = nothing
    keep: bool = True
    urgent: bool = False
    key: str | None = None
    ticket: int = 0  # its place among everything asked for, reads too
    written: Future[bool] = field(default_factory=Future)

    def answer(self, written: bool) -> None:
        """Tell whoever asked how the first try went."""
        if not self.written.done():
            self.written.set_result(written)


def join(queue: list[Write], write: Write) -> None:
    """Put a write at the back of a queue. It answers for any earlier one with its key."""
    if write.key and (earlier := next((each for each in queue if each.key == write.key), None)):
        queue.remove(earlier)
        write.ticket, write.written = earlier.ticket, earlier.written
        write.keep |= earlier.keep
    queue.append(write)


def stage(db: sqlite3.Connection, queue: Sequence[Write]) -> dict[Write, bool]:
    """Make the next commit's writes in a transaction, left open, and say of each if it worked.

    Memory goes first, so that a bug in one is never taken for a fault of the disk. Urgent ones pass
    whatever is left for a later commit.
    """
    deadline = time.monotonic() + _STAGING_SECONDS
    db.execute("BEGIN")
    return {
        write: _works(db, write.change)
        for place, write in enumerate(queue)
        if write.urgent or place < _ALWAYS_IN_ORDER or time.monotonic() < deadline
    }


def _works(db: sqlite3.Connection, change: Change) -> bool:
    db.execute("SAVEPOINT change")
    try:
        change(db)
    except Exception as error:
        if not isinstance(error, DeclinedError):
            _log.exception("A change to the store was dropped")
        db.execute("ROLLBACK TO change")
        return False
    return True
