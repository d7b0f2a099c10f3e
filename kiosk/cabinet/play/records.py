"""The game and the run in progress, as the store has them. Each call is one transaction."""

import json
from collections.abc import Callable, Collection
from concurrent.futures import Future
from dataclasses import dataclass
from datetime import date
from functools import partial
from sqlite3 import Connection
from typing import Any, Literal

from kiosk.cabinet.business_day import Calendar, Moment
from kiosk.cabinet.money import books
from kiosk.cabinet.money.ledger import Reason
from kiosk.cabinet.money.till import Till
from kiosk.cabinet.spelling import printable
from kiosk.cabinet.store.changes import Change
from kiosk.cabinet.store.writer import Writer

_Outcome = Literal["finished", "abandoned", "failed"]
_ORDINARY_RECORDS_KEPT = 20
_LONGEST_PAUSE = 600  # seconds between two moves; more is a game left standing
_MOVED_ON = "UPDATE cabinet SET crashes = 0"
_PAID_FOR = """
    SELECT game FROM records WHERE outcome IS NULL AND paid
    UNION ALL SELECT json_extract(run, '$.game') FROM runs WHERE json_extract(run, '$.paid')
"""


@dataclass(frozen=True, slots=True)
class StoredGame:
    game: str
    version: int
    setup: dict[str, Any]
    moves: tuple[str, ...]
    hints: tuple[tuple[int, int], ...] = ()  # (seat, move number)
    seconds: float = 0
    paid: bool = False
    stand_ins: tuple[tuple[int, int], ...] = ()  # as `hints`: what a droid played for a human


class Records:
    """At most one game is open. With none, what would change it does nothing."""

    def __init__(
        self,
        db: Connection,
        writer: Writer,
        till: Till,
        calendar: Calendar,
        steady: Callable[[], float],
    ) -> None:
        """A game is timed on the `steady` clock, which nobody can set."""
        self._writer, self._till, self._calendar, self._steady = writer, till, calendar, steady
        self._timed_to = steady()
        #: What was open when the kiosk started.
        self.left_game = left = _read_open_game(db)
        #: How long the open game has been played for, and whether it cost a play of its own.
        self.seconds, self.paid = (left.seconds, left.paid) if left else (0.0, False)
        self.left_run: str | None = db.execute("SELECT max(run) FROM runs").fetchone()[0]
        #: How often the kiosk had crashed since that last moved on.
        self.crashes: int = db.execute("SELECT crashes FROM cabinet").fetchone()[0]

    @property
    def day(self) -> date:
        return date.fromisoformat(self._calendar.now().day)

    @property
    def charges(self) -> bool:
        return not self._till.free_play

    def begin(
        self, game: str, version: int, setup: dict[str, Any], *, in_run: bool = False
    ) -> Future[bool]:
        """Spend a play and open a record. False if there is no play, or it cannot be spent.

        A game `in_run` spends none: a run's play covers it, or the play that earned a rematch.
        """
        now, paid, text = self._calendar.now(), self.charges and not in_run, json.dumps(setup)
        self._lap()
        self.seconds, self.paid = 0, paid

        def begin(db: Connection) -> None:
            _close(db, now, "abandoned")
            if not in_run:
                books.enter_sale(db, now.day, game, paid=paid)
                _keep_run(db, None)
            books.count(db, "games", (now.day, game), games_started=1)
            db.execute(
                "INSERT INTO records (started_at, game, version, setup, paid) VALUES (?,?,?,?,?)",
                [now.time, game, version, text, paid],
            )

        return self._charge(begin, paid)

    def buy_run(self, game: str, run: str, *, continued: bool = False) -> Future[bool]:
        """As `begin`, for a run of the Circuit or a continue."""
        now, paid = self._calendar.now(), self.charges

        def buy(db: Connection) -> None:
            _close(db, now, "abandoned")
            books.enter_sale(db, now.day, game, paid=paid)
            books.count(db, "games", (now.day, game), continues=continued)
            _keep_run(db, run)

        return self._charge(buy, paid)

    def keep_run(self, run: str) -> None:
        """Store a run as it stands after a choice."""
        self._end(lambda db: db.execute(_MOVED_ON), None, run)

    def append(self, *moves: str) -> Future[bool]:
        """Store moves, and say after one try whether they are on disk. If not, they will be."""
        return self._writer.submit(partial(_append, moves=moves, seconds=self._lap()))

    def note_hints(self, hints: Collection[tuple[int, int]]) -> None:
        self._note("hints", hints)

    def note_stand_ins(self, moves: Collection[tuple[int, int]]) -> None:
        self._note("stand_ins", moves)

    def note_crash(self) -> Future[bool]:
        self.crashes += 1
        return self._writer.submit(
            lambda db: db.execute("UPDATE cabinet SET crashes = crashes + 1")
        )

    def finish(
        self, winner: str, *last_moves: str, run: str | None = None, scores: Change | None = None
    ) -> Future[bool]:
        """The last move, the result, the scores and what is left of the run, all or nothing."""
        now, seconds = self._calendar.now(), self._lap()

        def finish(db: Connection) -> None:
            _append(db, last_moves, seconds)
            _close(db, now, "finished", winner)

        return self._end(finish, scores, run)

    def abandon(self, scores: Change | None = None) -> None:
        """Close the game and the run."""
        self._end(partial(_close, now=self._calendar.now(), outcome="abandoned"), scores)

    def refund(self, reason: Reason, note: str = "", scores: Change | None = None) -> None:
        """As `abandon`, giving back any play that was spent. The record is kept for good."""
        now = self._calendar.now()

        def refund(db: Connection) -> None:
            for (game,) in db.execute(_PAID_FOR).fetchall():
                books.enter_refund(db, now, game, reason)
            _close(db, now, "failed", note or reason)

        self._end(refund, scores)

    def _note(self, column: str, decisions: Collection[tuple[int, int]]) -> None:
        update = f"UPDATE records SET {column} = ? WHERE outcome IS NULL"
        text = json.dumps(sorted(decisions))
        self._writer.submit(lambda db: db.execute(update, [text]))

    def _charge(self, change: Change, paid: bool) -> Future[bool]:
        def follow_up(db: Connection) -> None:
            self._till.refresh(db)
            if paid:  # or a restore after damage would give this play again
                self._writer.back_up_soon()

        written = self._writer.submit(change, follow_up, keep=not paid)
        return written if paid else self._writer.read(lambda _: True)

    def _lap(self) -> float:
        """The seconds played since the last call."""
        before, self._timed_to = self._timed_to, self._steady()
        self.seconds += (lap := min(self._timed_to - before, _LONGEST_PAUSE))
        return lap

    def _end(self, close: Change, scores: Change | None, run: str | None = None) -> Future[bool]:
        def end(db: Connection) -> None:
            close(db)
            _keep_run(db, run)
            if scores:
                scores(db)

        return self._writer.submit(end, self._till.refresh)


