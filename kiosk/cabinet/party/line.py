"""The way to the phones, as the party knows it."""

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from kiosk.cabinet.party.party import Party


class PhoneLine(Protocol):
    """The way to the phones. No call waits."""

    enabled: bool

    def url_for(self, code: str) -> str | None:
        """Such as http://192.168.1.20:8045/ABCD, once a phone that opened it would be let in."""

    def look_again(self) -> None:
        """Follow the machine to a new address, if it has one."""

    def take(self) -> list[tuple[int, str, object]]:
        """A few waiting requests, each with its ticket and its phone's key."""

    def publish(self, party: "Party") -> None:
        """Send each phone its page."""

    def reply(self, ticket: int, refusal: str | None) -> None: ...
    def start(self) -> None: ...
    def close(self) -> None: ...


class NoPhones:
    """The line of a cabinet that does not offer them."""

    enabled = False

    def url_for(self, code: str) -> str | None:
        return None

    def take(self) -> list[tuple[int, str, object]]:
        return []

    def look_again(self) -> None: ...
    def publish(self, party: "Party") -> None: ...
    def reply(self, ticket: int, refusal: str | None) -> None: ...
    def start(self) -> None: ...
    def close(self) -> None: ...
