"""The real kiosk on a real X server: layouts, chords, modes, sleep, and the server's death."""

import os
import signal
import subprocess
from contextlib import contextmanager

import pytest
from PIL import ImageGrab

from kiosk.cabinet.store import files
from tests.cabinet.test_store import sql
from tests.kiosk_process import PATIENCE, environment
from tests.needs import needs

ONE, FIVE, SHIFT, CTRL, ALT, PAD_8 = 10, 14, 50, 37, 64, 80  # X's codes for places on the board
PAID = "pricing: {price: 50, coin_key: 25}\n"


class Server:
    def __init__(self, process):
        self.process, self.name = process, f":{int(process.stdout.readline())}"

    def run(self, *words, **more):
        needs(words[0])
        env = environment(DISPLAY=self.name)
        subprocess.run([*map(str, words)], env=env, check=True, capture_output=True, **more)

    def lit_area(self):
        return ImageGrab.grab(xdisplay=self.name).getbbox()


@contextmanager
def running(*command, **options):
    needs(command[0], "xdotool")
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture
def server():
    flags = "-displayfd 1 -noreset -nolisten tcp -screen 0 480x360x24"
    with running("Xvfb", *flags.split(), stdout=subprocess.PIPE) as process:
        yield Server(process)


def buttons(kiosk):
    return [event["name"] for event in kiosk.events("button")]


def test_a_bare_server_with_a_french_layout_an_odd_dpi_and_a_change_of_mode(kiosk, server):
    server.run("setxkbmap", "fr")
    server.run("xrdb", "-nocpp", "-merge", input=b"Xft.dpi: 120.5\n")
    server.run("xrandr", "--newmode", "small", 30, 320, 320, 320, 330, 200, 200, 200, 210)
    server.run("xrandr", "--addmode", "screen", "small")
    server.run("xrandr", "--output", "screen", "--mode", "small")
    kiosk.configure(PAID + "controls: {keys: {left: num_8}}")
    kiosk.start(display=server.name, pace=1)
    kiosk.xdotool("keydown", SHIFT, "key", FIVE, "keyup", SHIFT, "key", PAD_8, ONE, "keydown", CTRL)
    kiosk.wait_for(lambda: buttons(kiosk) == ["coin", "left", "start", "a"])  # A is still down
    server.run("xrandr", "--output", "screen", "--mode", "480x360")
    kiosk.wait_for(lambda: server.lit_area() == (0, 45, 480, 315))


def test_on_a_desktop_chords_make_no_move_and_ctrl_q_asks(kiosk, server):
    with running("openbox", env=environment(DISPLAY=server.name)):
        kiosk.start("--size", "320x180", display=server.name, pace=1)
        kiosk.wait_for(lambda: buttons(kiosk), lambda: kiosk.xdotool("key", "Left"))
        kiosk.xdotool("keydown", ALT, "sleep", 0.2, "key", "Tab", "keyup", ALT)
        kiosk.wait_for(lambda: kiosk.screen == "confirm", lambda: kiosk.xdotool("key", "ctrl+q"))
        assert set(buttons(kiosk)) == {"left"}
        kiosk.xdotool("key", "Down", CTRL)
        assert kiosk.process.wait(PATIENCE) == 0


def test_touch_follows_a_turned_picture_and_a_lost_server_inhibits_the_acceptor(kiosk, server):
    kiosk.configure(PAID + "display: {rotate: 90, overscan: 10, stretch: true}")
    kiosk.start(display=server.name, pace=1)
    kiosk.wait_for(lambda: server.lit_area() == (48, 36, 432, 324))
    # PRESS START is below the middle, which a quarter turn clockwise brings to the left.
    kiosk.xdotool("mousemove", 218, 180, "click", 1)
    kiosk.wait_for(lambda: kiosk.screen == "setup" and kiosk.panel.accepting)
    os.kill(server.process.pid, signal.SIGKILL)
    assert kiosk.process.wait(PATIENCE) == 1
    assert "The display has gone" in (kiosk.state / "logs/cantina.log").read_text()
    assert not kiosk.panel._outputs.accepting  # it was told so, and did not merely time out


SLEEPY = """
from kiosk.cli import main
from kiosk.ui.screens.setup import SetupScreen
SetupScreen.sleeps_display = True
main()
"""


def test_the_display_sleeps_behind_a_screen_that_asks_and_the_panel_wakes_it(kiosk, server):
    xset, calls = kiosk.folder / "xset", kiosk.folder / "calls"
    xset.write_text(f'#!/bin/sh\necho "$@" >> {calls}\n')
    xset.chmod(0o755)
    calls.touch()
    path = f"{kiosk.folder}:{os.environ['PATH']}"
    kiosk.start(display=server.name, pace=1, program=("-c", SLEEPY), PATH=path)
    kiosk.press("start")
    kiosk.wait_for(lambda: "off" in calls.read_text())
    kiosk.press("b")
    on, off = "dpms force on\n", "dpms force off\n"
    kiosk.wait_for(lambda: calls.read_text() == on + off + on)


def test_a_stop_in_which_x_goes_first_is_still_a_clean_one(kiosk, server):
    kiosk.configure(PAID)
    kiosk.start(display=server.name, pace=1)
    kiosk.pay(1)
    os.kill(server.process.pid, signal.SIGKILL)
    kiosk.wait_for(lambda: not kiosk.panel._outputs.accepting)
    kiosk.process.terminate()
    assert kiosk.process.wait(PATIENCE) == 0
    assert sql(files.backups(kiosk.state)[0].path, "SELECT money FROM cabinet") == [(25,)]
