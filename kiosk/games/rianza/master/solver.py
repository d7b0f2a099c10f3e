"""Solving the claims and challenges of one round, by counterfactual regret minimisation.

A "holding" is a claim's truth and a sort of hand, as one index: what only its owner knows.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kiosk.games.rianza.master.hands import Floats
from kiosk.games.rianza.master.spread import Spread

ROLLER, OTHER = 0, 1
_TINY = np.float32(1e-12)


@dataclass(frozen=True, slots=True)
class RoundPolicy:
    """How often each player comes to each of its last choices, and takes it."""

    #: By both sizes, whether it was challenged, whether it challenges, and its holding.
    roller: Floats
    #: By both sizes, whether it challenges, and its holding.
    other: Floats

    @classmethod
    def blank(cls, roller: Spread, other: Spread) -> "RoundPolicy":
        rows, columns = 2 * len(roller.chances), 2 * len(other.chances)
        return cls(
            np.zeros((3, 3, 2, 2, rows), np.float32), np.zeros((3, 3, 2, columns), np.float32)
        )


class _Choice:
    """Predictive regret matching over the first axis, at many decisions at once."""

    def __init__(self, allowed: NDArray[np.bool_]) -> None:
        self._allowed = allowed.astype(np.float32)
        self._floor = self._allowed * _TINY
        self._regret = np.zeros_like(self._allowed)
        self.policy: Floats = self._allowed / self._allowed.sum(0)

    def learn(self, values: Floats) -> Floats:
        """Lean towards what did well. Returns what the policy was worth beforehand."""
        value: Floats = np.add.reduce(self.policy * values)
        missed = (values - value) * self._allowed
        self._regret = np.maximum(self._regret + missed, 0)
        leaning = np.maximum(self._regret + missed, self._floor)
        self.policy = leaning / np.add.reduce(leaning)
        return value


def _by_holding(claims: Floats, chances: Floats) -> Floats:
    """From (kind, ..., sort) to (size, ..., holding), weighted by each sort's chance."""
    weighted = (claims * chances).reshape(3, 2, -1, len(chances))
    return weighted.swapaxes(1, 2).reshape(3, -1, 2 * len(chances))


def _roller_reach(claims: Floats, challenges: Floats, chances: Floats) -> Floats:
    return _by_holding(claims, chances)[:, None, None] * challenges.transpose(1, 2, 3, 0, 4)


def _other_reach(claims: Floats, challenges: Floats, chances: Floats) -> Floats:
    return _by_holding(claims, chances).swapaxes(0, 1)[:, :, None] * challenges.transpose(
        1, 2, 0, 3
    )


def solve(
    wins: Floats, spreads: tuple[Spread, Spread], habit: RoundPolicy, passes: int
) -> RoundPolicy:
    """Each player plays its best, but for the share of the time that `habit` accounts for.

    `wins` is the roller's chance by both sizes, both challenges and both holdings.
    """
    roller, other = spreads
    rows, columns = wins.shape[-2:]
    wins = wins.reshape(3, 3, 2, 2 * rows, columns)
    roller_claims = _Choice(roller.open_to.reshape(6, -1))
    roller_doubts = _Choice(np.ones((2, 3, 3, 2, rows), bool))
    other_claims = _Choice(other.open_to.reshape(6, 1, -1).repeat(3, axis=1))
    other_doubts = _Choice(np.ones((2, 3, 3, columns), bool))
    free_roller = roller.chances * (1 - habit.roller[:, 0, 0].sum())
    free_other = other.chances * (1 - habit.other[0].sum())

    second = habit.other + _other_reach(other_claims.policy, other_doubts.policy, free_other)
    firsts, seconds = [], []
    for _ in range(passes):
        values = (wins @ second[..., None]).reshape(3, 3, 2, 2, rows).transpose(3, 0, 1, 2, 4)
        roller_claims.learn(roller_doubts.learn(values).sum((1, 2)).reshape(6, -1))
        first = _roller_reach(roller_claims.policy, roller_doubts.policy, free_roller)
        first += habit.roller

        values = -(first.reshape(3, 3, 2, 1, -1) @ wins)[:, :, :, 0].transpose(2, 0, 1, 3)
        other_claims.learn(other_doubts.learn(values).reshape(3, 6, -1).swapaxes(0, 1))
        second = _other_reach(other_claims.policy, other_doubts.policy, free_other)
        second += habit.other
        firsts.append(first)
        seconds.append(second)
    recency = np.arange(1, passes + 1, dtype=np.float32) ** 2
    recency /= recency.sum()
    return RoundPolicy(np.tensordot(recency, firsts, 1), np.tensordot(recency, seconds, 1))
