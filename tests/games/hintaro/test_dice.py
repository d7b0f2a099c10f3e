"""The dice, the ranks, and the odds that follow from them."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from kiosk.games.hintaro import Rank, rank
from kiosk.games.hintaro.dice import (
    CHAZWA_DIE,
    Throw,
    chance_of_ranking,
    pips_after,
    rank_after,
    target,
)
from kiosk.games.hintaro.odds import HANDS, odds, pot_share
from tests.games.tables import dice

ROLLS = list(product(CHAZWA_DIE, repeat=2))


def test_the_chazwa_die():
    assert Counter(CHAZWA_DIE) == Counter(dice("KK K TK T - -"))


def test_the_216_outcomes():
    ranks = Counter(rank_after(roll, throw, True) for roll in ROLLS for throw in [*Throw] * 2)
    assert ranks == {1: 2, 2: 4, 3: 8, 4: 32, None: 170}


def test_only_four_exact_hands_rank():
    ranking = {pips: rank(*pips) for pips in product(range(5), repeat=2) if rank(*pips)}
    assert ranking == {(2, 2): 1, (0, 4): 2, (2, 0): 3, (0, 2): 4}


@pytest.mark.parametrize(
    ("pips", "found"),
    [((0, 3), Rank.KULRO_KULRO), ((2, 1), Rank.TUKAR_TUKAR), ((2, 2), 1), ((1, 1), None)],
)
def test_at_least_ignores_spare_pips(pips, found):
    assert rank(*pips, exact=False) == found


def test_pips_cannot_be_negative():
    with pytest.raises(ValueError, match="cannot hold"):
        rank(-1, 2)


def test_a_throw_cancels_one_pip_of_one_kind():
    assert [pips_after(dice("TK TK"), throw) for throw in Throw] == [(1, 2), (2, 1), (2, 2)]


def test_three_kulro_is_nothing_until_a_taro_makes_it_two():
    assert [rank_after(dice("KK K"), throw, True) for throw in Throw] == [None, 4, None]


def test_the_first_die_that_shows_the_symbol_loses_the_pip():
    assert [target(dice("K TK"), throw) for throw in Throw] == [1, 0, None]
    assert target(dice("K -"), Throw.HIN) is None


def test_the_chance_of_ranking_for_each_reroll():
    chances = [chance_of_ranking(dice("KK -"), die, True) for die in (None, 0, 1)]
    assert chances == [Fraction(12, 18), Fraction(2, 18), Fraction(8, 18)]


@pytest.mark.parametrize("mine", ["KK -", "T TK", "TK TK"])
def test_a_share_of_the_pot_agrees_with_playing_out_every_roll(mine):
    shares = []
    for *rivals, throw in product(ROLLS, ROLLS, Throw):
        ranks = [rank_after(hand, throw, True) for hand in (dice(mine), *rivals)]
        best = min(filter(None, ranks), default=0)
        shares.append(1 / ranks.count(best) if ranks[0] == best else 0)
    unseen = sum(odds(roll, None, True) for roll in ROLLS) / len(ROLLS)
    share = pot_share(odds(dice(mine), None, True), [unseen, unseen])
    assert share == pytest.approx(sum(shares) / len(shares))


def test_a_span_of_better_hands_ranks_more_often():
    spans = [HANDS[True].between(start, start + 0.25) for start in (0, 0.4, 0.75)]
    no_rank = [span.odds[:, -1].mean() for span in spans]
    assert no_rank[0] < no_rank[1] < no_rank[2]
