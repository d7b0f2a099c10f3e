"""What the cabinet announces. The trace, the log and the screens subscribe."""

from collections.abc import Callable
from dataclasses import dataclass

from kiosk.hw.events import Fault


class Announcement:
    """A frozen record of something that happened. It never holds a hidden piece."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class CoinStored(Announcement):
    value: int


@dataclass(frozen=True, slots=True)
class DeviceChanged(Announcement):
    port: str
    online: bool


@dataclass(frozen=True, slots=True)
class FaultReported(Announcement):
    fault: Fault


@dataclass(frozen=True, slots=True)
class GameStarted(Announcement):
    game: str
    demo: bool = False
    resumed: bool = False


@dataclass(frozen=True, slots=True)
class GameOver(Announcement):
    game: str
    demo: bool
    winner: str


@dataclass(frozen=True, slots=True)
class CircuitTableBegan(Announcement):
    game: str
    table: int
    continues: int
    twist: str | None = None


@dataclass(frozen=True, slots=True)
class FavourTaken(Announcement):
    name: str


@dataclass(frozen=True, slots=True)
class CircuitCleared(Announcement):
    game: str
    name: str
    points: int


@dataclass(frozen=True, slots=True)
class ScreenShown(Announcement):
    name: str


@dataclass(frozen=True, slots=True)
class ControlPressed(Announcement):
    name: str


@dataclass(frozen=True, slots=True)
class DecisionShown(Announcement):
    seat: int
    kind: str


@dataclass(frozen=True, slots=True)
class DecisionMade(Announcement):
    seat: int


@dataclass(frozen=True, slots=True)
class DroidSpoke(Announcement):
    droid: str
    line: str


@dataclass(frozen=True, slots=True)
class ShowdownRevealed(Announcement):
    game: str
    demo: bool


@dataclass(frozen=True, slots=True)
class LobbyOpened(Announcement):
    url: str


@dataclass(frozen=True, slots=True)
class PhoneUsed(Announcement):
    """Someone is here, though they may never touch the panel."""


Subscriber = Callable[[Announcement], object]


class Announcer:
    """For the drawing thread alone. What other threads have to say waits for `Office.poll`."""

    def __init__(self) -> None:
        self._subscribers: list[Subscriber] = []
        self.alarm: Callable[[], None] = lambda: None  # the frame loop's, once there is one

    def wake(self) -> None:
        """Bring on the next poll. This alone may be called from any thread."""
        self.alarm()

    def subscribe(self, subscriber: Subscriber) -> None:
        self._subscribers.append(subscriber)

    def announce(self, announcement: Announcement) -> None:
        for subscriber in self._subscribers:
            subscriber(announcement)
