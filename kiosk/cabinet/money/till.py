"""Where coins go in and plays come out. It shows nothing that is not yet on the disk."""

import logging
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from sqlite3 import Connection

from kiosk.cabinet.config.pricing import Pricing
from kiosk.cabinet.money import books
from kiosk.cabinet.money.pricing import Purse, offers_of
from kiosk.cabinet.store.writer import Writer
from kiosk.hw.events import Tally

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
        self._writer.submit(lambda db: books.enter_service_play(db, day), self.refresh)

    def position(self, device: str) -> int | None:
        return self._positions.get(device)

    def record(self, tally: Tally) -> bool:
        return self._enter(tally).result()

    def reprice(self, pricing: Pricing) -> None:
        """Follow the settings. A new price first banks what the old one had bought."""
        if pricing != self._pricing:
            self._pricing, day = pricing, books.day_of(self._clock())
            self._writer.submit(lambda db: books.enter_pricing(db, day, pricing), self.refresh)

    def refresh(self, db: Connection) -> None:
        """Read the purse again, after a change to it."""
        self._stored = books.read_purse(db)

    @property
    def _purse(self) -> Purse:
        return self._stored.reprice(offers_of(self._pricing)) if self._pricing else self._stored

    def _enter(self, tally: Tally) -> Future[bool]:
        day, testing, recovered = books.day_of(self._clock()), self.testing, False
        newcomer = tally.position is not None and tally.device not in self._positions
        if tally.position is not None:
            self._positions[tally.device] = tally.position

        def enter(db: Connection) -> None:
            nonlocal recovered
            recovered = books.is_recovered(db, tally)
            books.enter_tally(db, day, tally, testing=testing)

        def announce(db: Connection) -> None:
            self.refresh(db)
            if not recovered:
                self._new_coins.extend(tally.coins)
            if newcomer:  # its coins can be recovered only from a backup that knows its count
                self._writer.back_up(db)

        if tally.coins:
            _log.info("Coins from %r: %d%s", tally.device, sum(tally.coins), " (test)" * testing)
        return self._writer.submit(enter, announce)
