"""Brings into a backup's books whatever the books that it replaces knew, and it does not."""

from dataclasses import replace
from functools import partial
from sqlite3 import Connection

from kiosk.cabinet.business_day import Calendar, Moment
from kiosk.cabinet.money import books, figures
from kiosk.cabinet.money.ledger import Entry, EntryType, Reason
from kiosk.cabinet.money.periods import Meters
from kiosk.hw.tender import MoneyKind

_TRADE = ("money_in", "service_plays", "plays_spent", "plays_refunded", "plays_removed")
_IN_HAND = ("records", "moves", "runs", "parties", "knockouts")
_ITEMISED = ("cctalk:", "dg600f:", "lines:")


def merge(db: Connection, present: Connection, missed: list[Entry], now: Moment) -> None:
    """`missed` is what only the present ledger has, if the two books have gone separate ways."""
    before = figures.lifetime(db).only(_TRADE)
    for entry in missed:
        _book(db, entry)
    # Sums only grow, so where one set of books follows on from the other, the larger is true.
    for table in (*books.DAILY, "hourly", "kept"):
        books.raise_to(db, table, present)
    books.add_up_again(db)
    _merge_collections(db, present)
    db.executemany(
        "REPLACE INTO mqtt_names VALUES (?)", present.execute("SELECT * FROM mqtt_names")
    )
    if figures.lifetime(db).only(_TRADE) == before:
        books.doubt(db)
    else:
        _take_what_is_in_hand(db, present, now)


def _book(db: Connection, entry: Entry) -> None:
    at = Calendar(partial(float, entry.time), partial(books.read_day_starts, db)).now()
    key, kind, value = (at.day, entry.device or ""), entry.kind, entry.value
    if entry.entry is EntryType.PAYMENT:
        sums = {"money_in": value, f"money_{kind}": value, "coins": kind is MoneyKind.COIN}
        books.count(db, "takings", key, **sums)
        books.count(db, "hourly", (at.hour,), money_in=value)
        books.count(db, "plays", (at.day,), plays_bought=entry.plays)
    elif entry.entry is EntryType.GRANT:
        books.count(db, "plays", (at.day,), service_plays=entry.plays)
    elif figure := {EntryType.TEST: "money_tested", EntryType.RECOVERED: "money_recovered"}.get(
        entry.entry
    ):
        books.count(db, "takings", key, **{figure: value})
    if kind and value and entry.entry is not EntryType.UNEXPLAINED:
        coin = value if key[1].startswith(_ITEMISED) else books.UNTOLD
        books.count(db, "kept", (kind, coin), money=value)


def _merge_collections(db: Connection, present: Connection) -> None:
    """A collection holds lifetime totals, so the present ones rise by what the backup adds."""
    known = {at for (at,) in db.execute("SELECT closed_at FROM collections")}
    added = Meters.read(db).since(Meters.read(present))
    for at, counted, meters in present.execute(
        "SELECT closed_at, counted, meters FROM collections"
    ):
        if at not in known:
            row = [at, counted, Meters.from_json(meters).plus(added).to_json()]
            db.execute("INSERT INTO collections VALUES (NULL, ?, ?, ?)", row)


def _take_what_is_in_hand(db: Connection, present: Connection, now: Moment) -> None:
    """The present books know which plays were spent, and where each device's count stands."""
    for table in (*_IN_HAND, "devices"):
        if table in _IN_HAND:
            db.execute(f"DELETE FROM {table}")
        for row in present.execute(f"SELECT * FROM {table}"):
            db.execute(f"REPLACE INTO {table} VALUES ({', '.join('?' * len(row))})", row)
    books.write_purse(db, purse := books.read_purse(present))
    if (surplus := figures.lifetime(db).plays_left - purse.plays) > 0:
        books.write_purse(db, replace(purse, banked=purse.banked + surplus))
        books.enter_correction(db, now, Reason.RESTORED, surplus)
    elif surplus:
        books.count(db, "plays", (now.day,), plays_bought=-surplus)
