"""Every way that a round between two can end, and the roller's chance of winning after each.

An ending is indexed by the roller's claim size, the other's claim size, whether the roller's claim
is challenged, whether the other's is, the truth of the roller's claim, and that of the other's.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from kiosk.games.rianza.master.hands import TRUE, Floats
from kiosk.games.rianza.master.spread import Spread

VALUES_FILE = Path(__file__).with_name("values.npz")
ENDINGS = (3, 3, 2, 2, 2, 2)
LIMITS = (2, 5, 10, 20)  # the `max_bet`s that credits are valued for; the last is as good as none
CREDIT_STEP = 0.1  # of log-odds, in the table of credits
_CERTAIN = 30  # log-odds


@dataclass(frozen=True, slots=True)
class Values:
    """The log-odds that the roller wins, as a round begins. The roller's index comes first."""

    #: By hand sizes: a constant, and the weights of the roller's hand's worth and the other's.
    race: Floats
    #: By limit, hand sizes and credits: what the credits add.
    credits: NDArray[np.int8]


@cache
def shipped_values() -> Values:
    with np.load(VALUES_FILE) as tables:
        return Values(tables["race"], tables["credits"])


@cache
def endings(tiles: tuple[int, int]) -> tuple[NDArray[np.intp], Floats]:
    """By player and ending: the tiles left, and what share of each starting pile they hold.

    The piles are the roller's hand, the roller's claim, the other's hand and the other's claim.
    """
    left, shares = np.zeros((2, *ENDINGS), np.intp), np.zeros((2, *ENDINGS, 4), np.float32)
    for ending in np.ndindex(ENDINGS):
        sizes = [min(size, most) for size, most in zip(ending[:2], tiles, strict=True)]
        challenged, truth = ending[2:4], ending[4:]
        held = [tiles[0] - sizes[0], tiles[1] - sizes[1]]
        hands = np.eye(4)[[0, 2]]
        for claimant, size in enumerate(sizes):
            if challenged[claimant] and all(sizes):
                giver = claimant if truth[claimant] == TRUE else 1 - claimant
                count = min(size, held[giver])
                drawn = hands[giver] * count / max(held[giver], 1)
                hands[giver] -= drawn
                hands[1 - giver] += drawn + np.eye(4)[2 * claimant + 1]
                held[giver] -= count
                held[1 - giver] += count + size
            if not held[0]:  # DECIO, with the other's claim perhaps still on the table
                held[1] = max(held[1], 1)
                break
        left[:, *ending], shares[:, *ending] = held, hands
    return left, shares


def race_odds(race: Floats, roller: Spread, other: Spread) -> Floats:
    """The roller's log-odds by tiles alone.

    They are by both sizes, both challenges, the roller's truth and sort of hand, and the other's.
    """
    left, shares = endings((roller.tiles, other.tiles))
    weights = -race[left[1], left[0]]  # the roll passes on
    weights[left[0] == 0], weights[left[1] == 0] = (_CERTAIN, 0, 0), (-_CERTAIN, 0, 0)
    piles = (weights[..., 2:] * shares[0] + weights[..., 1:2] * shares[1])[..., None]
    first = np.s_[:, None, None, None, :, None]
    second = np.s_[None, :, None, None, None]
    rollers = piles[..., 0, :] * roller.kept[first] + piles[..., 1, :] * roller.spent[first]
    others = piles[..., 2, :] * other.kept[second] + piles[..., 3, :] * other.spent[second]
    rollers += weights[..., :1]
    odds: Floats = rollers.swapaxes(-1, -2)[..., None] + others[..., None, :, :]
    return odds


def credit_odds(
    values: Values, tiles: tuple[int, int], credits: tuple[int, int], limit: int | None
) -> Floats:
    """What the credits held at the round's end add to `race_odds`."""
    left, _ = endings(tiles)
    table = values.credits[np.searchsorted(LIMITS[:-1], limit or LIMITS[-1])]
    held = np.minimum(
        credits, table.shape[-1] - 1
    )  # Deep Pockets can bring more than the table has
    odds: Floats = table[left[1], left[0], held[1], held[0]] * np.float32(-CREDIT_STEP)
    return odds[..., None, :, None]


def win_chances(odds: Floats) -> Floats:
    """Log-odds as chances, with each player's truth and sort made one index."""
    chances: Floats = 0.5 + 0.5 * np.tanh(0.5 * odds)
    return chances.reshape(*odds.shape[:-4], 2 * odds.shape[-3], 2 * odds.shape[-1])
