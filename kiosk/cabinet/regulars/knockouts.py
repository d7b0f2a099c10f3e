"""The night's one knockout, kept in the store through other games and power cuts."""

import logging
from collections.abc import Callable
from dataclasses import replace
from random import Random
from sqlite3 import Connection

from pydantic import TypeAdapter, ValidationError

from kiosk.cabinet.business_day import Calendar
from kiosk.cabinet.play.setup import Setup
from kiosk.cabinet.regulars.knockout import Knockout
from kiosk.cabinet.store.changes import Change
from kiosk.cabinet.store.writer import Writer, replacing
from kiosk.games.registry import GAMES

_log = logging.getLogger(__name__)

_JSON = TypeAdapter(Knockout)


class Knockouts:
    def __init__(self, db: Connection, writer: Writer, calendar: Calendar, lots: Random) -> None:
        self._writer, self._calendar, self._lots = writer, calendar, lots
        self._latest = _read(db)

    @property
    def tonight(self) -> Knockout | None:
        """It ends with the business day."""
        latest = self._latest
        return latest if latest and latest.day == self._calendar.now().day else None

    def open(self, game: str) -> Knockout:
        """The one that is under way, or else a new one. Until the draw, its game may change."""
        knockout = self.tonight
        if knockout is None or knockout.is_over:
            knockout = Knockout(self._calendar.now().day, game)
        self._keep(knockout := knockout if knockout.heats else replace(knockout, game=game))
        return knockout

    def amend(self, change: Callable[[Knockout], Knockout]) -> None:
        if knockout := self.tonight:
            self._keep(change(knockout))

    def draw(self) -> None:
        self.amend(lambda knockout: knockout.drawn(self._lots))

    def call_off(self) -> None:
        self._keep(None)

    def settle(self, setup: Setup, winner: int) -> Knockout | None:
        """Note a finished game, if it was a heat. The caller stores `change()`."""
        if setup.heat is None or not (knockout := self.tonight):
            return None
        self._latest = knockout.after(setup, winner)
        return self._latest

    def change(self) -> Change:
        kept = filter(None, [self._latest])
        return replacing("knockouts", [(_JSON.dump_json(each).decode(),) for each in kept])

    def _keep(self, knockout: Knockout | None) -> None:
        if knockout != self._latest:
            self._latest = knockout
            self._writer.submit(self.change())


def _read(db: Connection) -> Knockout | None:
    for (text,) in db.execute("SELECT knockout FROM knockouts"):
        try:
            knockout = _JSON.validate_json(text)
        except ValidationError:
            _log.warning("The knockout could not be read, so it is over.")
        else:
            return knockout if knockout.game in GAMES else None
    return None
