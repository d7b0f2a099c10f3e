"""What the service menu may ask of the console."""

from typing import Protocol

from kiosk.cabinet.for_operator import OperatorOffice
from kiosk.ui.kit.screen import Host


class OperatorHost(Host, Protocol):
    @property
    def office(self) -> OperatorOffice: ...
