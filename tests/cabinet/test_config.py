import codecs
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.cabinet.config.currencies import Currency
from kiosk.cabinet.config.layers import KEYS, default_values, value_at
from kiosk.cabinet.config.schema import SCREEN_COLORS, ConfigError
from kiosk.cabinet.config.settings import load_config
from kiosk.games.registry import GAMES
from kiosk.hw.controls import KEY_NAMES, PANEL_BITS, Control
from kiosk.hw.specs import Dg600fSpec, LinesSpec, PanelSpec
from kiosk.resources import resource

CLEAN = """\
games: [hintaro, rianza]
cabinet:
  locked: true
  service_pin: "0427"
pricing:
  price: 50
  bundles: {100: 3}
  currency: {symbol: "€", decimals: 2}
options:
  aurebesh_all: false
  screen_color: "#33FF66"
  voice: music-box
  octave: 1
devices:
  - {protocol: panel, port: /dev/ttyACM0, pulse_value: 25}
  - {protocol: dg600f, port: /dev/ttyUSB1, format: 1, coins: {1: 25, 2: 100}}
  - {protocol: lines, port: COM3, buttons: {BTN1: a}, coins: {COIN: 25}}
"""


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    file = tmp_path_factory.mktemp("config") / "cabinet.yaml"

    def load(content):
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_config(file)

    return load


def test_with_no_file_play_is_free_on_a_keyboard():
    config = load_config(None)
    assert (config.pricing.free_play, config.pricing.coin_key, config.devices) == (True, None, ())
    assert config.games == tuple(GAMES)
    assert config.controls.keys[Control.A] == ("enter", "z", "lctrl", "a", "i")
    assert all(config.controls.panel[control] == (bit,) for control, bit in PANEL_BITS.items())


def test_the_reference_gives_each_game_its_own_defaults():
    assert all(load_config(None).rules_for(name) == game.rules() for name, game in GAMES.items())


def test_the_reference_is_itself_a_valid_file():
    assert load_config(resource("config/default.yaml")) == load_config(None)


def test_every_setting_is_in_the_reference_and_the_manual():
    pages = ("docs/configuration.md", "docs/controls.md")
    manual = "".join(resource(page).read_text("utf-8") for page in pages)
    assert set(KEYS) - set(default_values()) == {"games"}
    words = {key.split(".")[-1] for key in KEYS} | set(SCREEN_COLORS)
    words |= {name for name in KEY_NAMES if name.isalpha() and len(name) > 1}
    assert [word for word in words if f"`{word}`" not in manual] == []


@pytest.mark.parametrize("example", sorted(resource("config/examples").glob("*.yaml")), ids=str)
def test_every_example_loads_and_changes_something(example):
    assert load_config(example) != load_config(None)


def test_a_clean_file_means_what_it_says(load):
    config = load(CLEAN)
    assert config.games == ("hintaro", "rianza")
    assert (config.cabinet.service_pin, config.cabinet.idle_seconds) == ("0427", 120)
    assert (config.pricing.free_play, config.pricing.bundles) == (False, {100: 3})
    assert config.pricing.currency == Currency(symbol="€", decimals=2)
    assert (config.options.screen_rgb, config.options.voice) == ((0x33, 0xFF, 0x66), "music-box")
    assert config.devices == (
        PanelSpec(port="/dev/ttyACM0", pulse_value=25),
        Dg600fSpec(port="/dev/ttyUSB1", format=1, coins={1: 25, 2: 100}),
        LinesSpec(port="COM3", buttons={"BTN1": Control.A}, coins={"COIN": 25}),
    )


