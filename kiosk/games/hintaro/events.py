"""What happens in Hintaro. Hidden dice are left out of an event before a seat sees it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kiosk.games.hintaro.dice import Dice, Face, Rank, Throw
from kiosk.games.protocol import Event


@dataclass(frozen=True, slots=True)
class RoundBegan(Event):
    round: int
    hintaron: int


@dataclass(frozen=True, slots=True)
class Rolled(Event):
    dice: tuple[Dice | None, ...]
    open: bool

    def seen_by(self, seat: int | None) -> Event:
        own = tuple(dice if owner == seat else None for owner, dice in enumerate(self.dice))
        return self if self.open else replace(self, dice=own)


@dataclass(frozen=True, slots=True)
class Refunded(Event):
    """What the highest payer put in above everyone else comes back."""

    seat: int
    amount: int


@dataclass(frozen=True, slots=True)
class Kept(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Rerolled(Event):
    """That a seat rerolled is public; which die, and to what, is not."""

    seat: int
    die: int | None
    face: Face | None
    open: bool

    def seen_by(self, seat: int | None) -> Event:
        return self if self.open or seat == self.seat else replace(self, die=None, face=None)


@dataclass(frozen=True, slots=True)
class Revealed(Event):
    dice: tuple[Dice | None, ...]


@dataclass(frozen=True, slots=True)
class Thrown(Event):
    throw: Throw
    ranks: tuple[Rank | None, ...]  # by seat; None too for one that folded


@dataclass(frozen=True, slots=True)
class PotWon(Event):
    shares: tuple[tuple[int, int], ...]  # (seat, credits)
    rank: Rank | None  # None when all the others folded


@dataclass(frozen=True, slots=True)
class PotCarried(Event):
    amount: int


@dataclass(frozen=True, slots=True)
class Eliminated(Event):
    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Won(Event):
    seat: int
    pot: int  # a carried pot, which the sole survivor takes


def this_round(history: Sequence[Event]) -> Sequence[Event]:
    """The events since the latest round began."""
    began = (at for at in reversed(range(len(history))) if isinstance(history[at], RoundBegan))
    return history[next(began, 0) :]
