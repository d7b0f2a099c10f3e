"""Which devices are working, and what the screen should say when something is not."""

import math
from collections.abc import Callable
from typing import NamedTuple

from kiosk.cabinet.config.settings import Settings
from kiosk.cabinet.events import Announcer, DeviceChanged
from kiosk.cabinet.hours import Hours
from kiosk.cabinet.money.till import Till
from kiosk.cabinet.reporting.faults import Faults
from kiosk.hw.events import Fault, Status
from kiosk.hw.specs import DeviceSpec, LinesSpec, PanelSpec
from kiosk.i18n import msg

_NEWS_SECONDS = 8


class Notices(NamedTuple):
    news: str = ""  # a fault's cause, for a few seconds
    badge: str = ""  # a word or two, for as long as it lasts
    out_of_order: Fault | None = None


def has_buttons(device: DeviceSpec) -> bool:
    return isinstance(device, PanelSpec) or (isinstance(device, LinesSpec) and bool(device.buttons))


class Health:
    def __init__(
        self,
        settings: Settings,
        till: Till,
        faults: Faults,
        events: Announcer,
        hours: Hours,
        has_sound: Callable[[], bool],
    ) -> None:
        self._hours = hours
        self._settings, self._till, self._faults, self._events = settings, till, faults, events
        self.has_sound = has_sound
        self.devices = {device.port: device for device in settings.config.devices}
        self.statuses: dict[str, Status] = {}
        self._news, self._news_until = "", -math.inf

    def note(self, status: Status, now: float) -> None:
        self.statuses[status.port] = status
        self._events.announce(DeviceChanged(status.port, status.online))
        if status.fault:
            self._faults.report(status.fault)
            self.announce(status.fault.cause, now)
        elif not self._offline():
            self._news_until = now

    def announce(self, news: str, now: float) -> None:
        self._news, self._news_until = news, now + _NEWS_SECONDS

    def is_online(self, port: str) -> bool:
        return port in self.statuses and self.statuses[port].online

    @property
    def playable(self) -> bool:
        """False while a locked cabinet has no buttons, when it would be wrong to take money."""
        panels = (port for port, device in self.devices.items() if has_buttons(device))
        return not self._settings.config.cabinet.locked or all(map(self.is_online, panels))

    @property
    def selling(self) -> bool:
        """Whether a game or a continue may begin, even a free one."""
        return self.playable and not self._hours.closed

    def sells(self, game: str) -> bool:
        return self.selling and game in self._settings.config.games

    @property
    def accepting(self) -> bool:
        """Whether the acceptors should take coins."""
        return self._till.accepting and (self.playable if self._till.testing else self.selling)

    def notices(self, now: float) -> Notices:
        offline = self._offline()
        panel = next((status for status in offline if has_buttons(self.devices[status.port])), None)
        badge: str
        if not self._till.writable:
            badge = msg("NOT SAVING") if self._till.free_play else msg("COINS ARE OFF")
        elif offline:
            badge = msg("PANEL OFFLINE") if panel else msg("COIN SLOT OFFLINE")
        else:
            badge = msg("CALL THE OPERATOR") if self._faults.notice else ""
        news = self._news if now < self._news_until else ""
        if panel is None or self.playable:
            return Notices(news, badge)
        return Notices(
            "", badge, panel.fault or Fault(panel.port, msg("The panel is offline."), "")
        )

    def _offline(self) -> list[Status]:
        return [status for status in self.statuses.values() if not status.online]