AS_PEOPLE_SAVE_IT = {
    "bom": CLEAN.encode("utf-8-sig"),
    "notepad": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "big-endian": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "utf-16 with no bom": CLEAN.encode("utf-16-le"),
    "old mac": CLEAN.replace("\n", "\r"),
    "comments": "# 設定 — настройки 🎲\u2028x\n" + CLEAN.replace(": 50", ": 50  # سعر"),
    "comment in a code page": "# цена\n".encode("cp1251") + CLEAN.encode(),
    "trailing tabs": CLEAN.replace("\n", " \t\n\t\n"),
    "pasted from the web": CLEAN.replace("  ", "\u00a0\u00a0").replace('"€"', "\u201c€\u201d"),
    "document markers": f"---\n{CLEAN}...\n---\n",
    "empty sections": CLEAN + "sound:\ntable: {}\nrianza: ~\ncontrols:\n  keys:\n",
    "upper-case keys": re.sub(r"\w+:", lambda key: key[0].upper(), CLEAN),
    "spaced keys": CLEAN.replace("aurebesh_all:", "Aurebesh All :").replace("n_c", "n-c"),
    "spelt choices": CLEAN.replace("music-box", '" Music Box "').replace("panel", "PANEL"),
    "full-width letters": CLEAN.replace("true", "\uff59\uff45\uff53"),
    "yes and off": CLEAN.replace("true", "Yes").replace("false", "OFF"),
    "quoted numbers": re.sub(r"(?<=[ {])(\d+)", r'"\1"', CLEAN),
    "plus signs": CLEAN.replace(": 1\n", ": +1\n").replace("50", "+50"),
    "unquoted pin": CLEAN.replace('"0427"', "0427"),
    "lower-case colour": CLEAN.replace("33FF66", "33ff66"),
    "an anchor's name used twice": CLEAN.replace(": 25", ": &q 25"),
    "a tab after the colon": CLEAN.replace("price: ", "price:\t"),
    "an alias": CLEAN.replace("value: 25", "value: &q 25").replace("COIN: 25", "COIN: *q "),
}


@pytest.mark.parametrize("name", AS_PEOPLE_SAVE_IT)
def test_a_file_as_people_save_it_reads_like_a_clean_one(load, name):
    assert load(AS_PEOPLE_SAVE_IT[name]) == load(CLEAN)


@pytest.mark.parametrize("content", ["", "\n# nothing yet\n", "---\n", b"\xff\xfe", "{}"])
def test_an_empty_file_changes_nothing(load, content):
    assert load(content) == load_config(None)


@pytest.mark.parametrize(
    ("content", "key", "value"),
    [
        ("pricing: {price: 25, free_play: on}", "pricing.free_play", True),
        ("pricing: {currency: Tokens}", "pricing.currency", "tokens"),
        ("pricing: {currency: {symbol: £}}", "pricing.currency", Currency(symbol="£")),
        ("options: {screen_color: off}", "options.screen_rgb", None),
        ("options: {screen_color: false}", "options.screen_color", "off"),
        ("options: {screen_color: Amber}", "options.screen_rgb", (255, 176, 32)),
        ("options: {octave: \u22122}", "options.octave", -2),
        ("sound: {attract: no}", "sound.attract", "off"),
        ("games: Hintaro", "games", ("hintaro",)),
        ("rianza: {max_bet: 5}", "rianza.max_bet", 5),
        ("rianza: {max_bet: off}", "rianza.max_bet", None),
        ("hintaro: {ante: '5', matching: At Least}", "hintaro.matching", "at_least"),
        ("cabinet: {locked: true}", "cabinet.service_pin", None),
        ("controls: {keys: {a: X}}", "controls.keys.a", ("x",)),
        ("controls: {keys: {a: X}}", "controls.keys.b", ("backspace", "lalt", "s", "k")),
        ("controls: {panel: {a: 5, b: 4}}", "controls.panel.b", (4,)),
        ("controls: {panel: {coin: 0}}", "controls.joystick.a", (0,)),
    ],
)
def test_a_setting_takes_its_value(load, content, key, value):
    assert value_at(load(content), key) == value


TWO_DEVICES = "devices:\n- {{protocol: panel, port: {}}}\n- {{protocol: cctalk, port: {}}}"


