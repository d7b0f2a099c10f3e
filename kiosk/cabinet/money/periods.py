"""Collections. The books never reset: a period is the difference of two readings of them."""

import json
from collections import Counter
from dataclasses import asdict, dataclass, field
from itertools import pairwise
from sqlite3 import Connection
from typing import NamedTuple, Self

from kiosk.cabinet.money.books import UNTOLD
from kiosk.cabinet.money.figures import Figures, lifetime
from kiosk.hw.tender import MoneyKind


@dataclass(frozen=True, slots=True)
class Period:
    """The trade between two collections, or since the last."""

    number: int
    opened_at: float | None  # None for the first, which begins with the books
    closed_at: float | None  # None while it is open
    counted: int | None  # what the operator found in the box, if they said
    figures: Figures
    by_coin: dict[int, int]  # how many of each value, from the devices that tell
    other_coins: int  # the money in coins that came as pulses
    notes: int
    meters: str  # the lifetime totals at its end, as they are stored

    @property
    def expected(self) -> int:
        """What the cash box should hold. Card money never reaches it."""
        told = sum(value * count for value, count in self.by_coin.items())
        return told + self.other_coins + self.notes

    @property
    def difference(self) -> int | None:
        """Below zero, the box is short."""
        return None if self.counted is None else self.counted - self.expected


@dataclass(frozen=True, slots=True)
class Meters:
    """The lifetime totals at one moment. They are stored under the figures' names."""

    figures: Figures = field(default_factory=Figures)
    kept: Counter[tuple[str, int]] = field(default_factory=Counter)  # money, by kind and coin

    @classmethod
    def read(cls, db: Connection) -> Self:
        rows = db.execute("SELECT kind, coin, money FROM kept")
        return cls(lifetime(db), Counter({(kind, coin): money for kind, coin, money in rows}))

    @classmethod
    def from_json(cls, text: str) -> Self:
        figures, kept = json.loads(text)
        return cls(Figures(**figures), Counter({(kind, coin): money for kind, coin, money in kept}))

    def since(self, earlier: "Meters") -> "Meters":
        return Meters(self.figures.since(earlier.figures), self.kept - earlier.kept)

    def plus(self, more: "Meters") -> "Meters":
        return Meters(self.figures.since(Figures().since(more.figures)), self.kept + more.kept)

    def to_json(self) -> str:
        figures = {name: value for name, value in asdict(self.figures).items() if value}
        kept = [(*key, money) for key, money in self.kept.items()]
        return json.dumps([figures, kept], separators=(",", ":"))


class _Reading(NamedTuple):
    number: int  # of the period that it ends
    at: float | None
    counted: int | None
    meters: str


_START = _Reading(0, None, None, Meters().to_json())


def close_period(db: Connection, now: float, counted: int | None, seen: Period | None) -> None:
    """Close the period as the operator saw it. Money that has come since belongs to the next."""
    db.execute(
        "INSERT INTO collections (closed_at, counted, meters) VALUES (?, ?, ?)",
        [now, counted, seen.meters if seen else Meters.read(db).to_json()],
    )


def open_period(db: Connection) -> Period:
    last = _readings(db, 1)[-1]
    return _between(last, _Reading(last.number + 1, None, None, Meters.read(db).to_json()))


def read_periods(db: Connection, count: int, skipped: int = 0) -> list[Period]:
    """The latest closed periods but for those skipped, oldest first. Below zero, all of them."""
    readings = _readings(db, count + 1 if count >= 0 else count, skipped)
    return [_between(start, end) for start, end in pairwise(readings)]


def _readings(db: Connection, count: int, skipped: int = 0) -> list[_Reading]:
    query = "SELECT * FROM collections ORDER BY number DESC LIMIT ? OFFSET ?"
    found = [_Reading(*row) for row in db.execute(query, [count, skipped])]
    return [_START] * (len(found) != count) + found[::-1]


def _between(first: _Reading, last: _Reading) -> Period:
    trade = Meters.from_json(last.meters).since(Meters.from_json(first.meters))
    kept = trade.kept
    told = sorted(coin for kind, coin in kept if kind == MoneyKind.COIN and coin != UNTOLD)
    return Period(
        number=last.number,
        opened_at=first.at,
        closed_at=last.at,
        counted=last.counted,
        figures=trade.figures,
        by_coin={coin: kept[MoneyKind.COIN, coin] // coin for coin in told},
        other_coins=kept[MoneyKind.COIN, UNTOLD],
        notes=kept[MoneyKind.NOTE, UNTOLD],
        meters=last.meters,
    )
