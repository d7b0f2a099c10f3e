"""The guided games, played as a pupil would."""

import pytest

from kiosk.narration.narrator import narrator_type
from tests.cabinet_rig import PAID
from tests.ui.layout_faults import layout_faults

#: The presses for each decision, in order.
ANSWERS = {
    "rianza": ["right right a a a", "up up a", "a", "a a a"],
    "hintaro": ["up a", "left a", "a"],
}


def open_guide(cabinet, game):
    cabinet.console.home(game)
    cabinet.press("a")


@pytest.mark.parametrize("game", ANSWERS)
def test_a_pupil_wins_for_nothing_in_about_a_minute_and_can_read_every_line(open_cabinet, game):
    cabinet = open_cabinet(PAID)
    cabinet.insert_coin(50)
    open_guide(cabinet, game)
    match, began, answers, read = cabinet.match, cabinet.console.real_time, iter(ANSWERS[game]), ""
    while cabinet.screen == "guide":
        cabinet.wait_until(lambda: cabinet.says("a") != "SKIP", step=0.2)
        cabinet.wait(2, 0.5)
        read += cabinet.text
        assert layout_faults(cabinet.console.canvas) == []
        cabinet.press(*(next(answers).split() if cabinet.console.screen.prompt else ["a"]))
    assert (match.winner, cabinet.plays, cabinet.books.games_started) == (0, 1, 0)
    assert 25 < cabinet.console.real_time - began < 75
    for step in narrator_type(game).lesson("Z").steps:
        assert step.says in read


@pytest.mark.parametrize("game", ANSWERS)
def test_a_alone_does_not_finish_it_and_walking_away_does(cabinet, game):
    open_guide(cabinet, game)
    cabinet.press(*"a" * 60)
    assert (cabinet.screen, "TRY AGAIN" in cabinet.text) == ("guide", True)
    cabinet.wait_until(lambda: cabinet.screen == "attract", limit=160, step=1)


def test_the_guide_asks_again_when_a_pupil_strays(cabinet):
    open_guide(cabinet, "rianza")
    cabinet.play_to_a_decision()
    cabinet.wait(2)
    cabinet.press("b")
    assert "pick both tiles that have a tick" in cabinet.text
    assert cabinet.says("a") == "PICK TILE"
