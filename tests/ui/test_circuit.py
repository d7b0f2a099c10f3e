"""A run of the Circuit on the real screens."""

import re
from dataclasses import replace

import pytest

from kiosk.cabinet.play.results import Result, Standings, score_run
from kiosk.games.terms import Favour, Twist
from kiosk.ui.screens.next_screen import after_game
from kiosk.ui.shell.gallery_endings import at_a_tell, played_out, run_at
from tests.cabinet_rig import PAID

CIRCUIT = PAID + "table: {mode: circuit}\ngames: [hintaro]\n"


@pytest.fixture
def runner(open_cabinet):
    """A guest who has paid for a run, and stands at the map."""
    cabinet = open_cabinet(CIRCUIT, stored=True)
    cabinet.insert_coin(50)
    cabinet.press("start", "start")
    return cabinet


def lose(cabinet):
    """Fold until a table is lost."""
    for _ in range(2000):
        if cabinet.screen == "continue":
            return cabinet.wait(0.4)
        cabinet.console.inbox.append(cabinet.tap("b" if "FOLD" in cabinet.says("b") else "a"))
        cabinet.wait(0.7, 0.7)
    raise AssertionError(f"stuck on the {cabinet.screen} screen")


def count(cabinet):
    return max(cabinet.labels, key=lambda label: label.size).text


def test_one_play_starts_a_run_and_the_first_droid_greets_the_guest(runner):
    runner.wait(1)
    assert (runner.screen, runner.plays, runner.events("game_start")) == ("circuit", 0, [])
    assert [said["droid"] for said in runner.events("say")] == ["N0-P3"]
    assert "Ducks" in runner.text
    assert "The ante doubles every 4 rounds. Bets stop at 2 antes." in runner.text
    runner.press("a")
    runner.wait(0.4)
    offer = runner.office.session.run.offer
    assert runner.screen == "favours"
    runner.press("right", "a")
    runner.wait(1)
    assert [event["name"] for event in runner.events("favour")] == [offer[2]]
    assert runner.events("circuit")[-1]["twist"] is None
    assert [seat.name for seat in runner.match.setup.seats] == ["YOU", "N0-P3"]


def test_a_coin_restarts_the_count_and_only_start_spends_it(runner):
    lose(runner)
    runner.wait(5, 0.25)
    assert count(runner) == "10"
    runner.press("start")
    assert "INSERT $0.50 TO CONTINUE" in runner.text
    runner.insert_coin(50)
    assert (runner.screen, count(runner), runner.plays) == ("continue", "15", 1)
    runner.send(runner.tap("start"), runner.tap("start"))
    runner.press_a_until(lambda: runner.screen == "table")
    assert (runner.plays, runner.events("circuit")[-1]["continues"]) == (0, 1)


def test_a_hurries_the_count_never_spends_and_leads_back_to_attract(runner):
    runner.insert_coin(50)
    lose(runner)
    began = runner.console.real_time
    runner.press_a_until(lambda: runner.screen == "result")
    assert runner.console.real_time - began < 8
    runner.press_a_until(lambda: runner.screen == "attract", limit=20)
    assert (runner.plays, runner.office.session.run) == (1, None)


def test_the_count_runs_out_after_fifteen_seconds(runner):
    lose(runner)
    runner.wait(14, 0.1)
    assert runner.screen == "continue"
    runner.wait(1.5, 0.1)
    assert "GAME OVER" in runner.text


def test_a_power_cut_returns_to_the_map_or_the_countdown_for_nothing(runner, open_cabinet):
    runner.office.close()
    second = open_cabinet(CIRCUIT, stored=True)
    assert second.screen == "circuit"
    lose(second)
    second.office.close()
    third = open_cabinet(CIRCUIT, stored=True)
    assert (third.screen, count(third), third.plays) == ("continue", "15", 0)


