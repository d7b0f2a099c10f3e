"""The books, added up."""

from collections import defaultdict
from dataclasses import dataclass, fields
from sqlite3 import Connection

from kiosk.cabinet.config.pricing import Unit
from kiosk.cabinet.money.books import DAILY, read_currency, read_purse
from kiosk.cabinet.money.pricing import format_money
from kiosk.cabinet.reporting.faults import read_notice
from kiosk.hw.events import Fault

DEVICE_FIGURES = ("money_in", "coins", "money_recovered", "money_tested")
GAME_FIGURES = (
    *("games_started", "games_finished", "games_abandoned", "games_failed"),
    *("plays_spent", "plays_refunded"),
)
_FIGURES_IN = {
    "takings": DEVICE_FIGURES,
    "plays": ("plays_bought", "service_plays"),
    "games": GAME_FIGURES,
}


@dataclass(frozen=True, slots=True)
class Figures:
    """The sums for the cabinet's life, or for one day, device or game."""

    money_in: int = 0
    coins: int = 0  # a pulse acceptor's pulses count one each
    money_recovered: int = 0  # counted by a device in a period that the store lost
    money_tested: int = 0  # put in during the coin test
    plays_bought: int = 0
    service_plays: int = 0
    plays_spent: int = 0
    plays_refunded: int = 0
    games_started: int = 0
    games_finished: int = 0
    games_abandoned: int = 0
    games_failed: int = 0  # closed by the kiosk, and refunded if they were paid for


ALL_FIGURES = tuple(field.name for field in fields(Figures))


def figure_label(name: str) -> str:
    return name.replace("_", " ").capitalize()


def figure_text(name: str, value: int, currency: Unit) -> str:
    """A figure as the operator reads it: a sum of money, or a count."""
    is_money = name.startswith("money") or name == "change"
    return format_money(value, currency) if is_money else f"{value:,}"


@dataclass(frozen=True, slots=True)
class Audit:
    total: Figures
    today: Figures
    by_day: dict[str, Figures]  # oldest first
    by_device: dict[str, Figures]
    by_game: dict[str, Figures]
    plays_available: int
    change: int
    currency: Unit
    notice: Fault | None


def read_audit(db: Connection, today: str) -> Audit:
    by_day, purse = _sum_by(db, "day"), read_purse(db)
    return Audit(
        total=_sum_by(db, None).get("", Figures()),
        today=by_day.get(today, Figures()),
        by_day=by_day,
        by_device=_sum_by(db, "device"),
        by_game=_sum_by(db, "game"),
        plays_available=purse.plays,
        change=purse.change,
        currency=read_currency(db),
        notice=read_notice(db),
    )


def _sum_by(db: Connection, key: str | None) -> dict[str, Figures]:
    groups: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for table in (table for table, keys in DAILY.items() if key in (*keys, None)):
        names = _FIGURES_IN[table]
        sums = ", ".join(f"sum({name})" for name in names)
        for group, *values in db.execute(
            f"SELECT {key or repr('')}, {sums} FROM {table} GROUP BY 1"
        ):
            groups[group].update(zip(names, values, strict=True))
    return {group: Figures(**groups[group]) for group in sorted(groups)}
