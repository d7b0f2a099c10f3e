"""Master's solution for two, and that the droid really plays it."""

from random import Random

import numpy as np
import pytest

from kiosk.games.betting import Call, Raise
from kiosk.games.hintaro.duel import Turn
from kiosk.games.hintaro.game import HINTARO
from kiosk.games.hintaro.moves import Reroll
from kiosk.games.hintaro.solution import SOLVED, load_solution, solved_options
from kiosk.games.protocol import Difficulty
from scripts.solve_hintaro import Rounds, best_response, compact, solve
from tests.games.tables import HintaroTable

MASTER = HINTARO.players["0N-YX"](Difficulty.MASTER)


@pytest.mark.parametrize("stakes", SOLVED)
def test_no_player_can_beat_the_solution_that_ships(stakes):
    duel, weights, _ = load_solution(stakes)
    assert 0.5 <= best_response(Rounds(duel), weights) < 0.502


def test_a_best_response_punishes_a_player_who_never_calls_a_raise():
    duel, weights, _ = load_solution("circuit")
    folds = np.zeros_like(weights[Turn.ANSWER])
    folds[(duel.raises == 0).astype(int), np.arange(len(duel.raises))] = 1
    assert best_response(Rounds(duel), weights | {Turn.ANSWER: folds}) > 0.55


def test_the_solver_closes_in_on_an_even_game():
    rounds = Rounds(load_solution("circuit").duel)
    early, later = (best_response(rounds, compact(rounds, solve(rounds, n)[0])) for n in (2, 30))
    assert later < 0.505 < early


@pytest.mark.parametrize("stakes", SOLVED)
def test_the_solution_has_a_legal_answer_to_anything(stakes):
    rng = Random(0)
    for _ in range(150):
        state = HINTARO.start(SOLVED[stakes], 2)
        while state.winner is None:
            actor = HINTARO.actor(state)
            if actor is None:
                move = HINTARO.chance(state, rng)
            elif actor == 0:
                move = rng.choice(HINTARO.legal_moves(state))
            else:
                view = HINTARO.view(state, 1)
                options = solved_options(view)
                move = MASTER(view, rng)
                assert move in options
                assert set(options) <= set(view.moves)
            state, _ = HINTARO.apply(state, move)


@pytest.mark.parametrize(("mine", "die"), [("KK -", None), ("KK T", 1), ("T KK", 0)])
def test_master_rerolls_the_right_die_whichever_way_round_they_lie(mine, die):
    table = HintaroTable(20, 20)
    table.roll("- -", mine)
    table.play(Raise(18), Call(), Reroll(None))
    assert MASTER(table.view(1), Random(0)) == Reroll(die)


@pytest.mark.parametrize(("seats", "rules"), [(3, {}), (2, {"ante": 1}), (2, {"open_dice": True})])
def test_other_tables_are_left_to_judgement(seats, rules):
    table = HintaroTable(*[20] * seats, **rules)
    table.roll(*["KK -"] * seats)
    assert not solved_options(table.view(0))
    assert MASTER(table.view(0), Random(0)) in table.legal