def test_a_won_table_is_celebrated_and_the_token_travels_to_the_next(runner):
    before = run_at("hintaro", 1)
    end = played_out(before.setup(), won=True).view(0)
    runner.office.session.run = run = before.after(end)
    runner.console.show(
        after_game(
            runner.console, Result(run.setup(), end, Standings(), run, before, before.tally(end))
        )
    )
    runner.wait_until(lambda: runner.says("a") == "FRONT ROOM", limit=15)
    assert [event["name"] for event in runner.events("screen")[-2:]] == ["table_won", "circuit"]
    assert [said["droid"] for said in runner.events("say")[-2:]] == ["L3-37", "4Q-2"]
    assert f"{run.score:,}" in runner.text
    runner.wait(0.4)
    runner.press("up", "a")
    runner.press_a_until(lambda: runner.screen == "table")
    assert runner.events("circuit")[-1]["twist"] == run.map[1]


def test_a_power_cut_at_the_bar_brings_back_the_same_offer(runner, open_cabinet):
    runner.press_a_until(lambda: runner.screen == "favours")
    runner.wait(0.5)
    offered = runner.text
    runner.office.close()
    second = open_cabinet(CIRCUIT, stored=True, seed=2)
    second.wait(0.5)
    assert (second.screen, second.text) == ("favours", offered)


def sit_at_a_tell(cabinet, run):
    cabinet.office.session.run = run
    cabinet.console.play(at_a_tell(run))
    cabinet.wait(0.5)
    return run.tally(cabinet.view).points


@pytest.mark.parametrize(("game", "word"), [("rianza", "Bluffing?"), ("hintaro", "Poor dice?")])
def test_a_tell_stays_while_the_guest_decides_and_a_hint_costs_what_it_says(cabinet, game, word):
    points = sit_at_a_tell(cabinet, replace(run_at(game, 0), favours=(Favour.MIRROR,)))
    cabinet.wait(6, 1)
    assert f"TELL Ducking {word}" in cabinet.text
    assert cabinet.says("start") == "HINT -10"
    cabinet.press("start", "start")
    cabinet.wait(1)
    assert {str(points - 10), "Hints", "-10"} <= {label.text for label in cabinet.labels}


@pytest.mark.parametrize("game", ["rianza", "hintaro"])
def test_no_counsel_gives_no_hint_mark_or_odds(cabinet, game):
    run = replace(run_at(game, 2), map=(Twist.NO_COUNSEL,) * 3, favours=(Favour.MIRROR,))
    sit_at_a_tell(cabinet, run.entering(back=True))
    for _ in range(12):
        if cabinet.screen == "table" and cabinet.console.screen.prompt:
            assert not cabinet.says("start")
            assert not re.search(r"%|PAIRS|TRUTHFUL|HAS \d|WILD|COVER", cabinet.text)
        cabinet.press("a")
        cabinet.wait(0.6, 0.6)


def test_the_ending_tells_the_run_and_its_score_shows_tables_and_continues(cabinet):
    before, run = run_at("rianza", 4), replace(run_at("rianza", 5), continues=3)
    run = replace(run, scores=(0, 0, *run.scores[2:]))
    standings = score_run(cabinet.office.scores, run)
    result = Result(run.setup(), None, standings, run, before)
    cabinet.console.show(after_game(cabinet.console, result))
    cabinet.wait(7, 0.25)
    assert "CHAMPION!" in cabinet.text
    assert "Table 2: L3-37 Won Table 3: 4Q-2 + L3-37 +9,480" in cabinet.text
    cabinet.press_a_until(lambda: cabinet.screen == "placing", limit=10)
    assert "NUMBER 1 OF ALL TIME" in cabinet.text
    cabinet.press_a_until(lambda: cabinet.screen == "attract", limit=3)
    cabinet.press("b")
    assert f"TABLES CONTINUES 1 AAA 3 {run.scorecard().total:,}" in cabinet.text


def test_a_run_that_is_given_up_may_still_be_signed(runner):
    runner.office.session.run = run_at("hintaro", 2)
    runner.press("menu")
    runner.select("NEW GAME")
    runner.press("down", "a", "a", "a", "a")
    runner.press_a_until(lambda: runner.screen != "placing", limit=3)
    [score] = runner.office.scores.top("hintaro", today=True, circuit=True)
    assert (runner.screen, score.initials, score.tables_won) == ("setup", "AAA", 2)
