"""The tiles, and which claims are true."""

import pytest

from kiosk.games.rianza import Tile, Verdict, judge
from kiosk.games.rianza.tiles import ALL_TILES
from tests.games.tables import tiles


def test_there_are_28_tiles_from_s0t0_to_s6t6():
    assert (len(set(ALL_TILES)), str(min(ALL_TILES)), str(max(ALL_TILES))) == (28, "S0T0", "S6T6")


@pytest.mark.parametrize("halves", [(5, 4), (-1, 3), (0, 7)])
def test_no_other_tile_exists(halves):
    with pytest.raises(ValueError, match="no tile"):
        Tile(*halves)


@pytest.mark.parametrize(
    ("roll", "claim", "verdict"),
    [
        ((4, 5), "45", Verdict.FULL_MATCH),
        ((4, 5), "00", Verdict.FULL_MATCH),
        ((4, 4), "44", Verdict.FULL_MATCH),
        ((3, 3), "03", Verdict.TRUTHFUL),
        ((4, 5), "04", Verdict.TRUTHFUL),
        ((4, 5), "02", Verdict.TRUTHFUL),
        ((4, 5), "34", Verdict.TRUTHFUL),
        ((4, 5), "12", Verdict.BLUFF),
        ((4, 5), "14 56", Verdict.TRUTHFUL),
        ((4, 5), "01 24", Verdict.TRUTHFUL),
        ((4, 5), "01 02", Verdict.TRUTHFUL),
        ((4, 5), "45 11", Verdict.TRUTHFUL),
        ((4, 5), "00 11", Verdict.TRUTHFUL),
        ((4, 5), "04 11", Verdict.TRUTHFUL),
        ((4, 5), "14 46", Verdict.BLUFF),
        ((4, 5), "01 22", Verdict.BLUFF),
        ((4, 4), "14 06", Verdict.TRUTHFUL),
        ((4, 4), "44 12", Verdict.BLUFF),
        ((4, 4), "00 12", Verdict.BLUFF),
    ],
)
def test_a_claim_is_judged_the_same_in_any_order(roll, claim, verdict):
    assert judge(tiles(claim), roll) is judge(tiles(claim)[::-1], roll[::-1]) is verdict


@pytest.mark.parametrize(
    ("claim", "roll"),
    [("", (1, 2)), ("11 12 13", (1, 2)), ("11 11", (1, 2)), ("11", (0, 2)), ("11", (1, 2, 3))],
)
def test_an_impossible_claim_or_roll_is_refused(claim, roll):
    with pytest.raises(ValueError, match=r"A (claim|roll) is"):
        judge(tiles(claim), roll)
