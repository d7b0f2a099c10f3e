"""The real program, played from outside."""

import ctypes
import json
import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image, ImageGrab, ImageStat

from kiosk.hw.controls import PANEL_BITS, Control
from tests.kiosk_process import cantina, environment, virtual_display
from tests.needs import needs

SHORT = "table: {opponents: 2}\nhintaro: {starting_credits: 5}\n"

# Takes the path that arcade takes on a Raspberry Pi.
AS_ON_A_PI = """
import os, sys
os.environ.update(ARCADE_HEADLESS="1", PYGLET_AUDIO="silent")
import arcade.application
arcade.application.is_raspberry_pi = lambda: True
from kiosk.cli import main
from kiosk.ui.shell.window import Window
close = Window.close
Window.close = lambda self: (print(self.ctx.gl_api, self.ctx.gl_version), close(self))
main()
"""


@pytest.mark.parametrize(("game", "choice"), [("rianza", []), ("hintaro", ["right"])])
def test_a_whole_game_from_the_serial_panel(kiosk, display, game, choice):
    kiosk.configure(SHORT + "pricing: {price: 50}")
    kiosk.start(display=display)
    kiosk.wait_for(lambda: kiosk.panel.lamps >> PANEL_BITS[Control.START] & 1)
    kiosk.pay(2)
    kiosk.press(*choice)
    kiosk.begin_game()
    kiosk.wait_for(lambda: kiosk.events("screen", name="result"), lambda: kiosk.press("a"))
    assert [event["game"] for event in kiosk.events("game_over", demo=False)] == [game]
    kiosk.wait_for(lambda: kiosk.books["games_finished"] == 1)
    assert (kiosk.books["money_in"], kiosk.books["plays_available"]) == (50, 0)


def test_a_whole_game_from_real_keys_in_a_letterboxed_full_screen(kiosk, display):
    kiosk.configure(SHORT)
    kiosk.start(display=display)
    kiosk.begin_game(lambda: kiosk.type("1"))
    kiosk.wait_for(lambda: kiosk.events("screen", name="result"), lambda: kiosk.type("Return"))
    kiosk.type("F2")
    kiosk.wait_for(lambda: _lit_area(display) == (0, 75, 800, 525))
    kiosk.xdotool("key", "ctrl+q", "Down", "Return")
    assert kiosk.process.wait(60) == 0


def _lit_area(display):
    return ImageGrab.grab(xdisplay=display).getbbox()


def _keyboard_is_grabbed(display):
    """Whether the kiosk, and not the window manager, hears a desktop's shortcut."""
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    server = ctypes.c_void_p(x11.XOpenDisplay(display.encode()))
    root = ctypes.c_ulong(x11.XDefaultRootWindow(server))
    already_grabbed = x11.XGrabKeyboard(server, root, 1, 1, 1, ctypes.c_ulong(0)) == 1
    x11.XCloseDisplay(server)
    return already_grabbed


@pytest.fixture
def desktop():
    """A display with a window manager, whose shortcuts could close or hide the kiosk."""
    needs("openbox")
    with virtual_display() as display:
        manager = subprocess.Popen(
            ["openbox"], env=environment(DISPLAY=display), stderr=subprocess.DEVNULL
        )
        yield display
        manager.terminate()
        manager.wait()


def test_no_key_leaves_a_locked_cabinet_and_a_click_works(kiosk, desktop):
    kiosk.configure("cabinet: {locked: true}")
    kiosk.start(display=desktop, pace=1)
    kiosk.wait_for(lambda: _lit_area(desktop))
    kiosk.wait_for(lambda: _keyboard_is_grabbed(desktop))
    kiosk.xdotool("mousemove", 400, 433, "click", 1)
    kiosk.wait_for(lambda: kiosk.screen == "setup")
    kiosk.xdotool(
        "key", "ctrl+q", "alt+F4", "super+d", "ctrl+alt+Right", "Escape", "F2", "F11", "ctrl+c"
    )
    kiosk.type("Down")
    kiosk.wait_for(lambda: kiosk.events("button", name="down"))
    assert _lit_area(desktop) == (0, 75, 800, 525)
    assert not kiosk.events("screen", name="service")


