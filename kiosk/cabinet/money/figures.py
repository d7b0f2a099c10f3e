"""The figures that the books keep, and their sums."""

from collections import defaultdict
from dataclasses import dataclass, fields
from sqlite3 import Connection

from kiosk.cabinet.config.pricing import Unit
from kiosk.cabinet.money.books import DAILY
from kiosk.cabinet.money.pricing import format_money
from kiosk.hw.tender import MoneyKind

DEVICE_FIGURES = (
    *("money_in", "coins", "money_recovered", "money_tested"),
    *("money_coin", "money_note", "money_card", "coins_unlisted"),
)
GAME_FIGURES = (
    *("games_started", "games_finished", "games_abandoned", "games_failed"),
    *("plays_spent", "plays_refunded", "continues", "seconds_played"),
)
_FIGURES_IN = {
    "takings": DEVICE_FIGURES,
    "plays": ("plays_bought", "service_plays"),
    "games": GAME_FIGURES,
}
_LABELS = {
    "money_coin": "In coins",
    "money_note": "In notes",
    "money_card": "By card",
    "coins_unlisted": "Unlisted coins",
    "seconds_played": "Time played",
}


@dataclass(frozen=True, slots=True)
class Figures:
    """The sums for the cabinet's life, or for one period, day, device or game."""

    money_in: int = 0
    coins: int = 0  # a pulse acceptor's pulses count one each; notes and cards count none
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
    money_coin: int = 0  # these three add up to money_in
    money_note: int = 0
    money_card: int = 0
    coins_unlisted: int = 0  # kept by a device, with no value in the configuration
    continues: int = 0
    seconds_played: int = 0  # in finished games

    @property
    def money_by_kind(self) -> dict[str, int]:
        return {kind.value: getattr(self, f"money_{kind}") for kind in MoneyKind}

    def since(self, earlier: "Figures") -> "Figures":
        return Figures(*(getattr(self, name) - getattr(earlier, name) for name in ALL_FIGURES))

    def only(self, names: tuple[str, ...]) -> dict[str, int]:
        return {name: getattr(self, name) for name in names}


ALL_FIGURES = tuple(field.name for field in fields(Figures))


def figure_label(name: str) -> str:
    return _LABELS.get(name) or name.replace("_", " ").capitalize()


def figure_text(name: str, value: int, currency: Unit) -> str:
    """A figure as the operator reads it: a sum of money, a length of time, or a count."""
    if "seconds" in name:
        hours, (minutes, seconds) = value // 3600, divmod(value % 3600, 60)
        return f"{hours:,}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
    is_money = name.startswith("money") or name == "change"
    return format_money(value, currency) if is_money else f"{value:,}"


def lifetime(db: Connection) -> Figures:
    return sum_by(db, None).get("", Figures())


def sum_by(db: Connection, key: str | None) -> dict[str, Figures]:
    """The sums for each day, device or game, in order."""
    groups: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for table in (table for table, keys in DAILY.items() if key in (*keys, None)):
        names = _FIGURES_IN[table]
        sums = ", ".join(f"sum({name})" for name in names)
        for group, *values in db.execute(
            f"SELECT {key or repr('')}, {sums} FROM {table} GROUP BY 1"
        ):
            groups[group].update(zip(names, values, strict=True))
    return {group: Figures(**groups[group]) for group in sorted(groups)}
