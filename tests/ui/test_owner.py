"""Defaults that an owner cannot get wrong, as they show on the screens."""

import shutil

import pytest

from kiosk.cabinet.config.settings import Layer
from kiosk.cli.doctor.assets import check_assets
from kiosk.narration.banter import lines
from kiosk.resources import resource
from kiosk.ui.paint.sprites import Artwork
from kiosk.ui.screens.circuit.continue_screen import ContinueScreen
from kiosk.ui.screens.next_screen import after_game
from kiosk.ui.shell import gallery_endings
from tests.cabinet_rig import LOCKED, PAID


@pytest.fixture
def operator(open_cabinet):
    cabinet = open_cabinet(PAID)
    cabinet.press("service")
    return cabinet


@pytest.mark.parametrize("more", ["", "service_button_behind_door: true"])
def test_a_pin_is_asked_for_whenever_it_is_set(open_cabinet, more):
    cabinet = open_cabinet(f"cabinet: {{service_pin: 4725, {more}}}")
    cabinet.press("service")
    assert cabinet.screen == "pin"


def test_the_menu_changes_the_pin_only_if_it_is_entered_twice_alike(open_cabinet):
    cabinet = open_cabinet(LOCKED)
    cabinet.press("service", *"aaa", "up", "a")
    cabinet.select("Service PIN")
    cabinet.press("a", "up", *"aaaa", *"aaaa")
    cabinet.wait(3)
    assert cabinet.console.config.cabinet.service_pin == "0001"
    cabinet.press("a", "up", *"aaaa", "up", *"aaaa", "b", "b")
    cabinet.press("service", "up", *"aaaa")
    assert (cabinet.screen, cabinet.console.config.cabinet.service_pin) == ("service", "1000")


def test_it_ate_my_coin_is_settled_at_the_cabinet(operator):
    operator.insert_coin(25)
    operator.select("Add or take plays")
    operator.press("a", "a", "up", "a", "b")
    operator.select("Ledger")
    assert operator.plays == 1
    assert "Correction A false coin -1" in operator.text
    assert "Service play A lost coin +1" in operator.text
    assert "Coin keyboard $0.25" in operator.text
    for _ in range(14):
        operator.insert_coin(50)
    assert "keyboard $0.25" not in operator.text
    operator.press("down")
    assert "keyboard $0.25" in operator.text


def test_free_play_from_the_menu_says_when_it_ends(operator):
    till = operator.office.till
    operator.select("Price and free play")
    for words in ("Play is free until 2", "Play is free until 2", "until further notice"):
        operator.press("right")
        assert (till.free_play, words in operator.text) == (True, True)
    operator.press("left", "c")
    assert not till.free_play
    terms = [entry.reason for entry in operator.office.audit().result().entries]
    assert terms == ["for_an_hour", "tonight", "until_further_notice", "tonight", "ended"]


def test_a_coin_that_drops_while_collect_is_asked_belongs_to_the_next_period(operator):
    operator.insert_coin(100)
    operator.select("Collect")
    operator.press("a")
    operator.insert_coin(25)
    operator.press("b")
    assert "$1.25, as expected." in operator.text
    operator.press("a")
    operator.insert_coin(50)
    operator.select("YES, COLLECT")
    audit = operator.office.audit().result()
    assert [(period.expected, period.difference) for period in audit.periods] == [(125, 0)]
    assert audit.open_period.expected == 50


def test_the_sound_output_is_chosen_in_the_menu(operator):
    operator.select("Sound and sound test")
    operator.go_to("Output")
    operator.press("right")
    assert operator.console.config.sound.device == "Ü1"


