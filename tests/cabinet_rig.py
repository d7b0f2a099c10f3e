"""A whole cabinet without its window, for tests that read like play."""

import json
import time

from kiosk.cabinet.office import Office, Wiring
from kiosk.cabinet.reporting.trace import Trace
from kiosk.hw.controls import Control
from kiosk.ui.kit.inputs import Click, Signal
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.geometry import Shape
from kiosk.ui.paint.quads import Label
from kiosk.ui.shell.autopilot import Autopilot
from kiosk.ui.shell.console import Console
from kiosk.ui.shell.gallery_phones import SampleLine
from kiosk.ui.table.skin import skin_for
from kiosk.ui.table.staging import staged

PAID = "pricing: {price: 50, bundles: {100: 3}, coin_key: 25}\n"
LOCKED = "cabinet: {locked: true, service_pin: '0001'}\n"


class Ears:
    fault = music = None
    outputs = ("Ü1", "Ü2")  # as the system names them, in no language of ours

    def __init__(self):
        self.cues, self.setting, self.hushes = [], None, 0

    def configure(self, *setting):
        self.setting = setting

    def play(self, cue, step=0, line=""):
        self.cues.append(cue)

    def follow(self, music):
        self.music = music

    def hush(self):
        self.hushes += 1


class Cabinet(Autopilot):
    expected_failures = 0

    def __init__(
        self,
        artwork,
        folder,
        config,
        *,
        stored=False,
        canvas=None,
        seed=1,
        clock=time.time,
        wait=True,
        line=None,
        language=None,
        shape=Shape.WIDE,
    ):
        file, self._trace = folder / "cabinet.yaml", folder / "trace.jsonl"
        file.write_text(config, encoding="utf-8")
        self.ears, line = Ears(), line or SampleLine()
        wiring = Wiring(seed, has_sound=lambda: not self.ears.fault, phone_line=lambda *_: line)
        self.office = Office(folder / "state" if stored else None, file, wiring, clock)
        if canvas is None:
            canvas = Canvas(artwork)
            canvas.shape = shape
        self.office.events.subscribe(Trace(self._trace).note)
        super().__init__(Console(self.office, canvas, self.ears, seed=seed, language=language))
        if wait:
            self.wait(0.4)

    @property
    def screen(self):
        return self.console.screen.name

    @property
    def plays(self):
        return self.office.till.plays

    @property
    def view(self):
        return self.console.screen.board.view

    @property
    def match(self):
        """The whole game, which may have been played ahead of what the table shows."""
        return self.console.screen.live._match

    @property
    def labels(self):
        marks = (mark for piece in self.console.canvas.pieces for mark in piece.marks)
        return [mark for mark in marks if isinstance(mark, Label)]

    @property
    def text(self):
        return " ".join(label.text for label in self.labels)

    @property
    def books(self):
        return self.office.audit().result().total

    def says(self, control):
        """What the strip says that a control does."""
        binding = self.console.screen.bindings().get(Control(control))
        return binding.label if binding else ""

    def events(self, kind):
        lines = map(json.loads, self._trace.read_text().splitlines())
        return [line for line in lines if line["event"] == kind]

    def send(self, *events):
        self.console.inbox.extend(events)
        self.wait(0.1)

    def key(self, name, *, down=True):
        self.send(Signal("keys", name, down))

    def click(self, words):
        box = next(label.box for label in reversed(self.labels) if label.text == words)
        self.send(Click(box.cx, box.cy))
        self.wait(0.4)

    def insert_coin(self, value):
        self.office.till.insert(value)
        self.wait(0.1)

    def go_to(self, label):
        """Move a menu's cursor to a row."""
        for _ in self.console.screen.rows():
            if self.console.screen.row.label == label:
                return
            self.press("down")
        raise AssertionError(f"no {label} row on the {self.screen} screen")

    def select(self, label):
        self.go_to(label)
        self.press("a")

    def start_game(self, game):
        if self.console.screen.game != game:
            self.press("right")
        self.press("start", "start")

    def sit_at(self, game, scene):
        """Join a scripted game, and wait until it wants a press."""
        self.console.play(staged(skin_for(game).scenes[scene] if isinstance(scene, str) else scene))
        self.wait_until(lambda: self.says("a") not in ("SKIP", ""))
        self.wait(0.4)

    def press_a_until(self, done, limit=4000):
        for _ in range(limit):
            if done():
                return
            self.console.inbox.append(self.tap("a"))
            self.wait(0.35, 0.35)
        raise AssertionError(f"stuck on the {self.screen} screen")

    def play_to_a_decision(self):
        self.press_a_until(lambda: self.console.screen.prompt)
        self.wait(0.4)
