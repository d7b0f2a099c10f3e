"""The 28 tiles, and whether a claim of them is true."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import permutations

WILD = 0
DIE_FACES = range(1, 7)

Roll = tuple[int, int]


@dataclass(frozen=True, order=True, slots=True)
class Tile:
    """A tile's Series (the lower number) and Tile (the upper), each from 0 to 6."""

    s: int
    t: int

    def __post_init__(self) -> None:
        if self.s not in range(7) or self.t not in range(self.s, 7):
            raise ValueError(f"There is no tile {self}: S and T are 0-6, and S is never above T.")

    def __str__(self) -> str:
        return f"S{self.s}T{self.t}"


Tiles = tuple[Tile, ...]

DOUBLE_WILD = Tile(WILD, WILD)
ALL_TILES = tuple(Tile(s, t) for s in range(7) for t in range(s, 7))


class Verdict(Enum):
    BLUFF = "bluff"
    TRUTHFUL = "truthful"
    FULL_MATCH = "full match"


def holds(tile: Tile, number: int) -> bool:
    return tile.s in (number, WILD) or tile.t == number


def is_full_match(tile: Tile, roll: Sequence[int]) -> bool:
    return tile == DOUBLE_WILD or tile == Tile(*sorted(roll))


def _is_truthful(claim: Tiles, first: int, second: int) -> bool:
    if len(claim) == 1 or first == second:
        return all(holds(tile, first) or holds(tile, second) for tile in claim)
    halves = [half for tile in claim for half in (tile.s, tile.t)]
    return any(a in (first, WILD) and b in (second, WILD) for a, b in permutations(halves, 2))


def judge(tiles: Iterable[Tile], roll: Sequence[int]) -> Verdict:
    """What a claim of one or two tiles is worth against a roll of two dice."""
    claim = tuple(tiles)
    if len(claim) not in (1, 2) or len(set(claim)) != len(claim):
        raise ValueError("A claim is one tile, or two different tiles.")
    if len(roll) != 2 or any(die not in DIE_FACES for die in roll):
        raise ValueError(f"A roll is two dice, each 1-6, not {roll}.")
    if len(claim) == 1 and is_full_match(claim[0], roll):
        return Verdict.FULL_MATCH
    return Verdict.TRUTHFUL if _is_truthful(claim, *roll) else Verdict.BLUFF
