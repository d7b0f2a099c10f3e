"""The ledger: a row for each payment, and for all else that gives or takes a play."""

from dataclasses import astuple, dataclass
from enum import StrEnum
from sqlite3 import Connection
from typing import Any

from kiosk.hw.tender import MoneyKind


class EntryType(StrEnum):
    PAYMENT = "payment"
    # Money that bought nothing.
    TEST = "test"
    RECOVERED = "recovered"
    UNEXPLAINED = "unexplained"
    UNLISTED = "unlisted"
    # Plays that no money bought or used.
    GRANT = "grant"
    REFUND = "refund"
    CORRECTION = "correction"
    FREE_PLAY = "free_play"


class Reason(StrEnum):
    ON_THE_HOUSE = "on_the_house"
    LOST_COIN = "lost_coin"
    TESTING = "testing"
    MISTAKE = "mistake"
    MONEY_BACK = "money_back"
    FALSE_COIN = "false_coin"
    RESTORED = "restored"
    GAME_FAILED = "game_failed"
    GAME_CRASHED = "game_crashed"
    GAME_UNREADABLE = "game_unreadable"
    FOR_AN_HOUR = "for_an_hour"
    TONIGHT = "tonight"
    UNTIL_FURTHER_NOTICE = "until_further_notice"
    ENDED = "ended"


@dataclass(frozen=True, slots=True)
class Entry:
    time: float
    entry: EntryType
    device: str | None = None
    kind: MoneyKind | None = None
    value: int = 0  # money
    plays: int = 0  # gained, or below zero taken away
    reason: Reason | None = None


def write(db: Connection, entry: Entry) -> None:
    db.execute("INSERT INTO ledger VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", astuple(entry))


def extend(db: Connection, entry: Entry) -> None:
    """Add the later pulses of a payment to the row that its first one began."""
    latest = "SELECT number FROM ledger WHERE (entry, device) = (?, ?) ORDER BY 1 DESC LIMIT 1"
    update = f"UPDATE ledger SET value = value + ?, plays = plays + ? WHERE number = ({latest})"
    if not db.execute(update, [entry.value, entry.plays, entry.entry, entry.device]).rowcount:
        write(db, entry)


def latest(db: Connection, count: int) -> list[Entry]:
    """Oldest first. A count below zero gives all that the store holds."""
    rows = db.execute("SELECT * FROM ledger ORDER BY number DESC LIMIT ?", [count]).fetchall()
    return list(map(from_row, reversed(rows)))


def from_row(row: tuple[Any, ...]) -> Entry:
    _, time, entry, device, kind, value, plays, why = row
    return Entry(
        time, EntryType(entry), device, kind and MoneyKind(kind), value, plays, why and Reason(why)
    )
