"""Pretend encoders, through pyglet's own Joystick class."""

import importlib.util
import sys
from pathlib import Path

import pyglet
import pytest

from kiosk.hw.controls import Control
from kiosk.ui.shell.joysticks import Joysticks, _find_joysticks
from tests.hw.rig import wait_until

# `pyglet.input` cannot be imported without a display, but this one file of it can.
_spec = importlib.util.spec_from_file_location(
    "pyglet_input", Path(pyglet.__file__).parent / "input/base.py"
)
base = importlib.util.module_from_spec(_spec)
_spec.loader.exec_module(base)


class Encoder(base.Device):
    """Has its controls as pyglet describes them on Linux, and the one-piece hat of elsewhere."""

    def __init__(self):
        super().__init__(None, "Encoder")
        self.x, self.y, self.z = (base.AbsoluteAxis(name, 0, 255) for name in "xyz")
        self.hat_y = base.AbsoluteAxis("hat_y", -1, 1, inverted=True)
        self.hat = base.AbsoluteAxis("hat", 0, 7)
        names = ["BTN_TRIGGER", "BTN_THUMB", "BTN_DPAD_LEFT"]
        self.buttons = [base.Button(None, name) for name in names]

    def get_controls(self):
        return [self.x, self.y, self.z, self.hat_y, self.hat, *self.buttons]


class Machine:
    def __init__(self, nodes):
        self.nodes = nodes
        self.plugged = []
        self.searches = 0
        self.heard = []
        self.now = 0.0
        self.joysticks = Joysticks(lambda *e: self.heard.append(e), find=self.find, nodes=nodes)

    def find(self):
        self.searches += 1
        return [base.Joystick(device) for device in self.plugged]

    def frame(self):
        self.now += 0.25
        self.joysticks.poll(self.now)

    def plug(self, device):
        self.plugged.append(device)
        if self.nodes:
            (self.nodes / f"event{self.now}").touch()
        wait_until(lambda: self.frame() or device.is_open)
        return device

    def unplug(self, device):
        self.plugged.remove(device)
        device.close()
        self.frame()


@pytest.fixture
def machine(tmp_path):
    machine = Machine(tmp_path)
    yield machine
    machine.joysticks.close()


@pytest.fixture
def encoder(machine):
    return machine.plug(Encoder())


def tap(what):
    return [(what, True), (what, False)]


@pytest.mark.parametrize(
    ("axis", "pushed", "centre", "direction"),
    [
        ("x", 0, 127, Control.LEFT),
        ("x", 255, 127, Control.RIGHT),
        ("y", 0, 127, Control.UP),
        ("y", 255, 127, Control.DOWN),
        ("hat_y", -1, 0, Control.UP),
        ("hat_y", 1, 0, Control.DOWN),
        ("hat", 0, 8, Control.UP),
        ("hat", 2, 8, Control.RIGHT),
    ],
)
def test_sticks_and_hats_steer(machine, encoder, axis, pushed, centre, direction):
    getattr(encoder, axis).value = pushed
    getattr(encoder, axis).value = centre
    assert machine.heard == tap(direction)


def test_buttons_give_their_numbers_and_a_dpad_its_direction(machine, encoder):
    for button in encoder.buttons:
        button.value = 1
        button.value = 0
    assert machine.heard == tap(0) + tap(1) + tap(Control.LEFT)


def test_a_wavering_thumb_is_one_press_and_a_trigger_is_none(machine, encoder):
    for value in (150, 200, 210, 200, 210, 185, 210, 130):
        encoder.x.value = encoder.z.value = value
    assert machine.heard == tap(Control.RIGHT)


def test_a_flick_across_the_centre_releases_before_it_presses(machine, encoder):
    for value in (0, 255, 127):
        encoder.x.value = value
    assert machine.heard == tap(Control.LEFT) + tap(Control.RIGHT)


def test_a_stick_reported_as_both_axis_and_hat_is_one_press(machine, encoder):
    encoder.y.value, encoder.hat_y.value = 0, -1
    encoder.y.value, encoder.hat_y.value = 127, 0
    assert machine.heard == tap(Control.UP)


def test_unplugging_releases_everything_and_the_next_encoder_works(machine, encoder):
    encoder.x.value = 0
    encoder.buttons[0].value = 1
    machine.unplug(encoder)
    assert machine.heard[2:] == [(Control.LEFT, False), (0, False)]
    machine.plug(Encoder()).buttons[1].value = 1
    assert machine.heard[4:] == [(1, True)]


def test_nothing_is_searched_while_nothing_changes(machine, encoder):
    for _ in range(100):
        machine.frame()
    assert machine.searches == 1


def test_an_encoder_that_will_not_open_does_not_hide_the_next(machine, caplog):
    class Forbidden(Encoder):
        def open(self, *_):
            raise base.DeviceOpenException("Permission denied")

    machine.plugged.append(Forbidden())
    machine.plug(Encoder()).buttons[0].value = 1
    assert machine.heard == [(0, True)]
    assert "input group" in caplog.text


def test_a_system_without_device_nodes_searches_until_it_finds_one():
    machine = Machine(nodes=None)
    machine.frame()
    machine.plug(Encoder()).buttons[0].value = 1
    for _ in range(20):
        machine.frame()
    assert (machine.heard, machine.searches) == ([(0, True)], 2)


def test_where_pyglet_input_cannot_be_imported_there_are_no_joysticks(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyglet.input", None)
    assert _find_joysticks() == []
