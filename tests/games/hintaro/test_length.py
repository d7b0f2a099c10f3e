"""The estimate of a game's length that set-up shows."""

from itertools import product

import pytest

from kiosk.games.hintaro.length import typical_rounds
from kiosk.games.hintaro.variants import Rules


@pytest.mark.parametrize(
    ("shorter", "longer"),
    [
        ({"starting_credits": 10}, {}),
        ({"ante": 5}, {}),
        ({}, {"ante": 1}),
        ({}, {"max_bet": 1}),
        ({"ante_doubles_every": 1}, {}),
    ],
)
def test_the_stakes_set_the_length(shorter, longer):
    assert typical_rounds(Rules(**shorter), 4) < typical_rounds(Rules(**longer), 4)


def test_more_seats_take_longer():
    assert typical_rounds(Rules(), 2) < typical_rounds(Rules(), 5)


def test_every_table_gets_a_sensible_figure():
    extremes = [None, 1, 100]
    for credits, ante, limit, doubling, seats in product(
        [5, 10, 20], [1, 2, 5], extremes, extremes, [2, 5]
    ):
        rules = Rules(
            starting_credits=credits, ante=ante, max_bet=limit, ante_doubles_every=doubling
        )
        assert 1 <= typical_rounds(rules, seats) <= 150
