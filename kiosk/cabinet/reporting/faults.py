"""What has gone wrong lately, for the operator. Any thread may report."""

import json
import logging
import threading
from collections import deque
from collections.abc import Callable
from dataclasses import astuple, dataclass, replace
from sqlite3 import Connection

from kiosk.cabinet.spelling import printable
from kiosk.cabinet.store.writer import Writer, replacing
from kiosk.hw.events import Fault
from kiosk.i18n import Message, translate

_log = logging.getLogger(__name__)
_KEPT = 50
_LONGEST_TEXT = 500
_QUIET_SECONDS = 60  # a fault that repeats is logged and stored no more often than this


@dataclass(frozen=True, slots=True)
class Incident:
    """A fault and its repeats."""

    fault: Fault
    first_at: float
    last_at: float
    count: int


def read_incidents(db: Connection) -> list[Incident]:
    """The stored faults, newest first."""
    rows = db.execute("SELECT * FROM faults ORDER BY rowid")
    return [Incident(Fault(*row[:3]), *row[3:]) for row in rows]


def read_notice(db: Connection) -> Fault | None:
    """What a restore left for the operator to read."""
    (notice,) = db.execute("SELECT notice FROM cabinet").fetchone()
    return Fault(*json.loads(notice)) if notice else None


def _safe(text: str) -> str:
    """A fault may quote what a device said."""
    return Message(lambda language: printable(translate(text, language)[:_LONGEST_TEXT]))


class Faults:
    def __init__(self, db: Connection, writer: Writer, clock: Callable[[], float]) -> None:
        self._writer, self._clock = writer, clock
        self._lock = threading.Lock()
        self._incidents = read_incidents(db)
        self._fresh: deque[Fault] = deque(maxlen=_KEPT)
        #: What a restore lost. It stays, across restarts, until `acknowledge`.
        self.notice = read_notice(db)
        self.lasting: dict[str, Fault] = {}

    def recent(self) -> list[Incident]:
        """Newest first."""
        return list(self._incidents)

    def age_of(self, incident: Incident) -> float:
        """Seconds since it last happened, whichever way the clock has been set meanwhile."""
        return abs(self._clock() - incident.last_at)

    def report(self, fault: Fault) -> None:
        fault = Fault(*map(_safe, astuple(fault)))
        now = self._clock()
        with self._lock:
            earlier = next((each for each in self._incidents if each.fault == fault), None)
            others = [each for each in self._incidents if each is not earlier]
            incident = earlier or Incident(fault, now, now, 0)
            incident = replace(incident, last_at=now, count=incident.count + 1)
            self._incidents = [incident, *others][:_KEPT]
            if earlier and earlier.last_at // _QUIET_SECONDS == now // _QUIET_SECONDS:
                return
            self.save()
        _log.warning("%s: %s", fault.source, fault.advice)
        self._fresh.append(fault)

    def report_lasting(self, fault: Fault) -> None:
        """One that stands until its source is cleared. Saying it again changes nothing."""
        if self.lasting.get(fault.source) != fault:
            self.lasting = self.lasting | {fault.source: fault}
            self.report(fault)

    def put_up(self, notice: Fault) -> None:
        """Keep it before the operator, across restarts, until they acknowledge it."""
        self.notice, text = notice, json.dumps(astuple(notice))
        self._writer.submit(lambda db: db.execute("UPDATE cabinet SET notice = ?", [text]))
        self.report(notice)

    def clear(self, source: str) -> None:
        """Whatever was wrong there has come right. Only the log remembers it."""
        self.lasting = {name: fault for name, fault in self.lasting.items() if name != source}
        with self._lock:
            others = [each for each in self._incidents if each.fault.source != source]
            if others != self._incidents:
                self._incidents = others
                self.save()

    def take_fresh(self) -> list[Fault]:
        """The faults that were logged since the last call."""
        return [self._fresh.popleft() for _ in range(len(self._fresh))]

    def acknowledge(self) -> None:
        self.notice = None
        self._writer.submit(lambda db: db.execute("UPDATE cabinet SET notice = NULL"))

    def save(self) -> None:
        """Store the list as it stands, with any repeats that were only counted."""
        rows = [(*astuple(i.fault), i.first_at, i.last_at, i.count) for i in self._incidents]
        self._writer.submit(replacing("faults", rows))
