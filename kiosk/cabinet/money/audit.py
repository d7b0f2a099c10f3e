"""The books, added up."""

from dataclasses import dataclass
from sqlite3 import Connection

from kiosk.cabinet.config.pricing import Unit
from kiosk.cabinet.money.books import read_currency, read_purse
from kiosk.cabinet.money.figures import Figures, lifetime, sum_by
from kiosk.cabinet.money.periods import Period, read_periods
from kiosk.cabinet.reporting.faults import read_notice
from kiosk.hw.events import Fault

# Games that finished before the store kept their length would drag the mean down.
_MEAN_SECONDS = """
    SELECT game, sum(seconds_played) / sum(games_finished) FROM games
    WHERE seconds_played > 0 AND games_finished > 0 GROUP BY game
"""


@dataclass(frozen=True, slots=True)
class Audit:
    day: str  # on which it was read
    total: Figures
    by_day: dict[str, Figures]  # oldest first
    by_device: dict[str, Figures]
    by_game: dict[str, Figures]
    mean_seconds: dict[str, int]  # of each game that has been timed
    by_hour: list[int]  # the lifetime takings in each hour of the day, from midnight
    periods: list[Period]  # the closed ones, oldest first
    open_period: Period
    plays_available: int
    change: int
    currency: Unit
    notice: Fault | None

    @property
    def today(self) -> Figures:
        return self.by_day.get(self.day, Figures())


def read_audit(db: Connection, today: str) -> Audit:
    purse, hourly = read_purse(db), dict(db.execute("SELECT hour, money_in FROM hourly"))
    *periods, open_period = read_periods(db)
    return Audit(
        day=today,
        total=lifetime(db),
        by_day=sum_by(db, "day"),
        by_device=sum_by(db, "device"),
        by_game=sum_by(db, "game"),
        mean_seconds=dict(db.execute(_MEAN_SECONDS)),
        by_hour=[hourly.get(hour, 0) for hour in range(24)],
        periods=periods,
        open_period=open_period,
        plays_available=purse.plays,
        change=purse.change,
        currency=read_currency(db),
        notice=read_notice(db),
    )
