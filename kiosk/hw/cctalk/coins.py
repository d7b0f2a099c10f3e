"""What an acceptor says of coins: their names, and its buffer of the last five events."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, Self

from kiosk.hw.tender import Tender

POSITIONS = range(1, 17)
BUFFER_SIZE = 5

_NAME = re.compile(r"(?!TK)[A-Z]{2}(?=.{4}$)(\d*)([.KMm]?)(\d*).")
_MULTIPLIERS: dict[str, int | Fraction] = {
    "": 1,
    ".": 1,
    "K": 1000,
    "M": 1_000_000,
    "m": Fraction(1, 1000),
}


def coin_value(name: str) -> int | None:
    """The whole value in a name such as `EU050A`. Tokens and empty positions have none."""
    found = _NAME.fullmatch(name)
    if not found:
        return None
    whole, point, decimals = found.groups()
    value = Fraction(f"0{whole}.{decimals}0") * _MULTIPLIERS[point]
    return int(value) if value and value.denominator == 1 else None


class CoinSet:
    """What each position is worth to this cabinet. One that has no value stays inhibited."""

    def __init__(self, listed: Mapping[int, int | None], tender: Tender) -> None:
        self._listed, self._tender = listed, tender
        self._names: dict[int, str] = {}
        self.values = self._appraise()

    def knows(self, position: int) -> bool:
        return position in self._listed or coin_value(self._names.get(position, "")) is not None

    def learn(self, position: int, name: str) -> None:
        self._names[position] = name
        self.values = self._appraise()

    @property
    def countries(self) -> frozenset[str]:
        """Those whose coins are taken by their names."""
        return self._tender.choose(name[:2] for name in self._names.values() if coin_value(name))

    def describe(self) -> str:
        """Every position in use, such as "1 US025A = 25, 2 CA025A = off"."""
        taught = {at for at, name in self._names.items() if name.strip(". \0")}
        return ", ".join(map(self._describe, sorted(taught | self._listed.keys())))

    def _describe(self, position: int) -> str:
        name = f"{position} {self._names.get(position, '')}".strip()
        return f"{name} = {self.values.get(position, 'off')}"

    def _appraise(self) -> dict[int, int]:
        ours = self.countries
        named = {at: coin_value(name) for at, name in self._names.items() if name[:2] in ours}
        return {at: value for at, value in {**named, **self._listed}.items() if value}


class BufferEntry(NamedTuple):
    """A coin at a position, or with position 0, an error."""

    position: int
    code: int


EMPTY = BufferEntry(0, 0)


@dataclass(frozen=True, slots=True)
class BufferReading:
    """The event counter and the buffer, newest first."""

    counter: int
    events: tuple[BufferEntry, ...]

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        return cls(data[0], tuple(map(BufferEntry, data[1::2], data[2::2])))

    def count_since(self, last: int) -> int:
        """How many events there have been since the counter stood at `last`."""
        # A counter that wrapped has a full buffer behind it; one that started again has not.
        restarted = self.counter < last and set(self.events[self.counter :]) == {EMPTY}
        if last == 0 or self.counter == 0 or restarted:
            return self.counter
        return (self.counter - last) % 255

    def follows(self, earlier: Self) -> bool:
        """Whether an earlier reading bears this one out, by the events that both hold."""
        new = self.count_since(earlier.counter)
        if new == 0:
            return self == earlier
        return new < BUFFER_SIZE and self.events[new:] == earlier.events[:-new]
