"""The cabinet's back office: everything that is kept in the store, opened and closed together."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple, Self

from kiosk.cabinet.backup.errands import StickErrands
from kiosk.cabinet.business_day import Calendar
from kiosk.cabinet.config.layers import file_values
from kiosk.cabinet.config.schema import Config
from kiosk.cabinet.continuity import settings_for
from kiosk.cabinet.events import Announcer, CoinStored, FaultReported
from kiosk.cabinet.health import Health
from kiosk.cabinet.hours import Hours
from kiosk.cabinet.money.audit import WHOLE, Audit, Extent, read_audit
from kiosk.cabinet.money.till import Till
from kiosk.cabinet.party.line import NoPhones, PhoneLine
from kiosk.cabinet.party.party import Party
from kiosk.cabinet.play.records import Records
from kiosk.cabinet.play.scores import Scores
from kiosk.cabinet.play.session import Session
from kiosk.cabinet.regulars.cards import Cards
from kiosk.cabinet.regulars.knockouts import Knockouts
from kiosk.cabinet.regulars.panel import PanelPlayers
from kiosk.cabinet.reporting.faults import Faults
from kiosk.cabinet.reporting.journal import log_announcement
from kiosk.cabinet.reporting.mqtt_names import MqttNames
from kiosk.cabinet.store import schema
from kiosk.cabinet.store.disk import Disk
from kiosk.cabinet.store.lock import sole_use
from kiosk.cabinet.store.writer import Writer
from kiosk.cabinet.switches import Switches
from kiosk.hw.events import Fault

_log = logging.getLogger(__name__)


class Wiring(NamedTuple):
    """What an office is told of the program around it."""

    seed: int | None = None  # of players' games
    crashed: bool = False  # the last run ended in a crash, rather than a stop or a power cut
    has_sound: Callable[[], bool] = lambda: False
    phone_line: Callable[[Config, Faults, Callable[[], None]], PhoneLine] = lambda *_: NoPhones()


_ALONE = Wiring()


class Office:
    """Once it is open, nothing that a screen calls waits for the disk."""

    @classmethod
    def open(
        cls,
        state_dir: Path,
        config_file: Path | None,
        wiring: Wiring = _ALONE,
        **clocks: Callable[[], float],
    ) -> Self:
        """The office of a real cabinet, restored from a backup if need be."""
        return cls(state_dir, config_file, wiring, **clocks)

    @classmethod
    def scratch(
        cls,
        config_file: Path | None = None,
        wiring: Wiring = _ALONE,
        *,
        clock: Callable[[], float] = time.time,
    ) -> Self:
        """An office that keeps nothing, touches no disk, and is open whatever the hour."""
        office = cls(None, config_file, wiring, clock)
        office.hours.ignore()
        return office

    def __init__(
        self,
        state_dir: Path | None,
        config_file: Path | None,
        wiring: Wiring = _ALONE,
        clock: Callable[[], float] = time.time,
        steady: Callable[[], float] = time.monotonic,
    ) -> None:
        file = file_values(config_file)
        with ExitStack() as opened:
            if state_dir:
                opened.enter_context(sole_use(state_dir))
            disk = Disk(state_dir, clock, self._report) if state_dir else None
            db = disk.open() if disk else schema.blank()
            self.events = Announcer()
            self._writer = writer = Writer(db, disk, self._report, self.events.wake)
            self.faults = Faults(db, writer, clock)
            self.switches = Switches(db, writer, self.faults)
            self.settings = settings = settings_for(db, config_file, file, writer.submit)
            self._calendar = calendar = Calendar(clock, lambda: settings.config.cabinet.day_starts)
            self.till = Till(db, writer, calendar, settings.config.pricing, self.faults, steady)
            settings.subscribe(lambda config: self.till.reprice(config.pricing))
            self.games = Records(db, writer, self.till, calendar, steady)
            self.scores = Scores(db, writer, calendar, self._blocked_words)
            self.cards = Cards(db, writer, self.scores, clock, self._blocked_words)
            self.players = PanelPlayers(self.cards)
            self.knockouts = Knockouts(db, writer, calendar, Random(wiring.seed))
            self.events.subscribe(log_announcement)
            self.hours = Hours(lambda: self.settings.config.hours, clock, self._report)
            self.health = Health(
                self.settings, self.till, self.faults, self.events, self.hours, wiring.has_sound
            )
            self.session = Session(
                self.games,
                self.scores,
                self.cards,
                self.knockouts,
                self.faults,
                self.health,
                self.events,
                Random(wiring.seed),
                crashed=wiring.crashed,
            )
            line = wiring.phone_line(settings.config, self.faults, self.events.wake)
            self.party = Party(
                db,
                writer,
                self.session,
                self.cards,
                self.knockouts,
                self.events,
                lambda: settings.config,
                line,
            )
            self.stick = StickErrands(state_dir, config_file, lambda: settings.config)
            self.mqtt_names = MqttNames(db, writer)
            if self.faults.notice:
                self.faults.report(self.faults.notice)
            writer.start()
            opened.callback(self._stop_writer)
            opened.callback(self.session.close)
            # The price is the first write. Its fate says whether coins may be taken.
            writer.read(lambda _: None).result()
            self._opened = opened.pop_all()

    def poll(self) -> None:
        """Announce what other threads have done. The drawing thread calls this on every frame."""
        self.hours.follow()
        self.till.poll()
        self.session.poll()
        self.party.poll()
        for value in self.till.take_coins():
            self.events.announce(CoinStored(value))
        for fault in self.faults.take_fresh():
            self.events.announce(FaultReported(fault))

    def choose_option(self, name: str, value: object) -> None:
        """A guest's change to one of the Table Options."""
        self.settings.choose(f"options.{name}", value)

    def forget_options(self) -> None:
        self.settings.forget_guest()

    def guests_left(self) -> None:
        """A game still open is abandoned, their options are dropped, and their party ends."""
        self.session.abandon()
        self.forget_options()
        self.party.end()
        self.players.clear()
        self.cards.erase_the_unused()

    def audit(self, extent: Extent = WHOLE) -> Future[Audit]:
        return self._writer.read(partial(read_audit, now=self._calendar.now(), extent=extent))

    def settle(self) -> None:
        """Wait until the droids have thought, and every write is done or has failed a fresh try."""
        self.session.settle()
        self._writer.settle()

    def close(self) -> None:
        """Finish writing, make a backup and let go of the store."""
        self._opened.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def _blocked_words(self) -> tuple[str, ...]:
        return self.settings.config.scores.blocked_words

    def _report(self, fault: Fault) -> None:
        self.faults.report(fault)

    def _stop_writer(self) -> None:
        self.faults.save()
        self._writer.close()
        if not self._writer.writable:
            _log.error("Stopped with changes unwritten. Coins taken meanwhile are in this log.")
