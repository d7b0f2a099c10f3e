"""The figures that the books keep, and their sums."""

from collections import defaultdict
from dataclasses import dataclass, fields
from sqlite3 import Connection

from kiosk.cabinet.config.amounts import format_money
from kiosk.cabinet.config.currencies import Unit
from kiosk.hw.tender import MoneyKind
from kiosk.i18n import msg, number

DEVICE_FIGURES = (
    *("money_in", "coins", "money_recovered", "money_tested"),
    *("money_coin", "money_note", "money_card", "coins_unlisted", "money_unexplained"),
)
GAME_FIGURES = (
    *("games_started", "games_finished", "games_abandoned", "games_failed"),
    *("plays_spent", "plays_refunded", "continues", "seconds_played", "plays_free"),
)
_FIGURES_IN = {
    "takings": DEVICE_FIGURES,
    "plays": ("plays_bought", "service_plays", "plays_removed"),
    "games": GAME_FIGURES,
}
LABELS = {
    "money_in": msg("Money in"),
    "coins": msg("Coins"),
    "money_recovered": msg("Recovered"),
    "money_tested": msg("Coin tests"),
    "plays_bought": msg("Plays bought"),
    "service_plays": msg("Service plays"),
    "plays_spent": msg("Plays spent"),
    "plays_refunded": msg("Plays refunded"),
    "games_started": msg("Games started"),
    "games_finished": msg("Games finished"),
    "games_abandoned": msg("Games abandoned"),
    "games_failed": msg("Games failed"),
    "money_coin": msg("In coins"),
    "money_note": msg("In notes"),
    "money_card": msg("By card"),
    "coins_unlisted": msg("Unlisted coins"),
    "continues": msg("Continues"),
    "seconds_played": msg("Time played"),
    "money_unexplained": msg("Unexplained"),
    "plays_removed": msg("Plays taken away"),
    "plays_free": msg("Free plays"),
    "plays_available": msg("Plays available"),
    "change": msg("Change"),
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
    money_unexplained: int = 0  # a jump in a device's count, too large to be believed
    plays_removed: int = 0  # by the operator, as corrections
    plays_free: int = 0  # games, runs and continues on free play

    @property
    def money_by_kind(self) -> dict[str, int]:
        return {kind.value: getattr(self, f"money_{kind}") for kind in MoneyKind}

    @property
    def plays_left(self) -> int:
        gained = self.plays_bought + self.service_plays + self.plays_refunded
        return gained - self.plays_spent - self.plays_removed

    def since(self, earlier: "Figures") -> "Figures":
        return Figures(*(getattr(self, name) - getattr(earlier, name) for name in ALL_FIGURES))

    def only(self, names: tuple[str, ...]) -> dict[str, int]:
        return {name: getattr(self, name) for name in names}


ALL_FIGURES = tuple(field.name for field in fields(Figures))


def figure_text(name: str, value: int, currency: Unit) -> str:
    """A figure as the operator reads it: a sum of money, a length of time, or a count."""
    if "seconds" in name:
        hours, (minutes, seconds) = value // 3600, divmod(value % 3600, 60)
        return f"{hours:,}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
    is_money = name.startswith("money") or name == "change"
    return format_money(value, currency) if is_money else number(value)


def lifetime(db: Connection) -> Figures:
    sums = db.execute("SELECT figure, sum(amount) FROM totals GROUP BY figure")
    return Figures(**{name: amount for name, amount in sums if name in ALL_FIGURES})


def by_name(db: Connection, names: tuple[str, ...]) -> dict[str, Figures]:
    """The lifetime sums of each device, or each game: of whatever has these figures."""
    groups: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for group, name, amount in db.execute("SELECT * FROM totals ORDER BY name"):
        if name in names:
            groups[group][name] = amount
    return {group: Figures(**sums) for group, sums in groups.items()}


def by_day(db: Connection, count: int, last: str) -> dict[str, Figures]:
    """The latest days that have figures, up to the last, oldest first. Below zero, all of them."""
    days: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for table, names in _FIGURES_IN.items():
        sums = ", ".join(f"sum({name})" for name in names)
        query = f"SELECT day, {sums} FROM {table} WHERE day <= ? GROUP BY 1 ORDER BY 1 DESC LIMIT ?"
        for day, *values in db.execute(query, [last, count]):
            days[day].update(zip(names, values, strict=True))
    return {day: Figures(**days[day]) for day in sorted(days)[-count if count > 0 else 0 :]}
