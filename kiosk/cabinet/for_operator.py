"""The office as the service menu knows it. It cannot write the store itself, or refund a game."""

from concurrent.futures import Future
from typing import Protocol

from kiosk.cabinet.backup.errands import StickErrands
from kiosk.cabinet.config.settings import Settings
from kiosk.cabinet.for_guests import GuestOffice
from kiosk.cabinet.health import Health
from kiosk.cabinet.hours import Hours
from kiosk.cabinet.money.audit import Audit, Extent
from kiosk.cabinet.money.till import Till
from kiosk.cabinet.play.scores import Scores
from kiosk.cabinet.reporting.faults import Faults


class OperatorOffice(GuestOffice, Protocol):
    @property
    def till(self) -> Till: ...
    @property
    def scores(self) -> Scores: ...
    @property
    def hours(self) -> Hours: ...
    @property
    def health(self) -> Health: ...
    @property
    def settings(self) -> Settings: ...
    @property
    def faults(self) -> Faults: ...
    @property
    def stick(self) -> StickErrands: ...
    def audit(self, extent: Extent = ...) -> Future[Audit]: ...
