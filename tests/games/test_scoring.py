"""The scoring formula."""

from types import SimpleNamespace

from kiosk.games.protocol import Difficulty, Feat
from kiosk.games.scoring import scorecard, within_par


def score(*, won=False, droids=3, level=Difficulty.NORMAL, skill=0, rounds=4, hints=0):
    game = SimpleNamespace(feats=lambda *_: within_par([Feat("Skill", skill)], rounds, par=4))
    view = SimpleNamespace(seat=0, winner=0 if won else 1)
    return scorecard(game, view, dict.fromkeys(range(1, droids + 1), level), hints).total


def test_the_most_skilful_loser_scores_less_than_the_clumsiest_winner():
    assert 0 < score(skill=-500) < score(skill=10**6) < score(won=True, skill=-500)


def test_more_droids_score_more_and_friends_alone_score_nothing():
    assert 0 == score(droids=0, won=True, skill=500) < score(droids=1) < score(droids=4)


def test_dragging_a_game_out_gains_nothing():
    assert score(skill=4000, rounds=40) == score(skill=400, rounds=4) > score(skill=400, rounds=8)


def test_each_hint_costs_points_but_a_score_is_never_negative():
    assert [score(won=True, hints=n) for n in (0, 1, 2, 99)] == [8800, 8400, 8000, 0]


def test_the_best_possible_scores():
    best = {"won": True, "droids": 4, "skill": 10**6}
    assert score(level=Difficulty.HARD, **best) == 40_000
    assert score(level=Difficulty.MASTER, **best) == 60_000
