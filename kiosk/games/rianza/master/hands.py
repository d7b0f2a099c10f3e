"""Many hands at once, each a bit mask of its tiles, and the claims that each would choose from."""

from collections.abc import Iterable
from functools import cache, reduce
from itertools import combinations, product
from operator import or_

import numpy as np
from numpy.typing import NDArray

from kiosk.games.rianza.reading import is_true, usefulness
from kiosk.games.rianza.tiles import ALL_TILES, DIE_FACES, WILD, Roll, Tile, Tiles

Masks = NDArray[np.uint32]
Floats = NDArray[np.float32]

#: A claim's kind is its size, from 0 to 2, and one of these. No claim at all counts as true.
TRUE, BLUFF = 0, 1
TEMPTATIONS = 9

_BIT = {tile: 1 << place for place, tile in enumerate(ALL_TILES)}
_WORTH = (-0.3, 0, 1, 1.2)  # by `usefulness`: a double, a plain tile, a wild, and S0T0
_SPARE_WILD = 0.6  # a hand's worth past its first wild counts for only so much


def mask(tiles: Iterable[Tile]) -> int:
    return sum(_BIT[tile] for tile in tiles)


BITS = np.array(list(_BIT.values()), np.uint32)
WILDS = mask(tile for tile in ALL_TILES if tile.s == WILD)
_GRADES = [mask(tile for tile in ALL_TILES if usefulness(tile) == grade) for grade in range(4)]


def worth(hands: Masks) -> Floats:
    """How well each hand keeps for later rolls, in wilds."""
    counts = np.bitwise_count(hands[..., None] & np.array(_GRADES, np.uint32))
    total = counts @ np.array(_WORTH, np.float32)
    worths: Floats = np.minimum(total, 1 + _SPARE_WILD * (total - 1))
    return worths


def deal(count: int, size: int, pool: int, rng: np.random.Generator) -> Masks:
    """`count` hands of `size` tiles from those in the mask `pool`."""
    bits = BITS[BITS & pool > 0]
    hands: Masks = bits[rng.random((count, len(bits))).argsort()[:, :size]].sum(1, np.uint32)
    return hands


@cache
def _cheapest_first(roll: Roll, size: int, true: bool) -> Masks:
    """Every claim of one kind, and last an empty one, which any hand holds."""
    claims = [tiles for tiles in combinations(ALL_TILES, size) if is_true(tiles, roll) == true]
    claims.sort(key=lambda tiles: sum(_WORTH[usefulness(tile)] for tile in tiles))
    return np.array([*map(mask, claims), 0], np.uint32)


def cheapest_claims(hands: Masks, roll: Roll) -> Masks:
    """By size, truth and hand: its least useful claim of that kind, or 0 if it has none."""
    found, lacking = np.zeros((3, 2, len(hands)), np.uint32), ~hands[:, None]
    for size, truth in product((1, 2), (TRUE, BLUFF)):
        claims = _cheapest_first((min(roll), max(roll)), size, truth == TRUE)
        found[size, truth] = claims[((lacking & claims) == 0).argmax(1)]
    return found


def open_kinds(claims: Masks) -> NDArray[np.bool_]:
    """Which kinds of `cheapest_claims` can be made."""
    possible = claims > 0
    possible[0, TRUE] = True
    return possible


def temptations(claims: Masks) -> NDArray[np.intp]:
    """For each hand, one of `TEMPTATIONS`: whether a true tile, and a true pair, is to be had, and
    whether it would cost a wild."""
    single, pair = (claims[1:, TRUE] > 0).astype(np.intp) + (claims[1:, TRUE] & WILDS > 0)
    numbers: NDArray[np.intp] = 3 * pair + single
    return numbers


@cache
def _true_rolls(tiles: Tiles) -> int:
    """A bit for each of the 36 rolls, set if this claim would be true."""
    rolls = product(DIE_FACES, DIE_FACES)
    return sum(is_true(tiles, roll) << place for place, roll in enumerate(rolls))


def readiness(hand: Tiles) -> int:
    """On how many of the 36 rolls a hand could truly claim two tiles, or its last."""
    claims = combinations(hand, min(len(hand), 2)) if hand else ()
    return reduce(or_, map(_true_rolls, claims), 0).bit_count()
