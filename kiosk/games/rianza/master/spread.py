"""A player's possible hands at one roll, gathered into the few sorts that play alike."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kiosk.games.rianza.master.hands import (
    BLUFF,
    WILDS,
    Floats,
    Masks,
    cheapest_claims,
    open_kinds,
    temptations,
    worth,
)
from kiosk.games.rianza.tiles import Roll


@dataclass(frozen=True, slots=True)
class Spread:
    """Arrays are by a claim's size, its truth, and the sort of hand, unless they say otherwise."""

    tiles: int
    sorts: NDArray[np.intp]  # by hand
    chances: Floats  # by sort
    temptations: NDArray[np.intp]  # by sort
    open_to: NDArray[np.bool_]  # whether the sort has such a claim
    kept: Floats  # the worth of what the claim leaves
    spent: Floats  # the worth of the claim

    @classmethod
    def gather(cls, hands: Masks, weights: Floats, roll: Roll) -> "Spread":
        """The first hand is sort 0, and has it to itself, so that it is played exactly."""
        claims = cheapest_claims(hands, roll)
        open_to, tempted = open_kinds(claims), temptations(claims)
        wilds = np.minimum(np.bitwise_count(hands & WILDS), 2)
        keys = (tempted * 3 + wilds) * 4 + open_to[1, BLUFF] * 2 + open_to[2, BLUFF]
        keys[0] = -1
        _, examples, sorts = np.unique(keys, return_index=True, return_inverse=True)
        members = (sorts[:, None] == np.arange(len(examples))) * weights[:, None]
        chances = members.sum(0)
        members /= chances
        kept, spent = worth(np.stack([hands ^ claims, claims])) @ members
        tiles = int(hands[0]).bit_count()
        chances /= chances.sum()
        return cls(tiles, sorts, chances, tempted[examples], open_to[..., examples], kept, spent)
