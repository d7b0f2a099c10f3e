import sqlite3
from contextlib import closing

import pytest

from kiosk.cabinet.config.currencies import Currency
from kiosk.cabinet.config.schema import ConfigError
from kiosk.cabinet.config.settings import Layer

LOCKED = "cabinet: {locked: true}"


def test_each_value_knows_its_layer(rig):
    settings = rig.start("options: {octave: 1}").settings
    settings.set("sound.volume", 30, Layer.OPERATOR)
    settings.choose("options.voice", "droid")
    keys = ["table.opponents", "options.octave", "sound.volume", "options.voice"]
    assert [settings.origin(key) for key in keys] == list(Layer)
    assert [settings.get(key) for key in keys] == [3, 1, 30, "droid"]


def test_a_change_makes_a_new_config(rig):
    settings = rig.start().settings
    before = settings.config
    settings.choose("options.octave", 2)
    assert (before.options.octave, settings.config.options.octave) == (0, 2)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("pricing.bundles", {200: 5}),
        ("pricing.currency", Currency(symbol="¥", decimals=0)),
        ("games", ("hintaro",)),
        ("rianza.max_bet", None),
        ("controls.joystick.service", (11,)),
    ],
)
def test_the_operators_settings_outlast_a_restart(rig, key, value):
    rig.start("rianza: {max_bet: 5}").settings.set(key, value, Layer.OPERATOR)
    settings = rig.start().settings
    assert (settings.get(key), settings.origin(key)) == (value, Layer.OPERATOR)


def test_reset_brings_back_the_file(rig):
    settings = rig.start().settings
    settings.set("pricing.price", 75, Layer.OPERATOR)
    settings.reset("pricing.price", Layer.OPERATOR)
    settings = rig.start().settings
    assert (settings.get("pricing.price"), settings.origin("pricing.price")) == (50, Layer.FILE)


def test_reset_of_a_section_leaves_its_neighbours(rig):
    settings = rig.start().settings
    settings.set("controls.keys.a", "x", Layer.OPERATOR)
    settings.set("controls.keys.coin", "q", Layer.OPERATOR)
    settings.reset("controls.keys.c", Layer.OPERATOR)
    assert settings.get("controls.keys.coin") == ("q",)
    settings.reset("controls", Layer.OPERATOR)
    assert settings.origin("controls") is Layer.DEFAULT
    assert settings.get("controls.keys.b") == ("backspace", "x", "lalt", "s", "k")


def test_remapping_a_key_again_moves_it(rig):
    settings = rig.start().settings
    settings.set("controls.keys.b", ["q", "w"], Layer.OPERATOR)
    settings.set("controls.keys.a", ["q"], Layer.OPERATOR)
    keys = rig.start().settings.config.controls.keys
    assert (keys["a"], keys["b"]) == (("q",), ("w",))


def test_an_unlocked_machine_keeps_a_players_choice(rig):
    settings = rig.start().settings
    settings.choose("options.voice", "droid")
    settings.forget_guest()
    assert rig.start().settings.get("options.voice") == "droid"


def test_a_locked_cabinet_forgets_its_guest(rig):
    settings = rig.start(LOCKED).settings
    settings.set("options.voice", "music-box", Layer.OPERATOR)
    settings.choose("options.voice", "droid")
    assert settings.get("options.voice") == "droid"
    settings.forget_guest()
    assert settings.get("options.voice") == "music-box"
    settings.choose("options.voice", "droid")
    assert rig.start().settings.get("options.voice") == "music-box"


def test_locking_a_machine_drops_earlier_choices(rig):
    rig.start().settings.choose("options.voice", "droid")
    assert rig.start(LOCKED).settings.get("options.voice") == "gritty"


def test_the_operator_overrules_an_earlier_choice(rig):
    settings = rig.start().settings
    settings.choose("options.voice", "droid")
    settings.set("options.voice", "gritty", Layer.OPERATOR)
    assert settings.get("options.voice") == rig.start().settings.get("options.voice") == "gritty"


def test_an_edit_of_the_file_overrules_an_earlier_choice_of_that_option(rig):
    settings = rig.start().settings
    settings.choose("options.voice", "droid")
    settings.choose("options.octave", 2)
    options = rig.start("options: {voice: music-box}").settings.config.options
    assert (options.voice, options.octave) == ("music-box", 2)


@pytest.mark.parametrize(("key", "value"), [("sound.volume", 101), ("sound.pitch", 1)])
def test_a_bad_value_is_refused_and_changes_nothing(rig, key, value):
    settings = rig.start().settings
    before = settings.config
    with pytest.raises(ConfigError, match=key):
        settings.set(key, value, Layer.OPERATOR)
    assert settings.config == before


def test_stored_values_that_are_no_longer_valid_are_passed_over(rig):
    rig.start().settings.set("sound.volume", 30, Layer.OPERATOR)
    rig.stop()
    rows = [("options.voice", '"wookiee"'), ("sabacc.ante", "1"), ("controls.keys.a", "[{}]")]
    with closing(sqlite3.connect(rig.store)) as db, db:
        db.executemany("INSERT INTO settings VALUES ('operator', ?, ?, NULL)", rows)
    config = rig.start().settings.config
    assert (config.options.voice, config.sound.volume) == ("gritty", 30)