def _read_open_game(db: Connection) -> StoredGame | None:
    row = db.execute(
        "SELECT id, game, version, setup, seconds, paid, hints, stand_ins"
        " FROM records WHERE outcome IS NULL"
    ).fetchone()
    if row is None:
        return None
    record, game, version, setup, seconds, paid, *noted = row
    rows = db.execute("SELECT move FROM moves WHERE record = ? ORDER BY number", [record])
    hints, stand_ins = (tuple(map(tuple, json.loads(each))) for each in noted)
    moves = tuple(move for (move,) in rows)
    return StoredGame(
        game, version, json.loads(setup), moves, hints, seconds, bool(paid), stand_ins
    )


def _keep_run(db: Connection, run: str | None) -> None:
    db.execute("DELETE FROM runs")
    if run:
        db.execute("INSERT INTO runs VALUES (?)", [run])


def _append(db: Connection, moves: tuple[str, ...], seconds: float) -> None:
    db.executemany(
        "INSERT INTO moves"
        " SELECT id, (SELECT coalesce(max(number) + 1, 0) FROM moves WHERE record = id), ?"
        " FROM records WHERE outcome IS NULL",
        [(move,) for move in moves],
    )
    db.execute("UPDATE records SET seconds = seconds + ? WHERE outcome IS NULL", [seconds])
    db.execute(_MOVED_ON)


def _close(db: Connection, now: Moment, outcome: _Outcome, note: str | None = None) -> None:
    db.execute(_MOVED_ON)
    row = db.execute("SELECT id, game, seconds FROM records WHERE outcome IS NULL").fetchone()
    if row is None:
        return
    record, game, seconds = row
    update = "UPDATE records SET outcome = ?, note = ? WHERE id = ?"
    db.execute(update, [outcome, note and printable(note), record])
    books.count(db, "games", (now.day, game), **{f"games_{outcome}": 1})
    if outcome == "finished":
        books.count(db, "games", (now.day, game), games_timed=1, seconds_played=round(seconds))
    old = "SELECT id FROM records WHERE outcome != 'failed' AND id <= ?"
    db.execute(f"DELETE FROM moves WHERE record IN ({old})", [record - _ORDINARY_RECORDS_KEPT])
    db.execute(f"DELETE FROM records WHERE id IN ({old})", [record - _ORDINARY_RECORDS_KEPT])
