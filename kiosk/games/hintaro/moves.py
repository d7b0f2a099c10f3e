"""Hintaro's moves, besides betting: a player's choice, then the table's chances."""

from dataclasses import dataclass

from kiosk.games.hintaro.dice import Dice, Face, Throw
from kiosk.games.protocol import Move


@dataclass(frozen=True, slots=True)
class Reroll(Move):
    """Reroll die 0 or 1; or, with None, keep both."""

    die: int | None


@dataclass(frozen=True, slots=True)
class DrawLot(Move):
    hintaron: int


@dataclass(frozen=True, slots=True)
class RollDice(Move):
    dice: tuple[Dice | None, ...]  # by seat; None for one that is out


@dataclass(frozen=True, slots=True)
class Land(Move):
    """The face that a rerolled die lands on."""

    face: Face


@dataclass(frozen=True, slots=True)
class ThrowDie(Move):
    throw: Throw
