"""Collections. The books never reset: a period is the difference of two readings of them."""

import json
from collections import Counter
from dataclasses import asdict, dataclass, field
from sqlite3 import Connection
from typing import Self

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
class _Meters:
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

    def to_json(self) -> str:
        figures = {name: value for name, value in asdict(self.figures).items() if value}
        kept = [(*key, money) for key, money in self.kept.items()]
        return json.dumps([figures, kept], separators=(",", ":"))


def close_period(db: Connection, now: float, counted: int | None) -> None:
    db.execute(
        "INSERT INTO collections (closed_at, counted, meters) VALUES (?, ?, ?)",
        [now, counted, _Meters.read(db).to_json()],
    )


def read_periods(db: Connection) -> list[Period]:
    """Oldest first. The last is the open one."""
    rows = db.execute("SELECT closed_at, counted, meters FROM collections ORDER BY number")
    ends = [(closed_at, counted, _Meters.from_json(text)) for closed_at, counted, text in rows]
    periods: list[Period] = []
    opened_at, start = None, _Meters()
    for closed_at, counted, end in [*ends, (None, None, _Meters.read(db))]:
        kept = end.kept - start.kept
        told = sorted(coin for kind, coin in kept if kind == MoneyKind.COIN and coin != UNTOLD)
        period = Period(
            number=len(periods) + 1,
            opened_at=opened_at,
            closed_at=closed_at,
            counted=counted,
            figures=end.figures.since(start.figures),
            by_coin={coin: kept[MoneyKind.COIN, coin] // coin for coin in told},
            other_coins=kept[MoneyKind.COIN, UNTOLD],
            notes=kept[MoneyKind.NOTE, UNTOLD],
        )
        periods.append(period)
        opened_at, start = closed_at, end
    return periods
