import pytest

from kiosk.hw.controls import Control
from kiosk.hw.events import Button, Fault, Status
from kiosk.ui.kit.sound import Music
from tests.cabinet_rig import LOCKED, PAID

PANEL = "devices: [{protocol: panel, port: /dev/panel}]\n"
UNPLUGGED = Status(
    "/dev/panel", False, Fault("/dev/panel", "The panel is unplugged.", "Plug it in.")
)


def test_the_loop_goes_round_both_games_spends_nothing_and_shows_no_empty_table(open_cabinet):
    cabinet = open_cabinet()
    cabinet.office.scores.add("hintaro", "ZED", 5000)
    cabinet.wait_until(lambda: len(cabinet.events("screen")) == 10, step=1)
    laps = ["attract", "demo", "tonight", "howto", "attract", "demo", "tonight", "scores"]
    laps += ["howto", "attract"]
    assert [event["name"] for event in cabinet.events("screen")] == laps
    demos = [(event["game"], event["demo"]) for event in cabinet.events("game_over")]
    assert demos == [("rianza", True), ("hintaro", True)]
    assert (cabinet.books.games_started, cabinet.ears.cues) == (0, [])


@pytest.mark.parametrize(
    ("setting", "laps"), [("off", [0, 0]), ("occasional", [1, 0]), ("always", [1, 1])]
)
def test_the_operator_chooses_which_laps_have_music(open_cabinet, setting, laps):
    cabinet = open_cabinet(f"sound: {{attract: {setting}}}")
    for plays in laps:
        for screen in ("attract", "demo", "howto"):
            cabinet.wait_until(lambda screen=screen: cabinet.screen == screen, step=2)
            assert cabinet.console.screen.music() == (Music("attract") if plays else None)


def test_the_marquee_waits_for_a_guest_who_wakes_it(cabinet):
    cabinet.press("c", "a")
    cabinet.wait(10, 1)
    assert cabinet.screen == "attract"


def test_the_scores_on_request_invite_the_first_when_there_are_none(cabinet):
    cabinet.press("b")
    assert "BE THE FIRST" in cabinet.text
    assert "ALL TIME" not in cabinet.text


@pytest.mark.parametrize("button", ["a", "b", "c", "menu", "up", "left"])
def test_any_button_wakes_the_demo(cabinet, button):
    cabinet.press("c")
    assert cabinet.screen == "demo"
    assert "DEMO" in cabinet.text
    cabinet.press(button)
    assert cabinet.screen == "attract"


def test_start_in_the_demo_opens_that_games_set_up(cabinet):
    cabinet.press("right", "c", "start")
    assert (cabinet.screen, cabinet.console.screen.setup.game.name) == ("setup", "hintaro")


def test_only_the_games_on_offer_can_be_chosen(open_cabinet):
    cabinet = open_cabinet("games: [hintaro]")
    cabinet.press("right", "start", "start")
    assert cabinet.events("game_start")[0]["game"] == "hintaro"


def test_an_abandoned_game_counts_down_and_returns_to_attract(open_cabinet):
    cabinet = open_cabinet("cabinet: {idle_seconds: 20}")
    cabinet.start_game("rianza")
    cabinet.wait(19, 1)
    assert cabinet.screen == "table"
    cabinet.wait(29, 1)
    assert cabinet.screen == "countdown"
    cabinet.wait(3, 1)
    assert (cabinet.screen, cabinet.books.games_abandoned) == ("attract", 1)


def test_any_button_cancels_the_countdown_and_does_nothing_else(open_cabinet):
    cabinet = open_cabinet("cabinet: {idle_seconds: 20}")
    cabinet.sit_at("rianza", "challenge")
    moves = len(cabinet.match.moves)
    cabinet.wait(25, 1)
    cabinet.press("a")
    assert (cabinet.screen, len(cabinet.match.moves)) == ("table", moves)


@pytest.mark.parametrize(
    ("idle", "waited", "screen"), [(20, 58, "pause"), (20, 62, "countdown"), (0, 999, "pause")]
)
def test_a_paused_game_waits_three_times_as_long(open_cabinet, idle, waited, screen):
    cabinet = open_cabinet(f"cabinet: {{idle_seconds: {idle}}}")
    cabinet.start_game("rianza")
    cabinet.press("menu")
    cabinet.wait(waited, 1)
    assert cabinet.screen == screen


def test_a_missing_panel_is_only_a_notice_on_an_unlocked_machine(open_cabinet):
    cabinet = open_cabinet(PAID + PANEL)
    cabinet.send(UNPLUGGED)
    assert "The panel is unplugged." in cabinet.text
    cabinet.wait(9, 1)
    assert "PANEL OFFLINE" in cabinet.text
    assert cabinet.console.accepting
    cabinet.send(Status("/dev/panel", True))
    assert "OFFLINE" not in cabinet.text


def test_a_locked_cabinet_with_no_panel_refuses_coins_and_keeps_the_game(open_cabinet):
    cabinet = open_cabinet(PAID + LOCKED + PANEL)
    assert not cabinet.console.accepting
    cabinet.send(Status("/dev/panel", True))
    assert cabinet.console.accepting
    cabinet.insert_coin(50)
    cabinet.start_game("rianza")
    cabinet.send(UNPLUGGED)
    cabinet.wait(600, 5)
    assert "OUT OF ORDER" in cabinet.text
    assert (cabinet.screen, cabinet.console.accepting) == ("table", False)


def test_the_strip_names_keys_until_a_panel_is_used(cabinet):
    assert "MENU: ESC" in cabinet.text
    cabinet.send(Button("/dev/panel", 2, down=True))
    assert "ESC" not in cabinet.text


def test_the_lamps_are_the_controls_that_the_strip_names(cabinet):
    cabinet.sit_at("rianza", "challenge")
    lit = [control for bit, control in enumerate(Control) if cabinet.console.lamps >> bit & 1]
    assert lit == ["a", "b", "c", "start", "menu"]


def test_the_chosen_game_stays_chosen_while_the_loop_shows_the_other(cabinet):
    cabinet.wait_until(lambda: len(cabinet.events("screen")) == 4, step=1)
    cabinet.press("start")
    assert cabinet.console.screen.setup.game.name == "rianza"


def test_a_jammed_stick_does_not_keep_the_cabinet_awake(cabinet):
    cabinet.key("left")
    cabinet.wait_until(lambda: cabinet.screen == "demo", limit=40, step=0.2)


def test_a_bug_in_attract_itself_stops_the_kiosk_instead_of_looping(cabinet, monkeypatch):
    monkeypatch.setattr(type(cabinet.console.screen), "draw", lambda *_: 1 / 0)
    cabinet.expected_failures = 1
    with pytest.raises(ZeroDivisionError):
        cabinet.wait(1)
