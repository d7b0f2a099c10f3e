"""Worn switches, spare buttons and stray presses."""

import pytest

from kiosk.cabinet.config.schema import ConfigError
from kiosk.cabinet.switches import QUIET_GAMES
from kiosk.hw.controls import Control
from kiosk.hw.events import Button
from kiosk.hw.repeat import StillDown
from kiosk.ui.kit.inputs import QuitKeys, Signal
from tests.cabinet_rig import PAID

IMPATIENT = "cabinet: {idle_seconds: 2}\n"


def causes(cabinet):
    return [incident.fault.cause for incident in cabinet.office.faults.recent()]


@pytest.mark.parametrize(
    ("jam", "report"),
    [
        (Signal("keys", "down", True), "DOWN is jammed (key down)."),
        (Signal("joystick", "x-", True), "LEFT is jammed (joystick x-)."),
        (Button("P", 3, True), "RIGHT is jammed (panel bit 3)."),
        (None, "UP is jammed (P)."),
    ],
)
def test_a_jammed_switch_is_reported_and_does_not_keep_the_cabinet_from_attract(
    open_cabinet, jam, report
):
    cabinet = open_cabinet(IMPATIENT)
    cabinet.press("start", "up")
    for tick in range(1, 68):
        cabinet.console.inbox.append(jam or StillDown("P", Control.UP, tick / 2))
        cabinet.wait(0.5, 0.5)
    assert cabinet.screen == "attract"
    cabinet.press("service")
    cabinet.select("Devices and faults")
    assert report in cabinet.text
    assert cabinet.office.faults.recent()[0].count == 1


def test_a_jammed_start_does_not_go_on_peeking(cabinet):
    cabinet.key("1")
    assert cabinet.console.inputs.is_held(Control.START)
    cabinet.wait(16, 1)
    assert not cabinet.console.inputs.is_held(Control.START)


def test_a_direction_held_on_a_sketch_repeats_after_a_pause(cabinet):
    cabinet.press("menu", "down")
    for seconds in (0.1, 0.2, 0.3, 0.45, 0.55):
        cabinet.send(StillDown("P", Control.DOWN, seconds))
    assert cabinet.console.screen.cursor == 3


def test_a_control_that_has_stopped_firing_is_reported_across_a_restart(open_cabinet):
    def play(cabinet, games):
        for _ in range(games):
            cabinet.office.switches.fired(Control.START)
            cabinet.office.switches.game_began()

    cabinet = open_cabinet(stored=True)
    cabinet.press("left")
    play(cabinet, QUIET_GAMES - 1)
    assert causes(cabinet) == []
    cabinet.office.close()
    cabinet = open_cabinet(stored=True)
    cabinet.press("start", "start")
    assert causes(cabinet) == [f"LEFT has not been pressed in {QUIET_GAMES} games."]


@pytest.mark.parametrize(
    "spare", [Signal("keys", "lshift", True), Signal("joystick", 11, True), Button("P", 13, True)]
)
def test_a_button_with_no_control_is_any_button(open_cabinet, spare):
    cabinet = open_cabinet(IMPATIENT)
    cabinet.press("start")
    cabinet.wait_until(lambda: cabinet.screen == "countdown", step=0.5)
    cabinet.send(Signal("joystick", "z+", True))
    assert cabinet.screen == "countdown"
    cabinet.send(spare)
    assert cabinet.screen == "setup"


def test_a_coin_that_rattles_a_keyboard_encoders_switch_is_one_coin(open_cabinet):
    cabinet = open_cabinet(PAID)
    edges = (0, 0.005, 0.012, 0.06, 0.065, 0.07, 0.1, 0.13)
    cabinet.send(*(Signal("keys", "5", index % 2 == 0, at) for index, at in enumerate(edges)))
    assert cabinet.books.money_in == 50


def test_ctrl_q_asks_first_and_opens_on_no(cabinet):
    cabinet.send(QuitKeys(), QuitKeys())
    assert "QUIT?" in cabinet.text
    cabinet.press("a")
    assert (cabinet.screen, cabinet.console.running) == ("attract", True)
    cabinet.send(QuitKeys())
    cabinet.press("down", "a")
    assert not cabinet.console.running


@pytest.mark.parametrize("way_in", [["menu"], ["start"], ["start", "start", "menu"]])
def test_the_presses_that_reach_quit_do_not_also_answer_it(cabinet, way_in):
    cabinet.press(*way_in, "up", "a")
    assert "QUIT?" in cabinet.text
    cabinet.press("up", "a", "a", "a")
    assert cabinet.console.running


def test_a_forgotten_coin_test_closes_although_coins_keep_coming(open_cabinet):
    cabinet = open_cabinet(PAID)
    cabinet.press("service")
    cabinet.select("Coin test")
    for _ in range(6):
        cabinet.press("coin")
        cabinet.wait(50, 10)
    cabinet.press("coin")
    assert cabinet.screen != "service_coins"
    assert cabinet.books.money_in == 25


@pytest.mark.parametrize("wrong", ["x", "128", "-1", "hat9_x+", "1.5"])
def test_an_input_that_no_joystick_has_is_refused_with_the_cure(open_cabinet, wrong):
    with pytest.raises(ConfigError, match=r"line 1.*controls\.joystick\.a.*0 to 127"):
        open_cabinet(f"controls: {{joystick: {{a: {wrong}}}}}")
