"""Pretend encoders and pads, from the kernel's events to the controls that the cabinet hears."""

import importlib.util
import os
import sys
from pathlib import Path

import pyglet
import pytest

from kiosk.cabinet.config.settings import load_config
from kiosk.cli.doctor import display as doctor
from kiosk.hw import evdev
from kiosk.ui.kit.inputs import Signal
from kiosk.ui.shell.joysticks import PygletJoysticks, find_joysticks
from tests.hw.encoder import STICK, Sockets
from tests.hw.rig import wait_until

PAD = [304, 305, 307, 308]
HAT = {16: (0, -1, 1), 17: (0, -1, 1)}
WIDE = (0, -32768, 32767)
COIN_BUTTON = "pricing: {price: 50, coin_key: 25}\ncontrols: {joystick: {coin: 10}}"


class Bench:
    """A cabinet that hears the real reader's thread."""

    def __init__(self, cabinet, sockets):
        self.cabinet, self.sockets, self.pushes = cabinet, sockets, []
        self.reader = evdev.EvdevJoysticks(self.pushes.append, sockets.folder)
        self.reader.start()

    def plug(self, *description, **more):
        encoder = self.sockets.plug(*description, **more)
        self.settle(encoder)
        return encoder

    def settle(self, encoder):
        """The first button marks the end of what was sent, and is kept from the cabinet."""
        marker = min(code for code in encoder.buttons if code > 255)
        number = sorted(encoder.buttons).index(marker)
        encoder.tap(marker)
        wait_until(lambda: self.pushes and self.pushes[-1][1:3] == (number, False))
        del self.pushes[-2:]

    def heard(self, encoder):
        """The controls pressed since last asked. All arrive in one frame, as after a stall."""
        self.settle(encoder)
        before = len(self.cabinet.events("button"))
        self.cabinet.send(*map(Signal.from_push, self.pushes))
        self.pushes.clear()
        return [event["name"] for event in self.cabinet.events("button")[before:]]


@pytest.fixture
def sockets(tmp_path, monkeypatch):
    monkeypatch.setattr(evdev, "_LOOK_EVERY", 0.01)
    return Sockets(tmp_path, monkeypatch)


@pytest.fixture
def open_bench(open_cabinet, sockets):
    opened = []

    def open_bench(config=""):
        opened.append(Bench(open_cabinet(config), sockets))
        return opened[-1]

    yield open_bench
    for bench in opened:
        bench.reader.close()


@pytest.fixture
def bench(open_bench):
    return open_bench()


@pytest.mark.parametrize(
    ("axes", "across"),
    [
        (STICK, 0),
        ({0: WIDE, 1: WIDE}, 0),
        (HAT, 16),
        ({18: (0, -1, 1), 19: (0, -1, 1)}, 18),
        (STICK | {3: WIDE, 4: WIDE}, 3),
    ],
)
def test_sticks_and_hats_steer_unasked(bench, axes, across):
    pad = bench.plug(PAD, axes)
    rest, least, most = axes[across]
    for axis in (across, across + 1):
        pad.move(axis, least, most, rest)
    assert bench.heard(pad) == ["left", "right", "up", "down"]


@pytest.mark.parametrize("dpad", [(546, 547, 544, 545), (704, 705, 706, 707), (105, 106, 103, 108)])
def test_a_dpad_of_four_buttons_steers_on_a_pad_with_no_stick(bench, dpad):
    pad = bench.plug([*PAD, *dpad], {})
    for code in dpad:
        pad.tap(code)
    assert bench.heard(pad) == ["left", "right", "up", "down"]


def test_an_encoders_seventeenth_button_is_no_dpad(open_bench):
    bench = open_bench("controls: {joystick: {menu: 16}}")
    encoder = bench.plug([*range(288, 304), *range(704, 712)])
    encoder.tap(704)
    assert bench.heard(encoder) == ["menu"]


def test_a_wavering_thumb_is_one_press_and_a_trigger_is_none(bench):
    pad = bench.plug(PAD, STICK | {2: (0, 0, 255), 3: (0, 0, 255)})
    pad.move(0, 150, 200, 210, 200, 210, 185, 210, 130)
    for trigger in (2, 3):
        pad.move(trigger, 20, 127, 255, 127, 0)
    assert bench.heard(pad) == ["right"]


def test_a_stick_reported_as_both_axis_and_hat_is_one_press(bench):
    encoder = bench.plug(axes=STICK | HAT)
    encoder.move(1, 0)
    encoder.move(17, -1)
    assert bench.heard(encoder) == ["up"]


def test_any_axis_hat_or_button_can_work_any_control(open_bench):
    bench = open_bench("controls: {joystick: {c: Z+, b: [hat_y-, 1], down: 11, left: dpad_up}}")
    encoder = bench.plug([*range(288, 300), 544], STICK | HAT | {2: (0, 0, 255)})
    encoder.move(2, 255, 0)
    encoder.move(17, -1, 0)
    encoder.tap(299)
    encoder.tap(544)
    encoder.move(1, 255, 127)
    assert bench.heard(encoder) == ["c", "b", "down", "left", "down"]


