"""Short seeded runs that keep the levels and the personalities in order.

`scripts/measure_droids.py` makes the full figures.
"""

from random import Random

import pytest

from kiosk.cabinet.play.setup import Seat, Setup, seat_table
from kiosk.cabinet.play.simulation import play_games, summarise
from kiosk.games.cast import Droid
from kiosk.games.hintaro.game import HINTARO
from kiosk.games.hintaro.state import Phase
from kiosk.games.protocol import Difficulty
from kiosk.games.rianza.game import RIANZA
from tests.games.tables import random_play

*LEVELS, MASTER = Difficulty
EASY, NORMAL, HARD = LEVELS


def simulate(game, seats, level, games, **rules):
    setup = Setup(game, game.rules(**rules), seats, level)
    return summarise(setup, play_games(setup, games, seed=0))


def win_rate(game, player, level, games, droids=1, **rules):
    seats = (Seat(player), *seat_table(0, droids))
    return simulate(game, seats, level, games, **rules).rates[0]["win_rate"]


def test_each_level_of_rianza_is_harder_than_the_last():
    easy, normal, hard = (win_rate(RIANZA, "racer", d, 120, wagering=False) for d in LEVELS)
    assert easy > normal + 0.05 > hard + 0.1


def test_hard_droids_hold_the_keeper_and_the_shover_at_rianza():
    assert win_rate(RIANZA, "keeper", HARD, 60, wagering=False) < 0.5
    assert win_rate(RIANZA, "shover", HARD, 60, droids=3) < 0.29


def test_hard_hintaro_is_harder_than_easy():
    assert win_rate(HINTARO, "value", EASY, 100) > win_rate(HINTARO, "value", HARD, 100) + 0.05


def test_each_level_of_hintaro_finds_the_best_reroll_more_often_than_the_last():
    played = (step for seed in range(8) for step in random_play(HINTARO, HINTARO.rules(), 4, seed))
    views = [HINTARO.view(s, HINTARO.actor(s)) for s, _ in played if s.phase is Phase.REROLL]
    rng, droids = Random(0), map(HINTARO.players[Droid.STEADY], LEVELS)
    easy, normal, hard = (sum(d(v, rng) == HINTARO.hint(v).move for v in views) for d in droids)
    assert easy < normal < hard == len(views)


def habits(game, level, games):
    """Each rate by droid, at one table of all four."""
    rates = simulate(game, seat_table(0, 4), level, games).rates
    return [{d: seat[name] for d, seat in zip(Droid, rates, strict=False)} for name in game.rates]


def least(rate):
    return min(rate, key=rate.get)


def most(rate):
    return max(rate, key=rate.get)


@pytest.mark.parametrize("level", LEVELS)
def test_the_personalities_hold_at_rianza(level):
    bets, folds, bluffs, challenges = rates = habits(RIANZA, level, 80)
    assert bluffs[Droid.LOOSE] >= 1.3 * bluffs[Droid.STEADY]
    assert challenges[Droid.AGGRESSIVE] >= 1.25 * challenges[Droid.STEADY]
    assert least(bluffs) == least(challenges) == Droid.CAUTIOUS
    assert (least(folds), most(bets)) == (Droid.LOOSE, Droid.AGGRESSIVE)
    assert all(Droid.STEADY not in (least(rate), most(rate)) for rate in rates)


@pytest.mark.parametrize("level", LEVELS)
def test_the_personalities_hold_at_hintaro(level):
    bets, folds = rates = habits(HINTARO, level, 100 if level is HARD else 40)
    assert (least(folds), most(bets)) == (Droid.LOOSE, Droid.AGGRESSIVE)
    assert all(Droid.STEADY not in (least(rate), most(rate)) for rate in rates)


def test_a_default_game_of_hintaro_is_short():
    seats = (Seat("value"), *seat_table(0, 3))
    assert simulate(HINTARO, seats, NORMAL, 15).rounds_median <= 16
