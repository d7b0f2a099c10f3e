"""The entries that money and plays make in the store. Each runs inside one transaction."""

import json
from collections import Counter
from dataclasses import replace
from sqlite3 import Connection

from pydantic import TypeAdapter

from kiosk.cabinet.business_day import Moment
from kiosk.cabinet.config.currencies import Unit, may_be_the_same
from kiosk.cabinet.config.pricing import Pricing
from kiosk.cabinet.money import ledger
from kiosk.cabinet.money.ledger import Entry, EntryType, Reason
from kiosk.cabinet.money.pricing import Purse, offers_of
from kiosk.cabinet.store import schema
from kiosk.cabinet.store.changes import DeclinedError
from kiosk.hw.events import Tally
from kiosk.hw.tender import MoneyKind

#: The daily tables, and what each is keyed by.
DAILY = {"takings": ("day", "device"), "plays": ("day",), "games": ("day", "game")}
_KEYS = DAILY | {"hourly": ("hour",), "kept": ("kind", "coin"), "totals": ("name", "figure")}
#: In place of a coin's value, for money that came as pulses.
UNTOLD = 0
_UNIT: TypeAdapter[Unit] = TypeAdapter(Unit)


def count(db: Connection, table: str, key: tuple[str | int, ...], **amounts: int) -> None:
    """Add to one row of a table of sums, and for a daily one to the lifetime totals too."""
    columns = (*_KEYS[table], *amounts)
    sums = ", ".join(f"{name} = {name} + excluded.{name}" for name in amounts)
    db.execute(
        f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
        f" ON CONFLICT ({', '.join(_KEYS[table])}) DO UPDATE SET {sums}",
        [*key, *amounts.values()],
    )
    for figure, amount in amounts.items() if table in DAILY else ():
        count(db, "totals", (key[1] if key[1:] else "", figure), amount=amount)


def raise_to(db: Connection, table: str, other: Connection) -> None:
    """Make each sum of a table at least what it is in another store."""
    rows = other.execute(f"SELECT * FROM {table}")
    columns = [name for name, *_ in rows.description]
    most = (
        f"{name} = max({name}, excluded.{name})" for name in columns if name not in _KEYS[table]
    )
    db.executemany(
        f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})"
        f" ON CONFLICT ({', '.join(_KEYS[table])}) DO UPDATE SET {', '.join(most)}",
        rows,
    )


def add_up_again(db: Connection) -> None:
    """Work the lifetime totals out from the days."""
    db.execute("DELETE FROM totals")
    for table, keys in DAILY.items():
        name = keys[1] if keys[1:] else "''"
        for (figure,) in db.execute("SELECT name FROM pragma_table_info(?)", [table]).fetchall():
            if figure not in keys:
                db.execute(
                    f"INSERT INTO totals SELECT {name}, ?, sum({figure}) FROM {table} GROUP BY 1",
                    [figure],
                )


def doubt(db: Connection) -> None:
    """These books may be of any age. A device's count will show if they are behind."""
    db.execute("UPDATE devices SET restored = ?", [schema.IN_DOUBT])


def read_purse(db: Connection) -> Purse:
    row = db.execute("SELECT banked, money, offers, spent FROM cabinet")
    banked, money, offers, spent = row.fetchone()
    return Purse(banked, money, tuple((cost, plays) for cost, plays in json.loads(offers)), spent)


def write_purse(db: Connection, purse: Purse) -> None:
    db.execute(
        "UPDATE cabinet SET banked = ?, money = ?, offers = ?, spent = ?",
        [purse.banked, purse.money, json.dumps(purse.offers), purse.spent],
    )


def read_currency(db: Connection) -> Unit:
    return _UNIT.validate_json(db.execute("SELECT currency FROM cabinet").fetchone()[0])


def read_day_starts(db: Connection) -> str:
    return str(db.execute("SELECT day_starts FROM cabinet").fetchone()[0])


def hold_money(db: Connection) -> bool:
    """Whether any sum has been booked, so that the currency can no longer change."""
    sums = "SELECT * FROM totals WHERE figure LIKE 'money%' AND amount > 0"
    return db.execute(sums).fetchone() is not None


def is_recovered(db: Connection, tally: Tally) -> bool:
    """Whether these coins were taken in the period that a restored backup lacks."""
    return tally.catch_up and _restored(db, tally.device) > 0


def shows_books_behind(db: Connection, tally: Tally) -> bool:
    """Whether a device has counted on from where copied or restored books left it."""
    counted = tally.catch_up and bool(tally.coins or tally.unexplained)
    return counted and _restored(db, tally.device) == schema.IN_DOUBT