@pytest.mark.parametrize(
    ("milliseconds", "coins"),
    [([8, 8, 40, 8, 8, 500], 1), ([1, 2, 1, 15, 90, 500], 1), ([30, 70] * 4, 4), ([20] * 10, 5)],
)
def test_a_bouncing_coin_is_one_and_quick_pulses_all_count(open_bench, milliseconds, coins):
    bench = open_bench(COIN_BUTTON)
    encoder = bench.plug()
    for index, before in enumerate([500, *milliseconds[:-1]]):
        encoder.send(1, 298, 1 - index % 2, after=before / 1000)
    assert bench.heard(encoder) == ["coin"] * coins
    assert bench.cabinet.books.money_in == 25 * coins


def test_a_stick_mounted_a_quarter_turn_round_is_put_right_by_remapping(bench):
    encoder, cabinet = bench.plug(axes=STICK | HAT), bench.cabinet
    ways = {"up": (0, -1), "down": (0, 1), "left": (1, 1), "right": (1, -1)}

    def push(way):
        axis, sign = ways[way]
        encoder.move(axis, 255 * (sign > 0))
        encoder.move(16 + axis, sign, 0)
        encoder.move(axis, 127)
        return bench.heard(encoder)

    cabinet.press("service")
    cabinet.select("Remap controls")
    for way in ("up", "down", "left"):  # the fourth follows from these
        cabinet.select(way.upper())
        push(way)
    ways_heard = [push(way) for way in ways]
    assert [set(heard) for heard in ways_heard] == [{way} for way in ways]


def test_unplugging_releases_everything_and_the_next_encoder_works(bench):
    encoder = bench.plug()
    encoder.move(0, 0)
    bench.heard(encoder)
    encoder.unplug()
    wait_until(lambda: bench.pushes)
    other = bench.plug()
    other.tap(289)
    assert bench.heard(other) == ["b"]
    assert not bench.cabinet.console.inputs.is_held("left")


def test_a_button_found_down_is_no_press_but_is_reported_as_jammed(bench):
    encoder = bench.plug(down=[291])
    assert bench.heard(encoder) == []
    bench.cabinet.wait(31, 1)
    assert bench.cabinet.office.faults.recent()[0].fault.cause == "START is jammed (joystick 3)."


def test_a_release_that_the_kernel_dropped_is_made_good(bench):
    encoder = bench.plug()
    encoder.send(1, 290, 1)
    encoder.send(0, 3, 0)
    encoder.send(1, 288, 1)  # the tail of a report whose head is lost
    encoder.send(0, 0, 0)
    assert bench.heard(encoder) == ["c"]
    assert not bench.cabinet.console.inputs.is_held("c")


def test_doctor_lists_joysticks_and_passes_over_keyboards_and_touch_screens(sockets, monkeypatch):
    monkeypatch.setattr(evdev, "NODES", sockets.folder)
    monkeypatch.setattr(doctor.display, "probe", lambda: None)
    sockets.plug(name="DragonRise Generic")
    sockets.plug(range(1, 100), {}, "Keyboard")
    sockets.plug([256, 330], STICK, "Touch screen")
    found = [f.message for f in doctor.check_display(load_config(None)) if f.check == "joystick"]
    assert found == [f"DragonRise Generic on {sockets.folder}/event0: 12 buttons, axes x y."]


def test_doctor_names_the_input_group_when_a_device_is_forbidden(sockets, monkeypatch):
    def refuse(*_):
        raise PermissionError

    sockets.plug()
    monkeypatch.setattr(evdev, "NODES", sockets.folder)
    monkeypatch.setattr(doctor.display, "probe", lambda: None)
    config = load_config(None)
    with monkeypatch.context() as patch:
        patch.setattr(os, "open", refuse)
        findings = list(doctor.check_display(config))
    assert any("input group" in finding.message for finding in findings)


def test_elsewhere_pyglet_is_searched_until_it_finds_a_joystick():
    # `pyglet.input` cannot be imported without a display, but this one file of it can.
    spec = importlib.util.spec_from_file_location(
        "pyglet_input", Path(pyglet.__file__).parent / "input/base.py"
    )
    spec.loader.exec_module(base := importlib.util.module_from_spec(spec))
    hat, button = base.AbsoluteAxis("hat", 0, 7), base.Button(None, "fire")
    device = base.Device(None, "Encoder")
    device.get_controls = lambda: [hat, button]
    searches, pushes = [[], [base.Joystick(device)]], []
    joysticks = PygletJoysticks(pushes.append, lambda: searches.pop(0))
    for now in range(5):
        joysticks.poll(now)
    hat.value, button.value = 0, 1
    joysticks.close()
    assert [push[1:3] for push in pushes] == [
        *(("hat_y-", True), (0, True)),
        *((0, False), ("hat_y-", False)),
    ]


def test_where_pyglet_input_cannot_be_imported_there_are_no_joysticks(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyglet.input", None)
    assert find_joysticks() == []
