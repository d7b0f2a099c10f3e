"""A run of the Circuit, and what it costs."""

from random import Random
from types import SimpleNamespace

import pytest

from kiosk.cabinet.events import CircuitTableBegan
from kiosk.cabinet.play.circuit import Run
from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.setup import Seat
from kiosk.games.notation import write_move
from kiosk.games.rianza import Verdict, judge
from kiosk.games.rianza.events import Claimed, Rolled
from kiosk.games.tells import Told
from tests.cabinet.client import Client


def ended(winner, credits=0):
    return SimpleNamespace(winner=winner, credits=(credits, 0, 0))


def test_a_rianza_table_is_first_to_two_and_winnings_grow_with_its_number():
    run = Run("rianza").after(ended(0, 25)).after(ended(1, 15))
    assert (run.table, run.lost, run.winnings) == (1, False, 40)
    run = run.after(ended(0, 30)).after(ended(1, 10))
    assert (run.table, run.lost, run.winnings) == (2, False, 90)
    assert run.after(ended(1)).lost


def test_a_continue_replays_the_table_with_the_winnings_back_at_zero():
    run = Run("hintaro").after(ended(0, 20)).after(ended(1)).continued(paid=True)
    assert (run.table, run.lost, run.continues, run.scorecard().total) == (2, False, 1, 0)
    assert run.after(ended(0, 20)).scorecard().total == 40 * 50 + 2 * 250


def test_five_tables_clear_the_circuit_and_winnings_are_most_of_the_score():
    run = Run("hintaro")
    for _ in range(5):
        assert not run.cleared
        run = run.after(ended(0, 20))
    assert run.cleared
    assert run.scorecard().feats[0].points > run.scorecard().total * 3 / 4


def test_a_tell_is_right_as_often_as_its_table_says_and_survives_a_resume():
    run, right = Run("rianza"), []
    for seed in range(60):
        match = Match(setup := run.setup(Seat("casual")), Random(seed))
        while match.winner is None:
            match.play(match.next_move())
        for event in match.view(1).history:
            match event:
                case Rolled(roll):
                    pass
                case Claimed(tiles=tiles):
                    pass
                case Told(shown=shown):
                    right.append(shown == (judge(tiles, roll) is Verdict.BLUFF))
    assert sum(right) / len(right) == pytest.approx(run.opposition.tell / 100, abs=0.08)
    resumed = Match.replay(setup, Random(), map(write_move, match.moves))
    assert resumed.view(0) == match.view(0)


@pytest.mark.parametrize("game", ["rianza", "hintaro"])
def test_a_run_resumes_at_a_table_between_games_and_when_lost_and_is_charged_once(rig, game):
    player = Client(rig)
    rig.pay(100)
    assert player.buy(player.session.begin_run(game))
    while not (run := player.session.run).lost:
        player = player.after_power_cut()
        assert (player.session.run, player.sitting) == (run, None)
        player.session.next_game()
        player.watch()
        decision = player.sitting.view(0)
        player = player.after_power_cut()
        assert player.sitting.view(0) == decision
        player.play_out(well=False)
    player = player.after_power_cut()
    assert (player.session.run, rig.office.till.plays) == (run, 2)
    player.session.next_game()
    assert player.sitting is None

    tries = [player.session.continue_run() for _ in range(2)]
    assert [player.buy(each) for each in tries] == [True, False]
    player = player.after_power_cut()
    assert not player.buy(player.session.continue_run())
    player.session.next_game()
    assert CircuitTableBegan(game, run.table, 1) in player.heard
    assert (rig.office.till.plays, rig.audit.total.plays_spent) == (1, 2)


def test_walking_away_ends_a_run_and_lists_it_apart_from_single_tables(rig):
    player = Client(rig, "")
    player.buy(player.session.begin_run("hintaro"))
    player.session.run = player.session.run.after(ended(0, 20)).after(ended(0, 20))
    player.session.abandon()
    scores = rig.start().scores
    [score] = scores.top("hintaro", today=False, circuit=True)
    assert (score.points, score.tables_won, score.continues) == (3750, 2, 0)
    assert (scores.top("hintaro", today=False), rig.office.session.interrupted) == ([], False)


def test_a_run_that_we_cannot_play_gives_its_one_play_back(rig):
    player = Client(rig)
    rig.pay(50)
    player.buy(player.session.begin_run("rianza"))
    player.session.next_game()
    for _ in range(2):
        player.session.refund()
    assert (rig.start().till.plays, rig.office.session.interrupted) == (1, False)
