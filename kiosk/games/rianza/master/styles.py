"""The ways of playing that Master knows, as tables of how often each does what, and where."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from kiosk.games.rianza.master.hands import Floats
from kiosk.games.rianza.master.rounds import Round
from kiosk.games.rianza.master.solver import ROLLER, RoundPolicy
from kiosk.games.rianza.master.spread import Spread

STYLES_FILE = Path(__file__).with_name("styles.npz")
HAND_SIZES = 10  # a larger hand counts as one of the last two, odd or even as it is

#: When a player claims: first, after a claim of two, or after a smaller one.
_CLAIMS_AFTER = (2, 2, 1)  # by the roller's size
#: When it is offered a challenge: first, or else with its own claim let go, or challenged.
_FIRST = 0


def _place(tiles: int, rivals: int) -> tuple[int, int]:
    mine, theirs = (min(n, HAND_SIZES - n % 2) - 1 for n in (tiles, rivals))
    return mine, theirs


def claiming(played: Round, seat: int) -> tuple[int, ...]:
    """The place in `Styles.claims` of a seat's claim."""
    turn = _FIRST if seat == played.roller else _CLAIMS_AFTER[played.claims[1 - seat].size]
    return *_place(played.tiles[seat], played.tiles[1 - seat]), turn


def doubting(played: Round, seat: int) -> tuple[int, ...]:
    """The place in `Styles.doubts` of the challenge that a seat was offered."""
    turn = 1 + played.doubted[1 - seat] if seat == played.roller else _FIRST
    sizes = played.claims[seat].size, played.claims[1 - seat].size
    return *_place(played.tiles[seat], played.tiles[1 - seat]), turn, *sizes


@dataclass(frozen=True)
class Styles:
    """Each table's last index is the style. The first style is Master's own."""

    shares: Floats  # how likely a stranger is to have each
    #: By own tiles, the rival's, turn and temptation; then the claim's size and truth.
    claims: Floats
    #: By own tiles, the rival's, turn, own claim's size, the rival's, and own claim's truth.
    doubts: Floats
    #: By what it faced and its claim's truth; then what it did.
    wagers: Floats

    @cached_property
    def own(self) -> "Styles":
        tables = (self.claims, self.doubts, self.wagers)
        return Styles(np.ones(1, np.float32), *(table[..., :1].copy() for table in tables))

    def claim_chances(
        self, place: tuple[int, ...], tempted: NDArray[np.intp], open_to: NDArray[np.bool_]
    ) -> Floats:
        """By hand, size, truth and style."""
        leaning = self.claims[place][tempted] * open_to.transpose(2, 0, 1)[..., None]
        chances: Floats = leaning / leaning.sum((1, 2), keepdims=True)
        return chances

    def foresee(self, spreads: tuple[Spread, Spread], player: int, weights: Floats) -> RoundPolicy:
        """The round as one player's style would play it, from `weights` by sort and style."""
        spread, habit = spreads[player], RoundPolicy.blank(*spreads)
        place = _place(spread.tiles, spreads[1 - player].tiles)
        doubts = np.stack([1 - self.doubts[place], self.doubts[place]])

        def claims(turn: int) -> Floats:
            chances = self.claim_chances((*place, turn), spread.temptations, spread.open_to)
            return chances * weights[:, None, None]

        # h: sort of hand; s: style; m, r: the sizes of its claim and its rival's; t: truth;
        # d: whether it doubts; c: whether it was challenged.
        if player == ROLLER:
            reach = np.einsum("hmts,dcmrts->mrcdth", claims(_FIRST), doubts[:, 1:])
            habit.roller[:] = reach.reshape(habit.roller.shape)
        else:
            by_rollers_size = np.stack([claims(turn) for turn in _CLAIMS_AFTER])
            reach = np.einsum("rhmts,dmrts->rmdth", by_rollers_size, doubts[:, _FIRST])
            habit.other[:] = reach.reshape(habit.other.shape)
        return habit


@cache
def shipped_styles() -> Styles:
    with np.load(STYLES_FILE) as tables:
        return Styles(**{name: table.astype(np.float32) for name, table in tables.items()})
