"""The books, added up."""

from dataclasses import dataclass
from sqlite3 import Connection
from typing import NamedTuple

from kiosk.cabinet.business_day import Moment
from kiosk.cabinet.config.currencies import Unit
from kiosk.cabinet.money import figures, ledger
from kiosk.cabinet.money.books import read_currency, read_purse
from kiosk.cabinet.money.figures import DEVICE_FIGURES, GAME_FIGURES, Figures
from kiosk.cabinet.money.free_play import FreePlay
from kiosk.cabinet.money.ledger import Entry
from kiosk.cabinet.money.periods import Period, open_period, read_periods
from kiosk.cabinet.reporting.faults import read_notice
from kiosk.hw.events import Fault

ALL = -1
# Games that finished before the store kept their length would drag the mean down.
_MEAN_SECONDS = """
    SELECT name, played.amount / timed.amount
    FROM totals AS played JOIN totals AS timed USING (name)
    WHERE (played.figure, timed.figure) = ('seconds_played', 'games_timed') AND timed.amount > 0
"""


class Extent(NamedTuple):
    """How much history to read. A page asks for what it shows, so old books are as quick as new."""

    days: int = 0  # the latest that have figures,
    last_day: str = "9999"  # up to this one
    periods: int = 0  # the latest closed ones,
    periods_skipped: int = 0  # but for so many
    entries: int = 0


WHOLE = Extent(days=ALL, periods=ALL, entries=ALL)


@dataclass(frozen=True, slots=True)
class Audit:
    day: str  # on which it was read
    first_day: str
    total: Figures
    today: Figures
    by_day: dict[str, Figures]  # oldest first
    by_device: dict[str, Figures]
    by_game: dict[str, Figures]
    mean_seconds: dict[str, int]  # of each game that has been timed
    by_hour: list[int]  # the lifetime takings in each hour of the day, from midnight
    periods: list[Period]  # closed ones, oldest first
    open_period: Period
    entries: list[Entry]  # oldest first
    plays_available: int
    change: int
    free_play: FreePlay
    currency: Unit
    notice: Fault | None


def read_audit(db: Connection, now: Moment, extent: Extent = WHOLE) -> Audit:
    purse, hourly = read_purse(db), dict(db.execute("SELECT hour, money_in FROM hourly"))
    return Audit(
        day=now.day,
        first_day=db.execute("SELECT min(day) FROM takings").fetchone()[0] or now.day,
        total=figures.lifetime(db),
        today=figures.by_day(db, 1, now.day).get(now.day, Figures()),
        by_day=figures.by_day(db, extent.days, extent.last_day),
        by_device=figures.by_name(db, DEVICE_FIGURES),
        by_game=figures.by_name(db, GAME_FIGURES),
        mean_seconds=dict(db.execute(_MEAN_SECONDS)),
        by_hour=[hourly.get(hour, 0) for hour in range(24)],
        periods=read_periods(db, extent.periods, extent.periods_skipped),
        open_period=open_period(db),
        entries=ledger.latest(db, extent.entries),
        plays_available=purse.plays,
        change=purse.change,
        free_play=FreePlay.read(db).at(now.time),
        currency=read_currency(db),
        notice=read_notice(db),
    )
