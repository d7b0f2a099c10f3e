"""Figures taken inside the real frame loop."""

import gc
import os
import shutil
import statistics
import threading
import time
from collections.abc import Callable
from contextlib import closing
from itertools import cycle
from pathlib import Path
from random import Random

import numpy as np

from kiosk.cabinet.office import Office
from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.cabinet.play.sitting import Sitting
from kiosk.cli.bench.process import Figures, percentile, resident_mb
from kiosk.cli.bench.sound import PROGRAMS, Studio
from kiosk.games.registry import GAMES
from kiosk.hw.controls import Control
from kiosk.hw.virtual.panel import VirtualPanel
from kiosk.synth.cues import Cue
from kiosk.synth.speaker import Speaker
from kiosk.ui.rianza.prompts import ChallengePrompt
from kiosk.ui.screens.play import PlayTable
from kiosk.ui.screens.showcase import DemoTable
from kiosk.ui.shell.autopilot import Autopilot
from kiosk.ui.shell.console import Console
from kiosk.ui.shell.display import open_window
from kiosk.ui.table.skin import skin_for
from kiosk.ui.table.staging import staged

_FRAMES, _PRESSES, _GAMES, _RECORDING_SECONDS = 60, 30, 200, 60
_PACE = 4  # a game is hurried, so that more of its frames open a new phase
_BUSY_SCENE = "claim-five-seats"


def measure(folder: Path, *, headless: bool, full: bool) -> Figures:
    with (
        VirtualPanel(folder / "port") as panel,
        Office.open(folder / "own", folder / "cabinet.yaml") as office,
    ):
        bench = _Bench(office, headless)
        with closing(bench.window), bench.loop:
            figures = (
                bench.table_frames()
                | bench.whole_games(list(GAMES)[: None if full else 1])
                | bench.serial_latency(panel)
            )
            if full and all(map(shutil.which, PROGRAMS)):
                figures["sound_gaps"] = bench.sound_gaps()
            return figures | (bench.many_games() if full else {})


