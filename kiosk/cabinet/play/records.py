"""The game in progress, stored move by move, and what became of it."""

import json
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any, Literal

from kiosk.cabinet.money import books
from kiosk.cabinet.money.till import Till
from kiosk.cabinet.spelling import printable
from kiosk.cabinet.store.writer import DeclinedError, Writer

_Outcome = Literal["finished", "abandoned", "failed"]
_ORDINARY_RECORDS_KEPT = 20


@dataclass(frozen=True, slots=True)
class StoredGame:
    game: str
    version: int
    setup: dict[str, Any]
    moves: tuple[str, ...]
    failed_resumes: int  # tries in a row, at this move, that never got the table running


class Records:
    """At most one game is open. With none, every call but `begin` does nothing."""

    def __init__(
        self, db: Connection, writer: Writer, till: Till, clock: Callable[[], float]
    ) -> None:
        self._writer, self._till, self._clock = writer, till, clock
        self._unfinished = _read_open_game(db)

    def unfinished(self) -> StoredGame | None:
        """The game that was open when the kiosk started, until it is closed."""
        return self._unfinished

    def begin(self, game: str, version: int, setup: dict[str, Any]) -> Future[bool]:
        """Spend a play and open a record. False if there is no play, or it cannot be spent."""
        now, paid, text = self._clock(), not self._till.free_play, json.dumps(setup)
        self._unfinished = None

        def begin(db: Connection) -> None:
            purse = books.read_purse(db).bank()
            if paid and not purse.plays:
                raise DeclinedError
            _close(db, books.day_of(now), "abandoned", None)
            books.write_purse(db, purse.add(plays=-paid))
            books.count(db, "games", (books.day_of(now), game), games_started=1, plays_spent=paid)
            db.execute(
                "INSERT INTO records (started_at, game, version, setup, paid) VALUES (?,?,?,?,?)",
                [now, game, version, text, paid],
            )

        written = self._writer.submit(begin, self._till.refresh, keep=not paid)
        return written if paid else self._writer.read(lambda _: True)

    def append(self, move: str) -> Future[bool]:
        """Store a move, and say after one try whether it is on disk. If not, it will be."""

        def append(db: Connection) -> None:
            db.execute(
                "INSERT INTO moves SELECT id, (SELECT count(*) FROM moves WHERE record = id), ?"
                " FROM records WHERE outcome IS NULL",
                [move],
            )
            _set_failed_resumes(db, "0")

        return self._writer.submit(append)

    def resuming(self) -> Future[bool]:
        """Count a resume as failed, until `resumed` says otherwise."""
        return self._writer.submit(lambda db: _set_failed_resumes(db, "failed_resumes + 1"))

    def resumed(self) -> None:
        self._writer.submit(lambda db: _set_failed_resumes(db, "0"))

    def finish(self, winner: str) -> None:
        self._end("finished", winner)

    def abandon(self) -> None:
        self._end("abandoned", None)

    def refund(self, reason: str) -> None:
        """Close the game and give back its play, if it cost one. Its record is kept for good."""
        self._end("failed", reason)

    def _end(self, outcome: _Outcome, note: str | None) -> None:
        day = books.day_of(self._clock())
        text = note and printable(note)
        self._unfinished = None
        self._writer.submit(lambda db: _close(db, day, outcome, text), self._till.refresh)


def _read_open_game(db: Connection) -> StoredGame | None:
    row = db.execute(
        "SELECT id, game, version, setup, failed_resumes FROM records WHERE outcome IS NULL"
    ).fetchone()
    if row is None:
        return None
    record, game, version, setup, failed_resumes = row
    moves = db.execute("SELECT move FROM moves WHERE record = ? ORDER BY number", [record])
    return StoredGame(game, version, json.loads(setup), tuple(m for (m,) in moves), failed_resumes)


def _set_failed_resumes(db: Connection, expression: str) -> None:
    db.execute(f"UPDATE records SET failed_resumes = {expression} WHERE outcome IS NULL")


def _close(db: Connection, day: str, outcome: _Outcome, note: str | None) -> None:
    row = db.execute("SELECT id, game, paid FROM records WHERE outcome IS NULL").fetchone()
    if row is None:
        return
    record, game, paid = row
    refund = paid if outcome == "failed" else 0
    db.execute("UPDATE records SET outcome = ?, note = ? WHERE id = ?", [outcome, note, record])
    books.write_purse(db, books.read_purse(db).add(plays=refund))
    books.count(db, "games", (day, game), plays_refunded=refund, **{f"games_{outcome}": 1})
    old = "SELECT id FROM records WHERE outcome != 'failed' AND id <= ?"
    db.execute(f"DELETE FROM moves WHERE record IN ({old})", [record - _ORDINARY_RECORDS_KEPT])
    db.execute(f"DELETE FROM records WHERE id IN ({old})", [record - _ORDINARY_RECORDS_KEPT])
