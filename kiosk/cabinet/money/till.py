"""Where coins go in and plays come out. It shows nothing that is not yet on the disk."""

import logging
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from datetime import datetime
from functools import partial
from sqlite3 import Connection

from kiosk.cabinet.config.pricing import Pricing
from kiosk.cabinet.money import books
from kiosk.cabinet.money.periods import close_period
from kiosk.cabinet.money.pricing import Purse, format_money, offers_of
from kiosk.cabinet.store.changes import Change
from kiosk.cabinet.store.writer import Writer
from kiosk.hw.events import Tally
from kiosk.hw.tender import ANY_TENDER, Tender

_log = logging.getLogger(__name__)


class Till:
    """The devices' `Ledger`. Only `record`, which is theirs, ever waits."""

    def __init__(self, db: Connection, writer: Writer, clock: Callable[[], float]) -> None:
        self._writer, self._clock = writer, clock
        self._stored = books.read_purse(db)
        self._pricing: Pricing | None = None
        self._positions: dict[str, int] = dict(db.execute("SELECT device, position FROM devices"))
        self._new_coins: deque[int] = deque()
        #: The coin test: coins are shown, but enter neither the takings nor the purse.
        self.testing = False

    @property
    def free_play(self) -> bool:
        return self._pricing is None or self._pricing.free_play

    @property
    def plays(self) -> int:
        return self._purse.plays

    @property
    def change(self) -> int:
        """Part payment: money that has not yet bought a play."""
        return self._purse.change

    @property
    def due(self) -> int:
        """The money still needed before a game can start."""
        return 0 if self.free_play else self._purse.due

    @property
    def tender(self) -> Tender:
        return self._pricing.tender if self._pricing else ANY_TENDER

    @property
    def writable(self) -> bool:
        return self._writer.writable

    @property
    def accepting(self) -> bool:
        """Whether the acceptors should take coins."""
        return self.writable and (self.testing or not self.free_play)

    def insert(self, value: int, device: str = "keyboard") -> None:
        """Take a coin from a key or a button."""
        self._enter(Tally(device, (value,)))

    def take_coins(self) -> list[int]:
        """The coins that have reached the disk since the last call."""
        return [self._new_coins.popleft() for _ in range(len(self._new_coins))]

    def grant_service_play(self) -> None:
        day = books.day_of(self._clock())
        self._submit(lambda db: books.enter_service_play(db, day), self.refresh)

    def collect(self, counted: int | None) -> Future[bool]:
        """Close the period, with what the operator found in the cash box, if they counted it."""
        now = self._clock()
        _log.info("Collected: %s", "not counted" if counted is None else self._sum(counted))
        # A restore must not open the period again.
        return self._submit(lambda db: close_period(db, now, counted), self._writer.back_up)

    def position(self, device: str) -> int | None:
        return self._positions.get(device)

    def record(self, tally: Tally) -> bool:
        return self._enter(tally).result()

    def reprice(self, pricing: Pricing) -> None:
        """Follow the settings. A new price first banks what the old one had bought."""
        if pricing != self._pricing:
            self._pricing, day = pricing, books.day_of(self._clock())
            self._submit(lambda db: books.enter_pricing(db, day, pricing), self.refresh)

    def refresh(self, db: Connection) -> None:
        """Read the purse again, after a change to it."""
        self._stored = books.read_purse(db)

    @property
    def _purse(self) -> Purse:
        return self._stored.reprice(offers_of(self._pricing)) if self._pricing else self._stored

    def _submit(self, change: Change, then: Change) -> Future[bool]:
        # All are urgent, so that a price or a collection keeps its place among the coins.
        return self._writer.submit(change, then, urgent=True)

    def _sum(self, money: int) -> str:
        return format_money(money, self._pricing.currency) if self._pricing else str(money)

    def _enter(self, tally: Tally) -> Future[bool]:
        now, testing, recovered = self._clock(), self.testing, False
        day, hour = books.day_of(now), datetime.fromtimestamp(now).hour
        newcomer = tally.position is not None and tally.device not in self._positions
        if tally.position is not None:
            self._positions[tally.device] = tally.position

        def enter(db: Connection) -> None:
            nonlocal recovered
            recovered = books.is_recovered(db, tally)
            books.enter_tally(db, day, tally, testing=testing, hour=hour)

        def announce(db: Connection) -> None:
            self.refresh(db)
            if not recovered:
                self._new_coins.extend(tally.coins)
            if newcomer:  # its coins can be recovered only from a backup that knows its count
                self._writer.back_up(db)

        if tally.coins:
            _log.info("Coins from %r: %d%s", tally.device, sum(tally.coins), " (test)" * testing)
        written = self._submit(enter, announce)
        written.add_done_callback(partial(self._say_if_unstored, tally))
        return written

    def _say_if_unstored(self, tally: Tally, written: Future[bool]) -> None:
        """An error reaches standard error, which is all that is left when the disk is full."""
        if tally.coins and not written.result():
            _log.error(
                "A %s payment of %d (%s) from %r could not be stored. It is credited if the store"
                " works again before the kiosk stops.",
                *(tally.kind, sum(tally.coins), self._sum(sum(tally.coins)), tally.device),
            )
