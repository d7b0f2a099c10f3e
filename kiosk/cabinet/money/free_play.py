"""Free play: for good, by the settings, or for a spell that ends by itself."""

from dataclasses import astuple, dataclass
from sqlite3 import Connection
from typing import Self

from kiosk.cabinet.money import ledger
from kiosk.cabinet.money.ledger import Entry, EntryType, Reason

HOUR = 3600
_CLOCK_SLACK = 600  # seconds by which network time may step the clock back


@dataclass(frozen=True, slots=True)
class FreePlay:
    always: bool = False
    since: float | None = None  # these two are a spell's
    until: float | None = None

    @classmethod
    def read(cls, db: Connection) -> Self:
        row = db.execute("SELECT free_play, free_from, free_until FROM cabinet")
        always, since, until = row.fetchone()
        return cls(bool(always), since, until)

    def at(self, now: float) -> "FreePlay":
        """Without a spell that is over. A clock that is set back ends one too."""
        runs = self.since and self.until and self.since - _CLOCK_SLACK <= now < self.until
        return self if runs else FreePlay(self.always)

    @property
    def is_on(self) -> bool:
        return self.always or self.until is not None

    @property
    def term(self) -> Reason:
        if self.always:
            return Reason.UNTIL_FURTHER_NOTICE
        if self.since is None or self.until is None:
            return Reason.ENDED
        return Reason.FOR_AN_HOUR if self.until == self.since + HOUR else Reason.TONIGHT

    def enter(self, db: Connection, now: float) -> None:
        before = self.read(db)
        db.execute("UPDATE cabinet SET free_play = ?, free_from = ?, free_until = ?", astuple(self))
        if self.term != before.term:
            ended = min(before.until or now, now) if not self.is_on else now
            ledger.write(db, Entry(ended, EntryType.FREE_PLAY, reason=self.term))
