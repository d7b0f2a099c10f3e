"""A party as the store has it, so that a restart loses nobody's seat."""

import logging
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any

from pydantic import TypeAdapter, ValidationError

from kiosk.cabinet.party.seating import Chairs
from kiosk.cabinet.play.setup import Setup
from kiosk.cabinet.store.changes import Change
from kiosk.cabinet.store.writer import replacing
from kiosk.games.registry import GAMES

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class StoredParty:
    code: str = ""
    chairs: Chairs = ()
    queue: Chairs = ()
    plan: tuple[str, dict[str, Any]] | None = None  # the game, and its set-up's record
    earlier_codes: tuple[str, ...] = ()
    at_knockout: bool = False

    def change(self) -> Change:
        return replacing("parties", [(_JSON.dump_json(self).decode(),)] if self.code else [])

    def planned(self) -> Setup | None:
        """The table that its lobby would set, under this release's rules."""
        name, record = self.plan or ("", {})
        try:
            return Setup.from_record(name, GAMES[name].version, record) if name in GAMES else None
        except ValueError:
            return None


_JSON = TypeAdapter(StoredParty)


def read_party(db: Connection) -> StoredParty:
    for (text,) in db.execute("SELECT party FROM parties"):
        try:
            return _JSON.validate_json(text)
        except ValidationError:
            _log.warning("The phones' seats could not be read, so the panel plays them.")
    return StoredParty()
