"""A desktop's chords, and an encoder's buttons, which are the same keys."""

import pytest

from kiosk.hw.controls import KEY_NAMES
from kiosk.ui.kit.inputs import QuitKeys
from kiosk.ui.shell.keyboard import US_KEYS, Keyboard


class Typist:
    def __init__(self):
        self.events = []
        self.keys = Keyboard(self.events.append, lambda name: name == "5")

    def type(self, script):
        """Press with +, release with -, or do both. Gives the presses that came of it."""
        self.events.clear()
        for word in script.split():
            if not word.startswith("-"):
                self.keys.press(word.lstrip("+"))
            if not word.startswith("+"):
                self.keys.release(word.lstrip("-"))
        pressed = (e for e in self.events if isinstance(e, QuitKeys) or e.down)
        return ["QUIT" if isinstance(event, QuitKeys) else event.code for event in pressed]


@pytest.fixture
def typist():
    return Typist()


def test_every_key_name_has_one_place():
    assert sorted(US_KEYS.values()) == sorted(KEY_NAMES)


@pytest.mark.parametrize(
    ("script", "heard"),
    [
        ("+lalt tab tab -lalt", []),
        ("+lalt space -lalt", []),
        ("+lctrl +lalt right -lalt -lctrl", []),
        ("+lctrl c -lctrl z", ["z"]),
        ("+lctrl q -lctrl", ["QUIT"]),
        ("lctrl lalt +lalt tab -lalt", ["lctrl", "lalt"]),
        ("+lctrl 5 -lctrl", ["5", "lctrl"]),
        ("+lshift 1 -lshift", ["lshift", "1"]),
        ("+z +z +z -z", ["z"]),
    ],
)
def test_on_a_desktop_a_chord_makes_no_move_and_a_coin_always_counts(typist, script, heard):
    assert typist.type(script) == heard


def test_a_chord_that_the_window_manager_takes_makes_no_move(typist):
    typist.type("+z +lalt")
    typist.keys.lose_focus()
    assert [(event.code, event.down) for event in typist.events] == [("z", True), ("z", False)]
    assert typist.type("-lalt") == []


def test_an_encoder_on_a_desktop_is_instant_once_it_is_known_and_until_somebody_types(typist):
    assert typist.type("lctrl lalt lctrl +lctrl left") == ["lctrl", "lalt", *["lctrl"] * 2, "left"]
    assert typist.type("-lctrl enter +lalt tab -lalt") == ["enter"]


def test_on_a_locked_cabinet_there_are_only_buttons(typist):
    typist.keys.locked = True
    assert typist.type("enter +lctrl q +lalt") == ["enter", "lctrl", "q", "lalt"]
