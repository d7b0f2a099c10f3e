"""The entries that money and plays make in the store. Each runs inside one transaction."""

import json
from collections import Counter
from datetime import date
from sqlite3 import Connection

from pydantic import TypeAdapter

from kiosk.cabinet.config.pricing import Pricing, Unit
from kiosk.cabinet.money.pricing import Purse, offers_of
from kiosk.hw.events import Tally
from kiosk.hw.tender import MoneyKind

#: The daily tables, and what each is keyed by.
DAILY = {"takings": ("day", "device"), "plays": ("day",), "games": ("day", "game")}
_KEYS = DAILY | {"hourly": ("hour",), "kept": ("kind", "coin")}
#: In place of a coin's value, for money that came as pulses.
UNTOLD = 0
_UNIT: TypeAdapter[Unit] = TypeAdapter(Unit)


def day_of(moment: float) -> str:
    """The local date, as the books write it."""
    return date.fromtimestamp(moment).isoformat()


def count(db: Connection, table: str, key: tuple[str | int, ...], **amounts: int) -> None:
    """Add to one row of a table of sums."""
    columns = (*_KEYS[table], *amounts)
    sums = ", ".join(f"{name} = {name} + excluded.{name}" for name in amounts)
    db.execute(
        f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
        f" ON CONFLICT ({', '.join(_KEYS[table])}) DO UPDATE SET {sums}",
        [*key, *amounts.values()],
    )


def read_purse(db: Connection) -> Purse:
    banked, money, offers = db.execute("SELECT banked, money, offers FROM cabinet").fetchone()
    return Purse(banked, money, tuple((cost, plays) for cost, plays in json.loads(offers)))


def write_purse(db: Connection, purse: Purse) -> None:
    db.execute(
        "UPDATE cabinet SET banked = ?, money = ?, offers = ?",
        [purse.banked, purse.money, json.dumps(purse.offers)],
    )


def read_currency(db: Connection) -> Unit:
    return _UNIT.validate_json(db.execute("SELECT currency FROM cabinet").fetchone()[0])


def is_recovered(db: Connection, tally: Tally) -> bool:
    """Whether these coins were taken in the period that a restored backup lacks."""
    restored = db.execute("SELECT restored FROM devices WHERE device = ?", [tally.device])
    return tally.catch_up and restored.fetchone() == (1,)


def enter_tally(
    db: Connection, day: str, tally: Tally, *, testing: bool, hour: int | None = None
) -> None:
    """The money, and the device's place in its own count."""
    key, money = (day, tally.device), sum(tally.coins)
    if money and is_recovered(db, tally):
        count(db, "takings", key, money_recovered=money)
    elif money and testing:
        count(db, "takings", key, money_tested=money)
    elif money:
        coins = len(tally.coins) if tally.kind is MoneyKind.COIN else 0
        count(db, "takings", key, coins=coins, money_in=money, **{f"money_{tally.kind}": money})
        if hour is not None:
            count(db, "hourly", (hour,), money_in=money)
        _enter_purchase(db, day, read_purse(db).add(money=money))
    for value, pieces in Counter(tally.coins).items():
        count(db, "kept", (tally.kind, value if tally.itemised else UNTOLD), money=value * pieces)
    if tally.unlisted:
        count(db, "takings", key, coins_unlisted=tally.unlisted)
    if tally.position is not None:
        db.execute("REPLACE INTO devices VALUES (?, ?, 0)", [tally.device, tally.position])


def enter_pricing(db: Connection, day: str, pricing: Pricing) -> None:
    _enter_purchase(db, day, read_purse(db).reprice(offers_of(pricing)))
    db.execute("UPDATE cabinet SET currency = ?", [_UNIT.dump_json(pricing.currency).decode()])


def enter_service_play(db: Connection, day: str) -> None:
    write_purse(db, read_purse(db).add(plays=1))
    count(db, "plays", (day,), service_plays=1)


def _enter_purchase(db: Connection, day: str, purse: Purse) -> None:
    if bought := purse.plays - read_purse(db).plays:
        count(db, "plays", (day,), plays_bought=bought)
    write_purse(db, purse)