class _Bench:
    def __init__(self, office: Office, headless: bool) -> None:
        self.window = open_window((1920, 1080), headless=headless)
        from kiosk.ui.shell.loop import Loop

        self.console = Console(office, self.window.picture, seed=1, pace=_PACE)
        self.loop = Loop(self.window, self.console)
        self._pilot = Autopilot(self.console)

    def table_frames(self) -> Figures:
        """A frame of the busiest table in motion; and of the same table repainted whole."""
        self._run_for(2)
        empty = self._cpu_ms(self._clear_and_flip)
        figures = {"empty_frame_ms": empty}
        for prefix, color in (("", "off"), ("mono_", "green")):
            self.console.office.settings.choose("options.screen_color", color)
            moving = self._moving_frame_ms()
            self._sit_at(_BUSY_SCENE)
            whole = self._cpu_ms(self._repaint)
            figures |= {f"{prefix}frame_ms": moving, f"{prefix}frame_vs_empty": moving / empty}
            figures |= {f"{prefix}repaint_ms": whole, f"{prefix}repaint_vs_empty": whole / empty}
        self.console.office.settings.choose("options.screen_color", "off")
        return figures

    def _moving_frame_ms(self) -> float:
        """The mean over every frame that changes, from a five-seat deal to the first challenge."""
        scene = skin_for("rianza").scenes["challenge-five-seats"]
        match = staged(scene._replace(moves=(), next=scene.moves))
        table = PlayTable(self.console, Sitting(match))
        self.console.show(table)
        frames, began = 0, time.process_time()
        while not isinstance(table.prompt, ChallengePrompt):
            if table.prompt:
                table.prompt.answer = match.next_move()
            self.console.tick(1 / 60 / _PACE)
            frames += self.window.show(self.console.phosphor)
            self.window.ctx.finish()
        return 1000 * (time.process_time() - began) / frames

    def whole_games(self, games: list[str]) -> Figures:
        """The drawing thread's CPU time for each frame that changed, from set-up to attract."""
        times = []
        for game in games:
            self.console.set_up(game)
            self.console.inbox.append(Autopilot.tap(Control.START))
            while self.console.screen.name != "attract":
                if self._wants_a():
                    self.console.inbox.append(Autopilot.tap(Control.A))
                began = time.thread_time()
                if self.loop.frame():
                    times.append(1000 * (time.thread_time() - began))
                self.loop.rest()
        return {
            "main_thread_frames": len(times),
            "main_thread_median_ms": statistics.median(times),
            "main_thread_p99_ms": percentile(times, 99),
            "main_thread_worst_ms": max(times),
        }

    def serial_latency(self, panel: VirtualPanel) -> Figures:
        """From a panel's line to the end of the flip that shows the cursor moving."""
        self._sit_at(_BUSY_SCENE)
        pressed: list[float] = []

        def press() -> None:
            pressed.append(time.monotonic())
            panel.press(Control.RIGHT)

        latencies = []
        for index in range(_PRESSES):
            self._run_for(0.15)
            threading.Timer(0.02 + index / 1800, press).start()  # at every point of a frame
            while not (self.loop.frame() and pressed):
                self.loop.rest()
            self.window.ctx.finish()
            latencies.append(time.monotonic() - pressed.pop())
        return {"serial_to_picture_p95_frames": 60 * percentile(latencies, 95)}

    def sound_gaps(self) -> int:
        """Breaks in a steady tone, recorded while demo games animate."""
        with Studio() as studio, closing(Speaker(lambda cause: None)) as speaker:
            os.environ.update(studio.environment)
            speaker.start()
            speaker.diagnose()
            began = time.monotonic()
            self._show_demo()
            while time.monotonic() - began < _RECORDING_SECONDS:
                speaker.play(Cue.TONE)
                self._run_for(0.4)
            return studio.recording.gaps(began, time.monotonic())

    def many_games(self) -> Figures:
        """Growth in memory, and any change in how the same scene is drawn."""
        first, before = self._screenshot(), resident_mb(os.getpid())
        for index, game in zip(range(_GAMES), cycle(GAMES), strict=False):
            setup = Setup(GAMES[game], GAMES[game].rules(), seat_table(1, 1 + index // 2 % 4))
            self.console.office.games.begin(game, setup.game.version, setup.to_record())
            self.console.play(Match(setup, Random(index)))
            while self.console.screen.name != "attract":
                for _ in range(12):
                    self.console.inbox.append(Autopilot.tap(Control.A))
                    self._pilot.wait(0.1, 0.1)
                    if self.console.screen.name == "attract":
                        break
                self.window.show(None)
        gc.collect()
        growth = resident_mb(os.getpid()) - before
        changed = np.count_nonzero((first != self._screenshot()).any(axis=2))
        return {"memory_growth_mb": growth, "changed_pixels": int(changed)}

    def _screenshot(self) -> np.typing.NDArray[np.uint8]:
        self._sit_at(_BUSY_SCENE)
        return np.asarray(self.window.renderer.capture())

    def _show_demo(self) -> None:
        self.console.show(DemoTable(self.console, "rianza", self._show_demo, heard=False))

    def _wants_a(self) -> bool:
        screen = self.console.screen
        binding = screen.bindings().get(Control.A)
        waited = screen.timeline.elapsed > 0.6 and screen.name != "setup"
        return binding is not None and binding.label != "SKIP" and waited

    def _sit_at(self, scene: str) -> None:
        self.console.play(staged(skin_for("rianza").scenes[scene]))
        self._pilot.wait(2)
        self._run_for(0.1)

    def _run_for(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        while time.monotonic() < until:
            self.loop.frame()
            self.loop.rest()

    def _clear_and_flip(self) -> None:
        self.window.clear()
        self.window.flip()

    def _repaint(self) -> None:
        self.console.redraw()
        self.window.renderer.forget()
        self.loop.frame()

    def _cpu_ms(self, frame: Callable[[], object]) -> float:
        frame()
        began = time.process_time()
        for _ in range(_FRAMES):
            frame()
            self.window.ctx.finish()
        return 1000 * (time.process_time() - began) / _FRAMES