def test_a_panel_may_be_missing_at_start_and_be_unplugged_later(kiosk):
    kiosk.panel.unplug()
    kiosk.start(pace=1)
    for times in (1, 2):
        kiosk.panel.plug()
        kiosk.wait_for(lambda times=times: len(kiosk.events("device", online=True)) == times)
        kiosk.press("start")
        kiosk.panel.unplug()
    kiosk.wait_for(lambda: kiosk.screen == "table")


def test_sigterm_exits_cleanly_with_the_acceptor_inhibited(kiosk, tmp_path_factory):
    address = str(tmp_path_factory.mktemp("n") / "s")
    kiosk.configure("pricing: {price: 50}")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(address)
        systemd.settimeout(60)
        kiosk.start(NOTIFY_SOCKET=address)
        assert [systemd.recv(64) for _ in range(3)] == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"]
    kiosk.wait_for(lambda: kiosk.panel.accepting)
    kiosk.process.send_signal(signal.SIGTERM)
    assert kiosk.process.wait(60) == 0
    assert not kiosk.panel.accepting


def test_a_bad_configuration_appears_on_a_deployed_cabinets_screen(kiosk, display):
    kiosk.configure("cabinet: {lockd: true}")
    kiosk.launch(display=display, NOTIFY_SOCKET=os.devnull)
    kiosk.wait_for(lambda: ImageGrab.grab(xdisplay=display).getextrema()[0][1] == 255)
    kiosk.process.terminate()
    assert kiosk.process.wait(60) == 2


def test_for_exits_by_itself(tmp_path):
    began = time.monotonic()
    result = cantina("--headless", "--size", "320x180", "--for", 1, "--state-dir", tmp_path)
    assert (result.returncode, "Traceback" in result.stderr) == (0, False)
    assert time.monotonic() - began > 1


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        ([], "--headless"),
        (["--size", "big"], "1280x720"),
        (["--config", "nowhere.yaml"], "nowhere.yaml"),
    ],
)
def test_a_mistake_gets_one_message_and_status_2(tmp_path, flags, advice):
    result = cantina("run", "--state-dir", tmp_path, *flags)
    assert (result.returncode, "Traceback" in result.stderr) == (2, False)
    assert advice in result.stderr


def test_every_screen_draws_on_the_raspberry_pi_path(tmp_path):
    needs("Xvfb")  # it comes with the rest of Mesa
    command = [sys.executable, "-c", AS_ON_A_PI, "screens", tmp_path, "--size", "320x240"]
    command.append("--text")
    env = environment(MESA_GLES_VERSION_OVERRIDE="3.1")
    result = subprocess.run(command, env=env, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.endswith("opengles (3, 1)\n")
    pictures = [Image.open(file) for file in Path(tmp_path).glob("*.png")]
    assert len({picture.tobytes() for picture in pictures}) == len(pictures) > 60
    assert {picture.getbbox() for picture in pictures} == {(0, 30, 320, 210)}
    red, green, blue = ImageStat.Stat(Image.open(tmp_path / "rianza-claim.png")).mean
    assert red > green > 2 * blue  # amber, though this path orders a pixel's bytes differently
    assert len(list(tmp_path.glob("*.json"))) == len(pictures)
    paused = {each["text"]: each for each in json.loads((tmp_path / "pause.json").read_text())}
    x, y, w, h = paused["PAUSED"]["box"]
    assert (x + w / 2, paused["PAUSED"]["size"]) == pytest.approx((160, 62 / 6), abs=1)
    assert Image.open(tmp_path / "pause.png").crop((x, y, x + w, y + h)).getextrema()[0][1] > 200
    assert "YOUR READ" not in paused  # the table is covered
