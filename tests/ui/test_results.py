"""Victory, defeat, the rematch, initials and the score tables."""

import pytest

from kiosk.synth.cues import Cue
from kiosk.ui.screens.next_screen import after_game
from kiosk.ui.shell.gallery_endings import single_result
from tests.cabinet_rig import PAID
from tests.ui.layout_faults import layout_faults


def finish(cabinet, game="rianza", *, won, humans=1, droids=3):
    result = single_result(cabinet.console, game, humans, droids, won=won)
    cabinet.console.show(after_game(cabinet.console, result))
    cabinet.wait(0.6)
    return result


def initials(cabinet, game="rianza"):
    return [score.initials for score in cabinet.office.scores.top(game, today=False)]


def test_a_victory_counts_its_score_line_by_line_with_multipliers_last(cabinet):
    card = finish(cabinet, won=True).standings.scorecards[0]
    assert cabinet.console.canvas.backdrop == "victory"
    assert cabinet.console.screen.pulses_lamps
    assert f"{card.total:,}" not in cabinet.text
    cabinet.wait_until(lambda: cabinet.says("a") == "DONE")
    landed = [cue for cue in cabinet.ears.cues if cue in (Cue.SCORE_LINE, Cue.MULTIPLIER)]
    assert landed == [Cue.SCORE_LINE] * len(card.feats) + [Cue.MULTIPLIER] * 2
    assert Cue.FANFARE in cabinet.ears.cues
    assert f"{card.total:,} NEW BEST!" in cabinet.text


def test_a_skips_the_count_to_the_whole_score(cabinet):
    card = finish(cabinet, won=True).standings.scorecards[0]
    cabinet.press("a")
    assert cabinet.screen == "result"
    assert f"{card.total:,}" in cabinet.text


@pytest.mark.parametrize(("reduced", "moves"), [("off", True), ("on", False)])
def test_with_reduced_motion_nothing_falls_or_spins(open_cabinet, reduced, moves):
    cabinet = open_cabinet(f"options: {{reduced_motion: {reduced}}}")
    finish(cabinet, won=True, humans=2, droids=0)
    cabinet.wait(1)
    before = list(cabinet.console.canvas.pieces)
    cabinet.wait(0.3)
    assert (cabinet.console.canvas.pieces != before) == moves


@pytest.mark.parametrize("game", ["rianza", "hintaro"])
def test_defeat_stays_dark_and_offers_the_rematch(cabinet, game):
    result = finish(cabinet, game, won=False)
    winner = result.setup.seats[result.view.winner].name
    assert cabinet.console.canvas.backdrop == "ground"
    assert f"{winner} WINS" in cabinet.text
    assert "PRESS START FOR A REMATCH" in cabinet.text
    assert [said["droid"] for said in cabinet.events("say")] == [winner]


def test_defeat_lists_the_nearest_to_winning_first(cabinet):
    finish(cabinet, won=False)
    left = [int(label.text.split()[0]) for label in cabinet.labels if " left  ·" in label.text]
    assert len(set(left)) > 1
    assert left == sorted(left)


@pytest.mark.parametrize(("humans", "droids", "won"), [(1, 4, True), (4, 1, True), (4, 1, False)])
def test_a_full_table_fits_its_result(cabinet, humans, droids, won):
    finish(cabinet, won=won, humans=humans, droids=droids)
    cabinet.wait(7, 0.5)
    assert layout_faults(cabinet.console.canvas) == []


def test_a_rematch_keeps_the_initials_and_is_paid_for_last(open_cabinet):
    cabinet = open_cabinet(PAID)
    setup = finish(cabinet, won=True).setup
    cabinet.press("start")
    assert cabinet.screen == "result"
    assert "INSERT $0.50 FOR A REMATCH" in cabinet.text
    cabinet.insert_coin(50)
    cabinet.press("start")
    cabinet.press("up", "a", "a")
    assert (cabinet.screen, cabinet.plays) == ("initials", 1)
    cabinet.press("a")
    cabinet.wait(0.4)
    assert (cabinet.screen, cabinet.plays) == ("placing", 1)
    cabinet.press("a")
    assert (cabinet.match.setup, cabinet.plays, initials(cabinet)) == (setup, 0, ["BAA"])


def test_a_quick_defeat_is_offered_a_rematch_with_no_play_left(open_cabinet):
    cabinet = open_cabinet(PAID + "table: {mode: single, opponents: 1}\nhintaro: {ante: 5}\n")
    cabinet.insert_coin(50)
    cabinet.start_game("hintaro")
    for offer in ("FREE REMATCH", "INSERT $0.50 FOR A REMATCH"):
        while cabinet.screen == "table":
            cabinet.press("b" if cabinet.says("b") == "FOLD" else "a")
            cabinet.wait(0.6, 0.6)
        cabinet.wait(0.5)
        assert offer in cabinet.text
        cabinet.press("start")
    assert (cabinet.screen, cabinet.books.games_started, cabinet.plays) == ("result", 2, 0)


def test_a_rematch_with_nothing_to_sign_starts_at_once(cabinet):
    finish(cabinet, "hintaro", won=False, droids=1)
    cabinet.press("start")
    assert cabinet.screen == "table"


def test_rude_initials_are_turned_away(cabinet):
    finish(cabinet, won=True)
    cabinet.press_a_until(lambda: cabinet.screen == "initials")
    cabinet.console.screen.start_at("A55")
    cabinet.press("a", "a", "a")
    assert (cabinet.screen, initials(cabinet)) == ("initials", ["YOU"])
    assert "TRY AGAIN" in cabinet.text


def test_pressing_a_gets_past_initials_even_if_the_first_are_blocked(open_cabinet):
    cabinet = open_cabinet("scores: {blocked_words: [aaa]}")
    finish(cabinet, won=True)
    cabinet.press_a_until(lambda: cabinet.screen == "attract", limit=20)
    assert initials(cabinet) == ["BBB"]


def test_initials_blocked_since_they_were_stored_are_hidden(open_cabinet):
    cabinet = open_cabinet("scores: {blocked_words: [bob]}")
    cabinet.office.scores.add("rianza", "BOB", 5000)
    cabinet.press("b")
    assert "--- " in cabinet.text
    assert "BOB" not in cabinet.text


def test_the_operator_removes_one_score_and_the_rest_outlast_a_restart(open_cabinet):
    cabinet = open_cabinet(stored=True)
    for name, points in (("ACE", 9000), ("BAD", 7000), ("CAT", 5000)):
        cabinet.office.scores.add("rianza", name, points)
    cabinet.press("service")
    cabinet.select("Remove a score")
    cabinet.select("2.  BAD")
    cabinet.press("down", "a")
    cabinet.office.close()
    assert initials(open_cabinet(stored=True)) == ["ACE", "CAT"]
