import pytest

from kiosk.cabinet.config.settings import Layer
from kiosk.hw.controls import PANEL_BITS
from kiosk.hw.events import Button, Fault
from kiosk.synth.cues import Cue
from tests.cabinet_rig import LOCKED, PAID


@pytest.fixture
def operator(open_cabinet):
    cabinet = open_cabinet(PAID)
    cabinet.press("service")
    return cabinet


@pytest.mark.parametrize(
    ("config", "screen"),
    [
        ("", "service"),
        (LOCKED, "pin"),
        ("cabinet: {locked: true, service_button_behind_door: true}", "service"),
        ("cabinet: {locked: true}", "attract"),
    ],
)
def test_who_the_service_button_lets_in(open_cabinet, config, screen):
    cabinet = open_cabinet(config)
    cabinet.press("service")
    assert cabinet.screen == screen


def test_a_wrong_pin_costs_time_and_the_right_one_opens_the_menu(open_cabinet):
    cabinet = open_cabinet(LOCKED)
    cabinet.press("service", *"aaaa", "b", "service")
    assert "WRONG PIN" in cabinet.text
    cabinet.wait(3)
    cabinet.press("service", *"aaa", "up", "a")
    assert cabinet.screen == "service"


def test_a_menu_left_open_closes_itself_and_ends_the_coin_test(operator):
    operator.select("Coin test")
    operator.wait(400, 2)
    assert not operator.screen.startswith("service")
    assert not operator.office.till.testing


def test_a_service_play_is_counted_apart_from_money(operator):
    operator.select("Add a service play")
    assert (operator.plays, operator.books.service_plays, operator.books.money_in) == (1, 1, 0)


def test_the_coin_test_does_not_enter_the_takings(operator):
    operator.select("Coin test")
    operator.insert_coin(100)
    assert "1 counted, worth $1.00" in operator.text
    operator.press("b")
    operator.insert_coin(25)
    assert (operator.books.money_in, operator.plays) == (25, 0)


def test_the_audit_pages_show_the_books(operator):
    operator.insert_coin(100)
    operator.select("Audits")
    assert "Money in $1.00 $1.00" in operator.text
    operator.press("right", "right")
    assert "keyboard" in operator.text


def test_a_setting_says_where_it_comes_from_and_can_be_reset(operator):
    operator.select("Price and free play")
    operator.press("down")
    assert "THIS MENU" not in operator.text
    assert "FILE" in operator.text
    operator.press("right")
    assert operator.console.config.pricing.price == 55
    assert "THIS MENU" in operator.text
    operator.press("c")
    assert operator.office.settings.origin("pricing.price") is Layer.FILE


def test_the_last_game_on_offer_cannot_be_withdrawn(operator):
    operator.select("Games")
    operator.press("left", "down", "left", "b", "b", "start")
    assert operator.console.config.games == ("hintaro",)
    assert operator.console.screen.setup.game.name == "hintaro"


def test_the_volume_and_the_sound_test_are_heard(operator):
    operator.select("Sound and sound test")
    operator.press("left")
    operator.select("Play it again")
    assert (operator.ears.setting[2], operator.ears.cues[-2]) == (75, Cue.TONE)


def test_the_lamp_test_lights_each_lamp_in_turn(operator):
    operator.select("Button and lamp test")
    seen = set()
    for _ in range(30):
        operator.wait(0.3)
        seen.add(operator.console.lamps)
    assert seen == {1 << bit for bit in PANEL_BITS.values()}
    operator.press("service", "menu", *"bbb")
    assert operator.screen == "service"


def test_remapping_by_pressing_trades_two_buttons_and_their_lamps(operator):
    operator.select("Remap controls")
    operator.select("A")
    operator.send(Button("panel", 5, down=True), Button("panel", 5, down=False))
    panel = operator.console.config.controls.panel
    assert (panel["a"], panel["b"], operator.screen) == ((5,), (4,), "service_remap")
    assert operator.console.inputs.lamp_bits(frozenset("a")) == 1 << 5
    operator.press("c")
    assert operator.console.config.controls.panel["b"] == (5,)


def test_a_devices_fault_is_listed_with_its_cure(operator):
    operator.send(Fault("/dev/ttyUSB0", "A sensor is blocked.", "Clear the coin path."))
    operator.select("Devices and faults")
    assert "A sensor is blocked. Clear the coin path." in operator.text


def test_clearing_the_scores_asks_first(operator):
    operator.office.scores.add("rianza", "ACE", 100)
    operator.select("Clear the scores")
    operator.press("a")
    assert operator.office.scores.top("rianza", today=False)
    operator.press("a", "down", "a")
    assert operator.office.scores.top("rianza", today=False) == []


def test_a_remap_never_takes_a_controls_only_button(operator):
    operator.select("Remap controls")
    operator.select("COIN")
    operator.send(Button("panel", 9, down=True))
    panel = operator.console.config.controls.panel
    assert (panel["service"], panel["coin"]) == ((9,), ())
    assert "all that works SERVICE" in operator.text


def test_the_service_button_cancels_a_countdown_and_the_game_waits(open_cabinet):
    cabinet = open_cabinet("cabinet: {idle_seconds: 20}")
    cabinet.start_game("rianza")
    cabinet.wait(25, 1)
    cabinet.press("service")
    cabinet.wait(60, 1)
    cabinet.press("b")
    assert cabinet.screen == "table"


def test_a_forgotten_menu_is_never_offered_to_a_guest(open_cabinet):
    cabinet = open_cabinet("cabinet: {idle_seconds: 0}")
    cabinet.press("service")
    cabinet.select("Clear the scores")
    cabinet.wait(302, 2)
    assert cabinet.screen == "attract"
    assert "countdown" not in [event["name"] for event in cabinet.events("screen")]
