"""The pretend devices that only send. Neither can refuse a coin, or tell of one later."""

from pathlib import Path

from kiosk.hw.dg600f import encode_coin
from kiosk.hw.virtual.device import VirtualDevice


class VirtualDg600f(VirtualDevice):
    """A DG600F in serial mode."""

    def __init__(self, link: Path, *, frame_format: int = 3) -> None:
        self._format = frame_format
        super().__init__(link)

    def insert(self, value: int = 1) -> bool:
        self.send(encode_coin(value, self._format))
        return True


class VirtualLines(VirtualDevice):
    """A builder's own sketch."""

    def say(self, word: str) -> None:
        self.send(f"{word}\r\n".encode())

    def press(self, control: str) -> None:
        self.say(control.upper())

    def insert(self, word: str = "COIN") -> bool:
        self.say(word)
        return True
