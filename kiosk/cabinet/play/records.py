"""The game and the run in progress, as the store has them. Each call is one transaction."""

import json
from collections.abc import Callable, Collection
from concurrent.futures import Future
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any, Literal

from kiosk.cabinet.money import books
from kiosk.cabinet.money.till import Till
from kiosk.cabinet.spelling import printable
from kiosk.cabinet.store.disk import Change
from kiosk.cabinet.store.writer import DeclinedError, Writer

_Outcome = Literal["finished", "abandoned", "failed"]
_ORDINARY_RECORDS_KEPT = 20
_LONGEST_GAME = 7200  # seconds; more is the clock being set


@dataclass(frozen=True, slots=True)
class StoredGame:
    game: str
    version: int
    setup: dict[str, Any]
    moves: tuple[str, ...]
    crashes: int  # in a row, at this move
    hints: tuple[tuple[int, int], ...] = ()  # (seat, move number)


class Records:
    """At most one game is open. With none, what would change it does nothing."""

    def __init__(
        self, db: Connection, writer: Writer, till: Till, clock: Callable[[], float]
    ) -> None:
        self._writer, self._till, self._clock = writer, till, clock
        self._began = clock()
        #: What was open when the kiosk started.
        self.left_game = _read_open_game(db)
        self.left_run: str | None = db.execute("SELECT max(run) FROM runs").fetchone()[0]

    @property
    def charges(self) -> bool:
        return not self._till.free_play

    def begin(
        self, game: str, version: int, setup: dict[str, Any], *, in_run: bool = False
    ) -> Future[bool]:
        """Spend a play and open a record. False if there is no play, or it cannot be spent."""
        now, paid, text = self._clock(), self.charges and not in_run, json.dumps(setup)
        self._began, day = now, books.day_of(now)

        def begin(db: Connection) -> None:
            _close(db, day, "abandoned", None)
            if not in_run:
                _spend(db, day, game, paid)
                _keep_run(db, None)
            books.count(db, "games", (day, game), games_started=1)
            db.execute(
                "INSERT INTO records (started_at, game, version, setup, paid) VALUES (?,?,?,?,?)",
                [now, game, version, text, paid],
            )

        return self._charge(begin, paid)

    def buy_run(self, game: str, run: str, *, continued: bool = False) -> Future[bool]:
        """As `begin`, for a run of the Circuit or a continue."""
        day, paid = books.day_of(self._clock()), self.charges

        def buy(db: Connection) -> None:
            _close(db, day, "abandoned", None)
            _spend(db, day, game, paid)
            books.count(db, "games", (day, game), continues=continued)
            _keep_run(db, run)

        return self._charge(buy, paid)

    def append(self, *moves: str) -> Future[bool]:
        """Store moves, and say after one try whether they are on disk. If not, they will be."""
        return self._writer.submit(lambda db: _append(db, moves))

    def note_hints(self, hints: Collection[tuple[int, int]]) -> None:
        self._set("hints", json.dumps(sorted(hints)))

    def note_crashes(self, crashes: int) -> Future[bool]:
        return self._set("failed_resumes", crashes)

    def finish(
        self, winner: str, *last_moves: str, run: str | None = None, scores: Change | None = None
    ) -> Future[bool]:
        """The last move, the result, the scores and what is left of the run, all or nothing."""
        return self._end("finished", winner, scores, last_moves, run)

    def abandon(self, scores: Change | None = None) -> None:
        """Close the game and the run."""
        self._end("abandoned", None, scores)

    def refund(self, reason: str, scores: Change | None = None) -> None:
        """As `abandon`, giving back any play that was spent. The record is kept for good."""
        self._end("failed", reason, scores)

    def _charge(self, change: Change, paid: bool) -> Future[bool]:
        written = self._writer.submit(change, self._till.refresh, keep=not paid)
        return written if paid else self._writer.read(lambda _: True)

    def _set(self, column: str, value: object) -> Future[bool]:
        update = f"UPDATE records SET {column} = ? WHERE outcome IS NULL"
        return self._writer.submit(lambda db: db.execute(update, [value]))

    def _end(
        self,
        outcome: _Outcome,
        note: str | None,
        scores: Change | None,
        last_moves: tuple[str, ...] = (),
        run: str | None = None,
    ) -> Future[bool]:
        now, text = self._clock(), note and printable(note)
        day, seconds = books.day_of(now), min(max(round(now - self._began), 0), _LONGEST_GAME)

        def end(db: Connection) -> None:
            _append(db, last_moves)
            _close(db, day, outcome, text, seconds * (outcome == "finished"))
            if outcome == "failed":
                paid_runs = "SELECT json_extract(run, '$.game') FROM runs"
                for (game,) in db.execute(f"{paid_runs} WHERE json_extract(run, '$.paid')"):
                    _give_back(db, day, game)
            _keep_run(db, run)
            if scores:
                scores(db)

        return self._writer.submit(end, self._till.refresh)


def _read_open_game(db: Connection) -> StoredGame | None:
    row = db.execute(
        "SELECT id, game, version, setup, failed_resumes, hints FROM records WHERE outcome IS NULL"
    ).fetchone()
    if row is None:
        return None
    record, game, version, setup, crashes, hints = row
    rows = db.execute("SELECT move FROM moves WHERE record = ? ORDER BY number", [record])
    moves, hinted = tuple(move for (move,) in rows), tuple(map(tuple, json.loads(hints)))
    return StoredGame(game, version, json.loads(setup), moves, crashes, hinted)


def _spend(db: Connection, day: str, game: str, paid: bool) -> None:
    purse = books.read_purse(db).bank()
    if paid and not purse.plays:
        raise DeclinedError
    books.write_purse(db, purse.add(plays=-paid))
    books.count(db, "games", (day, game), plays_spent=paid)


def _give_back(db: Connection, day: str, game: str) -> None:
    books.write_purse(db, books.read_purse(db).add(plays=1))
    books.count(db, "games", (day, game), plays_refunded=1)


def _keep_run(db: Connection, run: str | None) -> None:
    db.execute("DELETE FROM runs")
    if run:
        db.execute("INSERT INTO runs VALUES (?)", [run])


def _append(db: Connection, moves: tuple[str, ...]) -> None:
    db.executemany(
        "INSERT INTO moves"
        " SELECT id, (SELECT coalesce(max(number) + 1, 0) FROM moves WHERE record = id), ?"
        " FROM records WHERE outcome IS NULL",
        [(move,) for move in moves],
    )
    if moves:
        db.execute("UPDATE records SET failed_resumes = 0 WHERE outcome IS NULL")


def _close(db: Connection, day: str, outcome: _Outcome, note: str | None, seconds: int = 0) -> None:
    row = db.execute("SELECT id, game, paid FROM records WHERE outcome IS NULL").fetchone()
    if row is None:
        return
    record, game, paid = row
    db.execute("UPDATE records SET outcome = ?, note = ? WHERE id = ?", [outcome, note, record])
    books.count(db, "games", (day, game), seconds_played=seconds, **{f"games_{outcome}": 1})
    if paid and outcome == "failed":
        _give_back(db, day, game)
    old = "SELECT id FROM records WHERE outcome != 'failed' AND id <= ?"
    db.execute(f"DELETE FROM moves WHERE record IN ({old})", [record - _ORDINARY_RECORDS_KEPT])
    db.execute(f"DELETE FROM records WHERE id IN ({old})", [record - _ORDINARY_RECORDS_KEPT])