@pytest.mark.parametrize(
    ("content", "line", "advice"),
    [
        ("\npricng:\n  price: 50", 2, "Did you mean pricing?"),
        ("options:\n  screen_colour: red", 2, "Did you mean screen_color?"),
        ("pricing:\nprice: 50", 2, "Indent it under 'pricing:'"),
        ("pricing.price: 50", 1, "Indent it under 'pricing:'"),
        ("pricing:\n  price: 50\n  Price: 25", 3, "repeated from line 2"),
        ("sound:\ntable:\nsound:", 3, "repeated from line 1"),
        ("pricing:\n  bundles: {100: 3, '+100': 4}", 2, "repeated"),
        ("pricing:\n\tprice: 50", 2, "Replace them with spaces"),
        ("pricing:\n  price: 50\n\tcoin_key: 25", 3, "Replace them with spaces"),
        ("options:\n  screen_color: #33FF66", 2, 'in quotes: "#33FF66"'),
        ("options: {screen_color: #33FF66}", 1, 'in quotes: "#33FF66"'),
        ("options:\n  screen_color: 33FF66", 2, "six hex digits"),
        ("sound:\n  volume: 0.5", 2, "digits only"),
        ("cabinet:\n  day_starts: 5am", 2, "24-hour clock"),
        ("pricing:\n  price: 050", 2, "Write 50"),
        ("pricing:\n  price: 0x32", 2, "sum of money"),
        ("pricing:\n  price: yes", 2, "sum of money"),
        ("pricing:\n  price:\n", 2, "value is missing"),
        ("pricing:\n  price: 0", 2, "1 or more"),
        ("pricing:\n  price: " + "9" * 9000, 2, "sum of money"),
        ("pricing:\n  price:50", 2, "space after the colon"),
        ("pricing:\n  price:50\n  coin_key: 25", 2, "then a space"),
        ("pricing:\n  bundles: {100:3}", 2, "space"),
        ("pricing:\n  currency: dollars", 2, "currency code"),
        ("pricing:\n  currency: {symbol: £}".encode("cp1252"), 2, "Save the file as UTF-8"),
        ("options:\n  octave: 3", 2, "2 or less"),
        ("options:\n  voice: grity", 2, "Did you mean gritty?"),
        ("options:\n  sound: 2", 2, "yes or a no"),
        ("hintaro:\n  ante: 3", 2, "1, 2, 5"),
        ("cabinet:\n  service_pin: abcd", 2, "4 to 8 digits"),
        ("games: []", 1, "cannot be empty"),
        ("games: [rianza, Rianza]", 1, "twice"),
        ("games:\n- rianza\n- sabacc", 3, "rianza, hintaro"),
        ("games: [rianza\nsound:\n  volume: 1", 1, "brackets"),
        ("sound:\n  volume: 1\n attract: off", 3, "indentation"),
        ("controls:\n  keys:\n    a: q\n    b: [w, q]", 4, "q is also given to controls.keys.a"),
        ("controls:\n  keys:\n    menu: esc", 3, "Did you mean escape?"),
        ("devices:\n- port: COM1", 2, "protocol is missing"),
        ("devices:\n- protocol: panel", 2, "port is missing"),
        ("devices:\n- port: COM1\n  protocol: cctlk", 3, "Did you mean cctalk?"),
        ("devices:\n- port: COM1\n  protocol: panel\n  baud: 9600", 4, "pulse_value"),
        (TWO_DEVICES.format("/dev/ttyUSB0", "/dev/./ttyUSB0"), 3, "line 2 also uses the port"),
        (TWO_DEVICES.format("com3", "COM3"), 3, "line 2 also uses the port"),
        ("sound:\n---\ntable:", 3, "second document"),
        ("games: !!python/name:os.system x", 1, "quotes"),
        ("games: &me [*me]", 1, "quotes"),
        ("```yaml\nsound:\n```", 1, "Remove it"),
        ("- games", 1, "name: value"),
        (b"\x89PNG\r\n\x1a\n\x00", 3, "not plain text"),
        ("games: " + "[" * 400_000, 1, "nest"),
        ("games: " + "[" * 11 + "]" * 11, 1, "nested too deeply"),
        ("games: [" + "a," * 400_000, 1, "5,000 values"),
        ("- &a0 x\n" + "".join(f"- &a{n + 1} [{f'*a{n} ,' * 9}]\n" for n in range(20)), 5, "5,000"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_mistake_names_its_file_line_and_cure(load, content, line, advice):
    with pytest.raises(ConfigError) as refusal:
        load(content)
    assert f"cabinet.yaml, line {line}: " in str(refusal.value)
    assert advice in str(refusal.value)


def test_a_file_over_a_megabyte_is_refused(load):
    with pytest.raises(ConfigError, match="over 1 MB"):
        load("#" * 1_100_000)


@pytest.mark.parametrize("name", ["absent.yaml", "."])
def test_a_path_that_is_no_file_is_refused(tmp_path, name):
    with pytest.raises(ConfigError, match="--config"):
        load_config(tmp_path / name)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    st.integers(0, len(CLEAN)),
    st.integers(0, 9),
    st.text("{}[]:,-#&*!?|>%\"'\\\n\t 0é\x1b", max_size=4),
)
def test_any_slip_of_the_hand_loads_or_gets_one_printable_line(load, at, lost, typed):
    try:
        assert load(CLEAN[:at] + typed + CLEAN[at + lost :]).games
    except ConfigError as error:
        assert str(error).isprintable()
        assert ", line " in str(error)