def test_a_game_that_is_no_longer_offered_is_sold_by_no_rematch_or_continue(open_cabinet):
    cabinet = open_cabinet(PAID)
    console, session = cabinet.console, cabinet.office.session
    cabinet.insert_coin(100)
    cabinet.office.settings.set("games", ["hintaro"], Layer.OPERATOR)
    console.show(
        after_game(console, gallery_endings.single_result(console, "rianza", 1, 1, won=False))
    )
    cabinet.press("a", "start")
    session.run = gallery_endings.run_at("rianza", 0, 1, 1)
    console.show(ContinueScreen(console, session.run))
    cabinet.press("start")
    assert (cabinet.screen, cabinet.plays) == ("continue", 3)
    assert ("NOT ON OFFER" in cabinet.text, "INSERT" in cabinet.text) == (True, False)


def test_at_closing_time_continue_asks_for_no_coin(open_cabinet):
    cabinet = open_cabinet(PAID)
    cabinet.office.session.run = run = gallery_endings.run_at("rianza", 0, 1, 1)
    cabinet.console.show(ContinueScreen(cabinet.console, run))
    for day in ("mon", "tue", "wed", "thu", "fri", "sat", "sun"):
        cabinet.office.settings.set(f"hours.{day}", "closed", Layer.OPERATOR)
    cabinet.wait(1.5)
    assert ("CLOSING TIME NO MORE GAMES" in cabinet.text, "INSERT" in cabinet.text) == (True, False)


def test_a_picture_cut_in_half_is_named_and_stops_nothing(tmp_path, monkeypatch):
    for folder in ("assets/sprites", "assets/lines"):
        shutil.copytree(resource(folder), tmp_path / folder)
    monkeypatch.setattr("kiosk.resources._ROOT", tmp_path)
    worn = [resource(f"assets/sprites/1x/{name}.png") for name in ("backdrop-circuit", "halo")]
    for path in worn:
        path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    artwork = Artwork()
    artwork.sprites["halo"].region(1)
    [((_, _, width, height), load)] = artwork.atlas.pending
    assert (artwork.backdrop("circuit", 1).size, len(load())) == ((1, 1), 4 * width * height)
    for said in ([f.cause for f in artwork.take_faults()], [f.message for f in check_assets()]):
        assert [each.partition(" cannot be read")[0] for each in said] == list(map(str, worn))


def test_the_venue_has_its_name_and_its_messages_on_attract(open_cabinet):
    cabinet, seen = (
        open_cabinet("cabinet: {name: The Rusty Rocket, messages: [Quiz night, 2 for 1]}"),
        set(),
    )
    for _ in range(2):
        cabinet.wait_until(lambda: cabinet.screen == "attract", step=0.5)
        cabinet.wait(0.4)
        seen |= {label.text for label in cabinet.labels}
        cabinet.wait(5, 0.5)
    assert seen >= {"The Rusty Rocket", "Quiz night", "2 for 1"}
    cabinet.press("service")
    assert "The Rusty Rocket" in cabinet.text


def test_an_ipacs_second_player_works_as_the_first(cabinet):
    for key in "rfdgasqikj2":
        cabinet.key(key)
        cabinet.key(key, down=False)
    pressed = [event["name"] for event in cabinet.events("button")]
    assert pressed == ["up", "down", "left", "right", *"abcabc", "start"]


@pytest.mark.parametrize(
    ("text", "why"),
    [('[any]\ngloats = ["Ha"', "Unclosed array"), ('[screens]\nhint = "Ha"', "screens.hint")],
)
def test_a_mistake_in_a_droids_lines_is_named_and_stops_nothing(tmp_path, monkeypatch, text, why):
    shutil.copytree(resource("assets/lines"), tmp_path / "assets/lines")
    monkeypatch.setattr(lines, "resource", tmp_path.joinpath)
    monkeypatch.setattr(lines, "_read", lines._read.__wrapped__)
    monkeypatch.setattr(lines, "_mistakes", {})
    (tmp_path / "assets/lines/4q-2.toml").write_text(text)
    assert (lines.lines_for("4Q-2", "rianza", "gloats"), lines.tell_hint("4Q-2")) == ([], "")
    [said] = [finding.message for finding in check_assets()]
    assert ("4q-2.toml" in said, why in said) == (True, True)
