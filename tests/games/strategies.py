"""Seeded random games for property tests, under every house rule."""

from hypothesis import settings
from hypothesis import strategies as st

from kiosk.games.protocol import MAX_SEATS, MIN_SEATS
from tests.games.tables import random_play

_HOUSE_RULES = {
    "rianza": {
        "wagering": st.booleans(),
        "hand_size": st.none() | st.integers(5, 14),
        "max_bet": st.none() | st.integers(1, 8),
    },
    "hintaro": {
        "starting_credits": st.sampled_from([20, 10, 5]),
        "ante": st.sampled_from([2, 1, 5]),
        "matching": st.sampled_from(["exact", "at_least"]),
        "open_dice": st.booleans(),
        "max_bet": st.none() | st.integers(1, 4),
        "ante_doubles_every": st.none() | st.integers(1, 5),
    },
}


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


def random_game(data, game, **fixed):
    """A whole game, as a list of each state with the move made from it."""
    rules = game.rules(**data.draw(st.fixed_dictionaries(_HOUSE_RULES[game.name])) | fixed)
    seats = data.draw(st.integers(MIN_SEATS, MAX_SEATS))
    return list(random_play(game, rules, seats, data.draw(st.integers(0, 10**6))))
