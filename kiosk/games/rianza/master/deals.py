"""The deals that fit what both players have seen, and what became of each."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from kiosk.games.rianza.master.hands import (
    BLUFF,
    TRUE,
    Floats,
    Masks,
    cheapest_claims,
    deal,
    mask,
    open_kinds,
    temptations,
)
from kiosk.games.rianza.master.rounds import Round
from kiosk.games.rianza.master.styles import Styles, claiming, doubting
from kiosk.games.rianza.tiles import ALL_TILES, Verdict

_RECENT = 8  # rounds; of those before, only the ones that buried a claim are weighed
_FICKLENESS = 0.05  # the chance that a player changes style between two rounds
_FAINT = 1e-12  # keeps the least likely hand from rounding to impossible


def own_hand(past: Sequence[Round], seat: int, dealt: int) -> int:
    """What the seat that saw these rounds held after them."""
    hand = dealt
    for played in past:
        for _, tiles in played.passed:
            hand ^= tiles
        if seat in played.buried:
            hand ^= mask(played.claims[seat].tiles)
    return hand


def _owed(past: Sequence[Round], seat: int) -> list[int]:
    """Before each round, the tiles that a seat must have held, since it was seen to give them."""
    owed = [0]
    for played in reversed(past):
        owed.append(owed[-1])
        for giver, tiles in reversed(played.passed):
            owed[-1] = owed[-1] | tiles if giver == seat else owed[-1] & ~tiles
    return owed[::-1]


def fitting_deals(
    past: Sequence[Round], seat: int, size: int, barred: int, count: int, rng: np.random.Generator
) -> Masks:
    """`count` hands that a seat may have been dealt, with none of the `barred` tiles."""
    sure = _owed(past, seat)[0]
    pool = mask(ALL_TILES) & ~(barred | sure | _owed(past, 1 - seat)[0])
    return deal(count, size - sure.bit_count(), pool, rng) | np.uint32(sure)


def play_through(
    past: Sequence[Round], seat: int, hands: Masks, styles: Styles, rng: np.random.Generator
) -> tuple[Masks, Floats]:
    """What each dealt hand would be now; and by hand and style, how well it explains the play."""
    weights: Floats = np.tile(styles.shares / len(hands), (len(hands), 1))
    for number, (played, owed) in enumerate(zip(past, _owed(past, seat), strict=False)):
        if seat in played.buried or number >= len(past) - _RECENT:
            buried, likelihood = _explain(played, seat, hands, owed, styles, weights, rng)
            hands, weights = hands ^ buried, weights * likelihood
            fresh = weights.sum(1, keepdims=True) * styles.shares
            weights = ((1 - _FICKLENESS) * weights + _FICKLENESS * fresh) / weights.sum() + _FAINT
        for _, tiles in played.passed:
            hands = hands ^ np.uint32(tiles)
    return hands, weights


def _explain(
    played: Round,
    seat: int,
    hands: Masks,
    owed: int,
    styles: Styles,
    weights: Floats,
    rng: np.random.Generator,
) -> tuple[Masks, Floats]:
    """What each hand buried in a round, and how likely each style was to do all that was seen."""
    size, each = played.claims[seat].size, np.arange(len(hands))
    claims = cheapest_claims(hands, played.roll)
    by_kind = styles.claim_chances(claiming(played, seat), temptations(claims), open_kinds(claims))
    by_truth = by_kind[:, size] * _conduct(played, seat, styles)
    if seat in played.shown:
        truth = BLUFF if played.shown[seat].verdict is Verdict.BLUFF else TRUE
        return np.zeros_like(hands), by_truth[:, truth]
    if seat not in played.buried:
        return np.zeros_like(hands), by_truth.sum(1)
    if owed:
        claims = cheapest_claims(hands & ~np.uint32(owed), played.roll)
        by_truth *= claims[size].T[..., None] > 0
    # Each hand goes on as if its claim was true or as if it was not, in proportion.
    odds = np.einsum("hts,hs->ht", by_truth, weights, dtype=np.float64)
    odds /= odds.sum(1, keepdims=True)
    truths: NDArray[np.intp] = np.where(rng.random(len(hands)) < odds[:, TRUE], TRUE, BLUFF)
    likelihood = by_truth[each, truths] / odds[each, truths, None]
    return claims[size, truths, each], likelihood.astype(np.float32)


def _conduct(played: Round, seat: int, styles: Styles) -> Floats:
    """By its claim's truth and by style, how likely a seat was to bet and challenge as it did."""
    likelihood = np.ones((2, len(styles.shares)), np.float32)
    for faced, did in played.wagers[seat]:
        likelihood *= styles.wagers[faced, :, did]
    if seat in played.doubted:
        doubts = styles.doubts[doubting(played, seat)]
        likelihood *= doubts if played.doubted[seat] else 1 - doubts
    return likelihood
