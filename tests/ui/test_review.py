"""The review on the real screens, and the lines that teach what the guided game does not."""

from random import Random

import pytest

from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.games.betting import Call
from kiosk.games.registry import GAMES
from kiosk.ui.screens.next_screen import after_game
from kiosk.ui.shell.gallery_endings import single_result
from tests.ui.test_circuit import CIRCUIT, count, lose


@pytest.mark.parametrize("game", GAMES)
def test_one_press_opens_the_review_and_the_stick_steps_through_its_moments(cabinet, game):
    result = single_result(cabinet.console, game, 1, 1, won=False)
    cabinet.console.show(after_game(cabinet.console, result))
    cabinet.wait(0.5)
    assert "cost you most" in cabinet.text
    cabinet.press("c")
    cabinet.wait(2, 0.5)
    review = result.reviews[0]
    assert cabinet.screen == "review"
    assert f"ACCURACY out of 100 {review.accuracy}" in cabinet.text
    cabinet.press("left")
    assert f"Moment {len(review.moments)} of {len(review.moments)}" in cabinet.text
    cabinet.press("b")
    assert cabinet.screen == "result"


def test_friends_are_given_awards_and_each_can_open_a_review(cabinet):
    result = single_result(cabinet.console, "hintaro", 2, 1, won=True)
    cabinet.console.show(after_game(cabinet.console, result))
    cabinet.wait(0.5)
    cabinet.press("c")
    assert cabinet.screen == "awards" and "Victory +1,000" in cabinet.text
    cabinet.press("right", "a")
    cabinet.wait(2, 0.5)
    assert f"ACCURACY out of 100 {result.reviews[1].accuracy}" in cabinet.text


def test_a_review_holds_the_count_to_continue_for_a_minute_and_no_longer(open_cabinet):
    cabinet = open_cabinet(CIRCUIT)
    cabinet.insert_coin(50)
    cabinet.press("start", "start")
    lose(cabinet)
    cabinet.press("c")
    cabinet.wait(58, 1)
    assert cabinet.screen == "review"
    cabinet.wait(2.5, 0.25)
    assert cabinet.screen == "continue"
    assert int(count(cabinet)) >= 13
    assert not cabinet.says("c")


def test_a_game_stands_even_if_its_review_fails(cabinet, monkeypatch):
    monkeypatch.setattr(Match, "review", lambda *_: 1 / 0)
    cabinet.sit_at("rianza", "decio")
    cabinet.wait_until(lambda: cabinet.screen == "result")
    assert not cabinet.says("c") and not cabinet.console.failures


def test_being_put_out_and_folding_are_each_taught_once_a_visit(cabinet):
    game, taught = GAMES["hintaro"], []
    for _ in range(3):  # the same all-in, three times
        cabinet.console.play(Match(Setup(game, game.rules(), seat_table(1, 3)), Random(1)))
        while not (cabinet.console.screen.prompt and Call() in cabinet.view.moves):
            cabinet.press("a")
            cabinet.wait(0.7, 0.7)
        taught.append([line in cabinet.text for line in ("is out of the game", "Fold to pay")])
    assert taught == [[True, False], [False, True], [False, False]]
    cabinet.console.home()
    assert not cabinet.console.taught
