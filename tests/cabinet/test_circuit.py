"""A run of the Circuit, and what it costs."""

import json
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from kiosk.cabinet.events import CircuitTableBegan, FavourTaken
from kiosk.cabinet.play.circuit import Run, tonight
from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.setup import Seat
from kiosk.games.notation import write_move
from kiosk.games.rianza import Verdict, judge
from kiosk.games.rianza.events import Claimed, Rolled
from kiosk.games.tells import Told
from kiosk.games.terms import FOR_POINTS, Favour
from kiosk.ui.shell.gallery_endings import played_out
from tests.cabinet.client import Client

NIGHT = date(2026, 3, 1)


def ending(run, *, won):
    return played_out(run.setup(), won=won).view(0)


def test_a_rianza_table_is_first_to_two_and_a_lost_game_pays_nothing_unless_it_is_the_last():
    run = Run("rianza", tables_won=1, scores=(0,))
    won, lost = (ending(run, won=won) for won in (True, False))
    assert run.tally(lost).points > 0
    assert run.after(won).score == 2 * run.tally(won).points
    swept, thrown = run.after(won).after(won), run.after(won).after(lost).after(won)
    assert (thrown.table, thrown.score) == (3, swept.score)
    beaten = run.after(won).after(lost).after(lost)
    assert beaten.lost
    assert beaten.score == run.after(won).score + run.tally(lost).points < swept.score


def test_a_continue_keeps_the_favours_and_asks_for_the_room_again_with_the_score_at_zero():
    run = replace(Run.begin("hintaro", NIGHT, Random(0)), tables_won=1, scores=(900,))
    run = run.entering(back=True).taking(Favour.LONG_SHOT)
    run = run.after(ending(run, won=False)).continued(paid=True)
    assert (run.table, run.lost, run.continues, run.scorecard().total) == (2, False, 1, 0)
    assert (run.at_fork, run.twist, run.favours, run.offer) == (True, None, (Favour.LONG_SHOT,), ())


@pytest.mark.parametrize("game", ["rianza", "hintaro"])
def test_a_second_wind_plays_one_lost_game_again(game):
    run = Run(game, favours=(Favour.SECOND_WIND,))
    lost = ending(run, won=False)
    again = run.after(lost)
    assert (again.winners, again.score, again.replaying) == ((), 0, True)
    assert (again.after(lost).winners, again.after(lost).replaying) == ((1,), False)


@pytest.mark.parametrize("game", ["rianza", "hintaro"])
def test_each_night_has_its_own_map_and_every_twist_comes_round(game):
    maps = [tonight(game, NIGHT + timedelta(days)) for days in range(40)]
    assert len(set(maps)) == len(maps)
    assert all(len(set(twists)) == 3 for twists in maps)
    assert len(set().union(*maps)) == 8


def test_an_offer_is_three_new_favours_with_one_for_points_whatever_the_room():
    for seed in range(30):
        run = Run.begin("rianza", NIGHT, Random(seed))
        for won in range(5):
            run = replace(run, tables_won=won)
            offer = run.offer
            assert len(set(offer) - set(run.favours)) == 3
            assert set(offer) & set(FOR_POINTS)
            assert run.room.tell or Favour.KEEN_EYE not in offer
            assert run.entering(back=True).offer == offer
            run = run.taking(offer[0])
            assert not run.offer


def test_a_power_cut_keeps_the_map_the_room_the_offer_and_the_favour(rig):
    player = Client(rig)
    rig.pay(50)
    player.buy(player.session.begin_run("hintaro"))
    offer = player.session.run.offer
    player = player.after_power_cut()
    assert player.session.run.offer == offer
    player.session.run = replace(player.session.run, tables_won=1)
    player.session.enter_room(back=True)
    player.office.settle()
    chosen = player.session.run
    player = player.after_power_cut()
    assert (player.session.run, chosen.twist) == (chosen, chosen.map[0])
    for favour in (next(each for each in Favour if each not in chosen.offer), *chosen.offer):
        player.session.take_favour(favour)
    player.office.settle()
    assert [each for each in player.heard if isinstance(each, FavourTaken)] == [
        FavourTaken(chosen.offer[0])
    ]
    player = player.after_power_cut()
    player.session.next_game()
    assert player.session.run.favours == chosen.offer[:1]
    assert CircuitTableBegan("hintaro", 2, 0, chosen.twist) in player.heard


def test_a_run_from_the_last_release_keeps_its_score_and_is_given_a_map():
    stored = {
        "game": "rianza",
        "tables_won": 2,
        "winners": [1],
        "earnings": [0, 100, 30],
        "hints": 3,
    }
    run = Run.from_record(json.dumps(stored), NIGHT)
    assert (run.table, run.score) == (3, 130 * 50 + 2 * 250 - 300)
    assert (run.map, run.at_fork, run.offer) == (tonight("rianza", NIGHT), False, ())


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
    assert sum(right) / len(right) == pytest.approx(run.room.tell / 100, abs=0.08)
    resumed = Match.replay(setup, Random(), map(write_move, match.moves))
    assert resumed.view(0) == match.view(0)


@pytest.mark.parametrize("game", ["rianza", "hintaro"])
def test_a_run_resumes_at_a_table_between_games_and_when_lost_and_is_charged_once(rig, game):
    player = Client(rig)
    rig.pay(100)
    assert player.buy(player.session.begin_run(game))
    while not (run := player.session.run).lost:
        player = player.after_power_cut()
        assert (player.session.run, player.live) == (run, None)
        player.session.next_game()
        player.watch()
        decision = player.live.view(0)
        player = player.after_power_cut()
        assert player.live.view(0) == decision
        player.play_out(well=False)
    player = player.after_power_cut()
    assert (player.session.run, rig.office.till.plays) == (run, 2)
    player.session.next_game()
    assert player.live is None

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
    player.session.run = replace(player.session.run, tables_won=2, scores=(1250, 2500))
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
