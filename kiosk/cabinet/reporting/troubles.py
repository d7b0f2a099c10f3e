"""What an operator who is away should hear of: all that is wrong now, and recent mishaps."""

from kiosk.cabinet.events import Announcement, DeviceChanged
from kiosk.cabinet.office import Office
from kiosk.cabinet.store.disk import DISK_CURE
from kiosk.hw.events import Fault
from kiosk.i18n import msg

#: How long a mishap such as a jammed coin is listed, since nothing says when it is over.
_MISHAP_SECONDS = 3600
_UNWRITABLE = Fault("store", msg("The store cannot be written, so coins are off."), DISK_CURE)


class Troubles:
    def __init__(self, office: Office) -> None:
        self._office = office
        self._earlier = set(office.faults.recent())
        self._outages: set[Fault | None] = set()  # these end when their device says so
        office.events.subscribe(self._hear)

    def now(self) -> list[Fault]:
        """Lasting faults first. Any thread may ask."""
        office, health = self._office, self._office.health
        lasting = [
            None if office.till.writable else _UNWRITABLE,
            *(status.fault for status in list(health.statuses.values()) if not status.online),
            office.faults.notice,
            office.hours.fault,
            *office.faults.lasting.values(),
        ]
        mishaps = [
            incident.fault
            for incident in office.faults.recent()
            if incident not in self._earlier
            and incident.fault not in self._outages
            and incident.fault.source != "clock"
            and (
                office.faults.age_of(incident) < _MISHAP_SECONDS
                or (incident.fault.source == "sound" and not health.has_sound())
            )
        ]
        return list(dict.fromkeys(filter(None, lasting + mishaps)))

    def _hear(self, announcement: Announcement) -> None:
        if isinstance(announcement, DeviceChanged):
            self._outages.add(self._office.health.statuses[announcement.port].fault)