def _restored(db: Connection, device: str) -> int:
    row = db.execute("SELECT restored FROM devices WHERE device = ?", [device]).fetchone()
    return int(row[0]) if row else 0


def enter_tally(
    db: Connection,
    now: Moment,
    tally: Tally,
    *,
    testing: bool = False,
    paying: frozenset[str] = frozenset(),
) -> None:
    """The money, and the device's place in its own count.

    `paying` names the devices that are in the middle of a payment.
    """
    key, money = (now.day, tally.device), sum(tally.coins)
    entry = Entry(now.time, EntryType.PAYMENT, tally.device, tally.kind)
    if shows_books_behind(db, tally) and (plays := read_purse(db).plays):
        enter_correction(db, now, Reason.RESTORED, plays)  # later guests will have spent them
    if money and is_recovered(db, tally):
        count(db, "takings", key, money_recovered=money)
        ledger.write(db, replace(entry, entry=EntryType.RECOVERED, value=money))
    elif money:
        for value in tally.coins if tally.itemised else (money,):
            bought = 0 if testing else _buy(db, now.day, read_purse(db).pay(value, bool(paying)))
            kind = EntryType.TEST if testing else EntryType.PAYMENT
            note = ledger.extend if tally.device in paying else ledger.write
            note(db, replace(entry, entry=kind, value=value, plays=bought))
        _count_takings(db, now, tally, testing)
    for value, pieces in Counter(tally.coins).items():
        count(db, "kept", (tally.kind, value if tally.itemised else UNTOLD), money=value * pieces)
    if tally.unlisted:
        count(db, "takings", key, coins_unlisted=tally.unlisted)
        ledger.write(db, replace(entry, entry=EntryType.UNLISTED))
    if tally.unexplained:
        count(db, "takings", key, money_unexplained=tally.unexplained)
        ledger.write(db, replace(entry, entry=EntryType.UNEXPLAINED, value=tally.unexplained))
    if tally.position is not None:
        db.execute("REPLACE INTO devices VALUES (?, ?, 0)", [tally.device, tally.position])


def enter_pricing(db: Connection, day: str, pricing: Pricing) -> None:
    _buy(db, day, read_purse(db).reprice(offers_of(pricing)))
    old, new = read_currency(db), pricing.currency
    if old != "tokens" and new != "tokens" and old.code and may_be_the_same(old, new):
        new = new.model_copy(update={"code": old.code})  # or USD could become CAD by way of $
    db.execute("UPDATE cabinet SET currency = ?", [_UNIT.dump_json(new).decode()])


def enter_grant(db: Connection, now: Moment, reason: Reason) -> None:
    write_purse(db, read_purse(db).add_play())
    count(db, "plays", (now.day,), service_plays=1)
    ledger.write(db, Entry(now.time, EntryType.GRANT, plays=1, reason=reason))


def enter_refund(db: Connection, now: Moment, game: str, reason: Reason) -> None:
    write_purse(db, read_purse(db).add_play())
    count(db, "games", (now.day, game), plays_refunded=1)
    ledger.write(db, Entry(now.time, EntryType.REFUND, plays=1, reason=reason))


def enter_correction(db: Connection, now: Moment, reason: Reason, plays: int = 1) -> None:
    _take_plays(db, plays)
    count(db, "plays", (now.day,), plays_removed=plays)
    ledger.write(db, Entry(now.time, EntryType.CORRECTION, plays=-plays, reason=reason))


def enter_sale(db: Connection, day: str, game: str, *, paid: bool) -> None:
    if paid:
        _take_plays(db, 1)
    count(db, "games", (day, game), plays_spent=paid, plays_free=not paid)


def _take_plays(db: Connection, plays: int) -> None:
    if (purse := read_purse(db)).plays < plays:
        raise DeclinedError
    write_purse(db, purse.spend(plays))


def _buy(db: Connection, day: str, purse: Purse) -> int:
    """Store a purse, and give the plays that it has gained."""
    if bought := purse.plays - read_purse(db).plays:
        count(db, "plays", (day,), plays_bought=bought)
    write_purse(db, purse)
    return bought


def _count_takings(db: Connection, now: Moment, tally: Tally, testing: bool) -> None:
    key, money = (now.day, tally.device), sum(tally.coins)
    if testing:
        count(db, "takings", key, money_tested=money)
        return
    coins = len(tally.coins) if tally.kind is MoneyKind.COIN else 0
    count(db, "takings", key, coins=coins, money_in=money, **{f"money_{tally.kind}": money})
    count(db, "hourly", (now.hour,), money_in=money)
