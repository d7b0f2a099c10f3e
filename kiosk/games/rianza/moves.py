"""Rianza's moves, besides betting: a player's choices, then the table's chances."""

from dataclasses import dataclass

from kiosk.games.protocol import Move
from kiosk.games.rianza.tiles import Roll, Tiles


@dataclass(frozen=True, slots=True)
class Claim(Move):
    """One or two tiles, in sorted order; or none, to make no claim."""

    tiles: Tiles = ()


@dataclass(frozen=True, slots=True)
class Challenge(Move):
    pass


@dataclass(frozen=True, slots=True)
class LetGo(Move):
    pass


@dataclass(frozen=True, slots=True)
class Deal(Move):
    hands: tuple[Tiles, ...]
    roller: int


@dataclass(frozen=True, slots=True)
class RollDice(Move):
    roll: Roll


@dataclass(frozen=True, slots=True)
class Draw(Move):
    """The random tiles that change hands after a challenge."""

    tiles: Tiles
