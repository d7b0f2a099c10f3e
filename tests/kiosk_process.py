"""The real `cantina run`, watched through its trace."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager

from kiosk.hw.controls import Control
from kiosk.hw.virtual.panel import VirtualPanel
from tests.needs import needs

PATIENCE = 120  # seconds; generous, for a busy machine


def environment(**extra):
    """The test's own, without its display, its sound server or its headless switch."""
    dropped = ("DISPLAY", "ARCADE_HEADLESS", "NOTIFY_SOCKET")
    kept = {name: value for name, value in os.environ.items() if name not in dropped}
    return kept | {"ALSA_CONFIG_PATH": os.devnull} | extra


def cantina(*arguments, **env):
    command = [sys.executable, "-m", "kiosk", *map(str, arguments)]
    return subprocess.run(command, env=environment(**env), capture_output=True, text=True)


@contextmanager
def virtual_display(size="800x600"):
    needs("Xvfb", "xdotool")
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-noreset",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        f"{size}x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


class Kiosk:
    def __init__(self, folder):
        self.folder, self.state = folder, folder / "state"
        self.panel = VirtualPanel(folder / "panel")
        self.process = None
        self._trace, self._config = folder / "trace.jsonl", folder / "cabinet.yaml"
        self.configure("")

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()
        self.panel.close()

    def configure(self, text):
        device = f"{{protocol: panel, port: '{self.panel.port}', pulse_value: 25}}"
        self._config.write_text(f"{text}\ndevices: [{device}]\n")

    def launch(self, *flags, display=None, pace=40, program=("-m", "kiosk"), **env):
        self._trace.write_text("")
        self.display = display
        window = [] if display else ["--headless", "--size", "320x180"]
        files = ["--config", self._config, "--state-dir", self.state, "--trace", self._trace]
        arguments = ["run", *window, *files, "--pace", pace, "--seed", 7, *flags]
        env |= {"DISPLAY": display} if display else {}
        self.process = subprocess.Popen(
            [sys.executable, *program, *map(str, arguments)], env=environment(**env)
        )

    def start(self, *flags, **options):
        self.launch(*flags, **options)
        self.wait_for(lambda: self.events("device", online=self.panel.plugged))

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def events(self, kind, /, **fields):
        lines = map(json.loads, self._trace.read_text().split("\n")[:-1])
        return [line for line in lines if line.items() >= (fields | {"event": kind}).items()]

    @property
    def screen(self):
        return self.events("screen")[-1]["name"]

    @property
    def books(self):
        return json.loads(cantina("audit", "--json", "--state-dir", self.state).stdout)

    def wait_for(self, done, meanwhile=lambda: None):
        deadline = time.monotonic() + PATIENCE
        while not done():
            assert self.process.poll() is None, "the kiosk stopped"
            assert time.monotonic() < deadline, f"stuck: {self.events('screen')[-3:]}"
            meanwhile()
            time.sleep(0.01)

    def wait_for_exit(self, meanwhile=lambda: None):
        deadline = time.monotonic() + PATIENCE
        while self.process.poll() is None:
            assert time.monotonic() < deadline, "the kiosk is still running"
            meanwhile()
            time.sleep(0.05)
        return self.process.returncode

    def press(self, *controls):
        for control in controls:
            self._await_button(lambda control=control: self.panel.press(Control(control)))

    def type(self, *keys):
        for key in keys:
            self._await_button(lambda key=key: self.xdotool("key", key))

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        env = environment(DISPLAY=self.display)
        return subprocess.run(command, env=env, check=True, capture_output=True, text=True).stdout

    def pay(self, pulses):
        before = len(self.events("coin"))
        self.wait_for(lambda: self.panel.insert(pulses))
        self.wait_for(lambda: len(self.events("coin")) == before + pulses)

    def begin_game(self, press=None):
        start = press or (lambda: self.press("start"))
        start()
        self.wait_for(lambda: self.screen == "setup")
        start()
        self.wait_for(lambda: self.events("game_start", demo=False))

    def _await_button(self, action):
        before = len(self.events("button"))
        action()
        self.wait_for(lambda: len(self.events("button")) > before)
