"""Where coins go in and plays come out. It shows nothing that is not yet on the disk."""

import logging
import math
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from sqlite3 import Connection

from kiosk.cabinet.business_day import Calendar
from kiosk.cabinet.config.amounts import format_money
from kiosk.cabinet.config.pricing import Pricing
from kiosk.cabinet.money import books
from kiosk.cabinet.money.free_play import HOUR, FreePlay
from kiosk.cabinet.money.ledger import Reason
from kiosk.cabinet.money.periods import Period, close_period
from kiosk.cabinet.money.pricing import Purse, offers_of
from kiosk.cabinet.reporting.faults import Faults
from kiosk.cabinet.store.changes import Change
from kiosk.cabinet.store.writer import Writer
from kiosk.hw.events import Fault, Tally
from kiosk.hw.tender import Tender
from kiosk.i18n import msg

_log = logging.getLogger(__name__)


class Till:
    """The devices' `CoinBook`. Only `record`, which is theirs, ever waits."""

    def __init__(
        self,
        db: Connection,
        writer: Writer,
        calendar: Calendar,
        pricing: Pricing,
        faults: Faults,
        steady: Callable[[], float] = time.monotonic,
    ) -> None:
        self._writer, self._calendar, self._steady = writer, calendar, steady
        self._faults, self._stored = faults, books.read_purse(db)
        self._positions: dict[str, int] = dict(db.execute("SELECT device, position FROM devices"))
        self._new_coins: deque[int] = deque()
        self._paying_until: dict[str, float] = {}  # by device, while its pulses may go on
        #: The coin test: coins are shown, but enter neither the takings nor the purse.
        self.testing = False
        self.free = FreePlay.read(db)
        self._set_pricing(pricing)

    @property
    def free_play(self) -> bool:
        return self.free.is_on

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
        return self._pricing.tender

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

    def poll(self) -> None:
        """End a spell of free play whose time is up."""
        if self.free.until:
            self._set_free(self.free)

    def set_free_spell(self, term: Reason) -> None:
        """Begin a spell of free play, for an hour or for tonight. Any other term ends one."""
        now = self._calendar.now().time
        ends = {Reason.FOR_AN_HOUR: now + HOUR, Reason.TONIGHT: self._calendar.end_of_day()}
        self._set_free(FreePlay(self.free.always, now, ends.get(term)))

    def grant_service_play(self, reason: Reason = Reason.ON_THE_HOUSE) -> None:
        self._submit(
            partial(books.enter_grant, now=self._calendar.now(), reason=reason), self.refresh
        )

    def take_play_away(self, reason: Reason) -> Future[bool]:
        """False if there is none to take."""
        now = self._calendar.now()
        return self._submit(partial(books.enter_correction, now=now, reason=reason), self.refresh)

    def collect(self, counted: int | None, seen: Period | None = None) -> Future[bool]:
        """Close the period, with what the operator found in the cash box, if they counted it."""
        now = self._calendar.now().time
        _log.info("Collected: %s", "not counted" if counted is None else self._sum(counted))
        # A restore must not open the period again.
        return self._submit(lambda db: close_period(db, now, counted, seen), self._writer.back_up)

    def position(self, device: str) -> int | None:
        return self._positions.get(device)

    def record(self, tally: Tally) -> bool:
        if tally.coins and tally.device in self._paying():
            self._paying_until[tally.device] = math.inf  # however long the disk takes
        stored = self._enter(tally).result()
        if tally.coins and tally.gap:
            self._paying_until[tally.device] = self._steady() + tally.gap
        return stored

    def reprice(self, pricing: Pricing) -> None:
        """Follow the settings. A new price first banks what the old one had bought."""
        if pricing != self._pricing:
            self._set_pricing(pricing)

    def refresh(self, db: Connection) -> None:
        """Read the purse again, after a change to it."""
        self._stored = books.read_purse(db)

    @property
    def _purse(self) -> Purse:
        return self._stored.reprice(offers_of(self._pricing))

    def _set_pricing(self, pricing: Pricing) -> None:
        self._pricing, day = pricing, self._calendar.now().day
        self._submit(lambda db: books.enter_pricing(db, day, pricing), self.refresh)
        self._set_free(replace(self.free, always=pricing.free_play))

    def _set_free(self, free: FreePlay) -> None:
        now = self._calendar.now().time
        if (free := free.at(now)) != self.free:
            self.free = free
            self._submit(partial(free.enter, now=now), self.refresh)

    def _paying(self) -> frozenset[str]:
        now = self._steady()
        return frozenset(name for name, end in self._paying_until.copy().items() if now < end)

    def _submit(self, change: Change, then: Change) -> Future[bool]:
        # All are urgent, so that a price or a collection keeps its place among the coins.
        return self._writer.submit(change, then, urgent=True)

    def _sum(self, money: int) -> str:
        return format_money(money, self._pricing.currency)

    def _enter(self, tally: Tally) -> Future[bool]:
        now, testing, paying, recovered = self._calendar.now(), self.testing, self._paying(), False
        behind = False
        newcomer = tally.position is not None and tally.device not in self._positions
        if tally.position is not None:
            self._positions[tally.device] = tally.position

        def enter(db: Connection) -> None:
            nonlocal recovered, behind
            recovered, behind = books.is_recovered(db, tally), books.shows_books_behind(db, tally)
            books.enter_tally(db, now, tally, testing=testing, paying=paying)

        def announce(db: Connection) -> None:
            self.refresh(db)
            if not recovered:
                self._new_coins.extend(tally.coins)
            if behind:
                self._faults.put_up(self._behind(tally))
            if newcomer:  # its coins can be recovered only from a backup that knows its count
                self._writer.back_up(db)

        if tally.coins:
            _log.info("Coins from %r: %d%s", tally.device, sum(tally.coins), " (test)" * testing)
        written = self._submit(enter, announce)
        written.add_done_callback(partial(self._say_if_unstored, tally))
        return written

    def _behind(self, tally: Tally) -> Fault:
        cause = msg(
            "These books are behind: {device} has counted {sum} that they did not know of.",
            device=tally.device,
            sum=self._sum(sum(tally.coins) + tally.unexplained),
        )
        cure = msg(
            "It bought no plays, and any in hand were taken away."
            " Restore a newer backup if you have one."
        )
        return Fault("store", cause, cure)

    def _say_if_unstored(self, tally: Tally, written: Future[bool]) -> None:
        """An error reaches standard error, which is all that is left when the disk is full."""
        if tally.coins and not written.result():
            _log.error(
                "A %s payment of %d (%s) from %r could not be stored. It is credited if the store"
                " works again before the kiosk stops.",
                *(tally.kind, sum(tally.coins), self._sum(sum(tally.coins)), tally.device),
            )
