"""Exact odds in Hintaro, as arrays with a row for each throw and a column for each rank."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kiosk.games.hintaro.dice import CHAZWA_DIE, Dice, Face, Rank, Throw, rank_after, with_face

#: The chance of each rank, best first and then no rank, under each throw.
Odds = NDArray[np.float64]

REROLLS = (None, 0, 1)
#: A tell is read as the chance that poor dice would give it. Good dice give it otherwise.
NO_TELL = 0.5
_SURPRISE = 0.15  # the weight of a hand that does not fit how its owner bet
_COLUMNS = (*Rank, None)

# A tie among n players is worth 1/n, which is the integral of x ** (n - 1) from 0 to 1.
# Three Gauss points give that integral exactly for up to six players.
_POINTS = 0.5 + np.sqrt(0.15) * np.array([-1.0, 0.0, 1.0])
_WEIGHTS = np.array([5.0, 8.0, 5.0]) / 18


@cache
def odds(dice: Dice, reroll: int | None, exact: bool) -> Odds:
    """How these dice end up after rerolling one of them, or neither."""
    if reroll is not None:
        landings = [odds(with_face(dice, reroll, face), None, exact) for face in CHAZWA_DIE]
        return np.asarray(np.mean(landings, axis=0))
    ranks = [rank_after(dice, throw, exact) for throw in Throw]
    return np.array([[found is column for column in _COLUMNS] for found in ranks], dtype=float)


def showdowns(mine: Odds, rivals: Sequence[Odds], staying: NDArray[np.bool_]) -> tuple[Odds, Odds]:
    """My share of the pot, and by throw the chance that no rival ranks.

    There is one of each for every row of `staying`, which marks the rivals who are in the throw.
    """
    theirs = np.array(rivals)
    worse = 1 - theirs.cumsum(axis=2)
    not_beaten = worse[:, :, :-1, None] + theirs[:, :, :-1, None] * _POINTS
    by_all = np.where(staying[:, :, None, None, None], not_beaten, 1).prod(axis=1) @ _WEIGHTS
    share = (by_all * mine[:, :-1]).sum(axis=(1, 2)) / len(Throw)
    return share, np.where(staying[:, :, None], theirs[:, :, -1], 1).prod(axis=1)


def pot_share(mine: Odds, rivals: Sequence[Odds]) -> float:
    """The share of the pot that I win on average, if all these rivals are in the throw."""
    return float(showdowns(mine, rivals, np.ones((1, len(rivals)), dtype=bool))[0][0])


class Unseen(NamedTuple):
    odds: Odds
    fit: float  # the chance that such a hand gives the tell that was seen


class Hands:
    """The 36 rolls of two Chazwa dice, each with its usual reroll, from the strongest down."""

    def __init__(self, *, exact: bool) -> None:
        rolls = list(product(CHAZWA_DIE, CHAZWA_DIE))
        unrerolled = [np.array([odds(dice, None, exact) for dice in rolls]).mean(axis=0)]
        shares = {
            dice: [pot_share(odds(dice, die, exact), unrerolled) for die in REROLLS]
            for dice in product(Face, Face)
        }
        self.reroll = {dice: REROLLS[best.index(max(best))] for dice, best in shares.items()}
        self.odds = {dice: odds(dice, die, exact) for dice, die in self.reroll.items()}
        self.strength = {dice: max(best) for dice, best in shares.items()}
        self.average = sum(self.strength[dice] for dice in rolls) / len(rolls)
        rolls.sort(key=self.strength.__getitem__, reverse=True)
        self._ranked = np.array([self.odds[dice] for dice in rolls])
        self._poor = np.array([self.are_poor(dice) for dice in rolls])
        self._left = np.array([dice[0] for dice in rolls])
        self._unseen = cache(self._weigh)

    def are_poor(self, dice: Dice) -> bool:
        return self.strength[dice] <= self.average

    def between(
        self, best: float, worst: float, tell: float = NO_TELL, left: Face | None = None
    ) -> Unseen:
        """A hand in a span of the rolls, from 0 (the best) to 1, whose `left` die may be known."""
        first = int(best * len(self._ranked))
        return self._unseen(first, max(round(worst * len(self._ranked)), first + 1), tell, left)

    def _weigh(self, first: int, last: int, tell: float, left: Face | None) -> Unseen:
        if left:  # a die that is seen outweighs what was guessed from the betting
            spanned = np.full(len(self._ranked), _SURPRISE)
            spanned[first:last] = 1
            fits = np.where(self._poor, tell, 1 - tell) * spanned * (self._left == left)
            return Unseen(np.average(self._ranked, 0, fits), float(fits.mean()))
        fits = np.where(self._poor[first:last], tell, 1 - tell)
        return Unseen(np.average(self._ranked[first:last], 0, fits), float(fits.mean()))


#: By whether matching is exact. Built on import, so that no decision waits for it.
HANDS = {exact: Hands(exact=exact) for exact in (True, False)}
