"""The scoring formula."""

from types import SimpleNamespace

from kiosk.games.protocol import Difficulty
from kiosk.games.scoring import points


def score(*, won=False, seats=4, level=Difficulty.NORMAL, skill=0, rounds=4):
    view = SimpleNamespace(seat=0, winner=0 if won else 1, credits=(0,) * seats)
    return points(view, level, skill, rounds, par=4)


def test_the_most_skilful_loser_scores_less_than_the_clumsiest_winner():
    assert 0 < score(skill=-500) < score(skill=10**6) < score(won=True, skill=-500)


def test_more_opponents_score_more():
    assert score(seats=2) < score(seats=3) < score(seats=5)


def test_dragging_a_game_out_gains_nothing():
    assert score(skill=4000, rounds=40) == score(skill=400, rounds=4) > score(skill=400, rounds=8)


def test_the_best_possible_score():
    assert score(won=True, seats=5, level=Difficulty.HARD, skill=10**6) == 40_000
