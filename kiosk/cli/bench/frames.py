"""Figures taken inside the real frame loop."""

import gc
import os
import shutil
import statistics
import threading
import time
from contextlib import closing
from itertools import cycle
from pathlib import Path

import numpy as np

from kiosk.cabinet.office import Office, Wiring
from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.cli.bench import painting, phones
from kiosk.cli.bench.harness import Harness
from kiosk.cli.bench.process import Figures, percentile, resident_mb
from kiosk.cli.bench.sound import PROGRAMS, Studio
from kiosk.games.registry import GAMES
from kiosk.hw.controls import Control
from kiosk.hw.virtual.panel import VirtualPanel
from kiosk.net.phones.address import LOOPBACK
from kiosk.net.phones.link import PhoneLink
from kiosk.synth.cues import Cue
from kiosk.synth.speaker import Speaker
from kiosk.ui.screens.attract_pages import DemoTable, LoopSlot
from kiosk.ui.shell.autopilot import Autopilot
from kiosk.ui.shell.memory import return_spare_memory

_PRESSES, _GAMES, _RECORDING_SECONDS = 30, 200, 60
_ROUNDING = 2  # of 255: where a picture lies in the atlas shifts its sampling by this much
_PLAY_SECONDS = 40  # of each title, at most


def measure(folder: Path, *, headless: bool, full: bool) -> Figures:
    port = phones.free_port()
    wiring = Wiring(
        seed=1,
        phone_line=lambda _, faults: PhoneLink(LOOPBACK, port, faults, lambda: bench.loop.wake()),
    )
    with (
        VirtualPanel(folder / "port") as panel,
        Office.open(folder / "own", folder / "cabinet.yaml", wiring) as office,
    ):
        bench: Harness = Harness(office, headless)
        with closing(bench.window), bench.loop:
            figures = _drawing_thread(bench, list(GAMES)[: None if full else 1])
            figures |= painting.measure(bench) | _serial_latency(bench, panel)
            figures |= phones.measure(bench, port)
            if full and all(map(shutil.which, PROGRAMS)):
                figures["sound_gaps"] = _sound_gaps(bench)
            return figures | (_many_games(bench) if full else {})


def _drawing_thread(bench: Harness, games: list[str]) -> Figures:
    """Its CPU time for each frame that changed, from set-up to attract or until time is up."""
    times, console = [], bench.console
    bench.run_for(2)
    for game in games:
        console.set_up(game)
        console.inbox.append(Autopilot.tap(Control.START))
        stop = time.monotonic() + _PLAY_SECONDS
        while console.screen.name != "attract" and time.monotonic() < stop:
            bench.answer()
            began = time.thread_time()
            if bench.loop.frame():
                times.append(1000 * (time.thread_time() - began))
            bench.loop.rest()
        console.home()
    return {
        "main_thread_frames": len(times),
        "main_thread_median_ms": statistics.median(times),
        "main_thread_p99_ms": percentile(times, 99),
        "main_thread_worst_ms": max(times),
    }


def _serial_latency(bench: Harness, panel: VirtualPanel) -> Figures:
    """From a panel's line to the end of the flip that shows the cursor moving."""
    _settle_at_a_table(bench)
    pressed: list[float] = []

    def press() -> None:
        pressed.append(time.monotonic())
        panel.press(Control.RIGHT)

    latencies = []
    for index in range(_PRESSES):
        bench.run_for(0.15)
        bench.heard.clear()
        threading.Timer(0.02 + index / 1800, press).start()  # at every point of a frame
        for _ in bench.until(lambda: bench.loop.frame() and bench.was_pressed, "the panel's press"):
            bench.loop.rest()
        bench.window.ctx.finish()
        latencies.append(time.monotonic() - pressed.pop())
    return {"serial_to_picture_p95_frames": 60 * percentile(latencies, 95)}


def _sound_gaps(bench: Harness) -> int:
    """Breaks in a steady tone, recorded while demo games animate."""

    def show_demo() -> None:
        bench.console.show(DemoTable(bench.console, LoopSlot("rianza", show_demo), heard=False))

    with Studio() as studio, closing(Speaker(lambda cause: None)) as speaker:
        os.environ.update(studio.environment)
        speaker.start()
        speaker.diagnose()
        began = time.monotonic()
        show_demo()
        while time.monotonic() - began < _RECORDING_SECONDS:
            speaker.play(Cue.TONE)
            bench.run_for(0.4)
        return studio.recording.gaps(began, time.monotonic())


def _many_games(bench: Harness) -> Figures:
    """Growth in memory, and any change in how the same scene is drawn."""
    first = _screenshot(bench)
    setups = (
        Setup(GAMES[game], GAMES[game].rules(), seat_table(1, 1 + index // 2 % 4))
        for index, game in enumerate(cycle(GAMES))
    )
    before = _held_mb()
    for _, setup in zip(range(_GAMES), setups, strict=False):
        _hurry_through(bench, setup)
    growth = _held_mb() - before
    changed = np.count_nonzero(abs(first - _screenshot(bench)).max(axis=2) > _ROUNDING)
    return {"memory_growth_mb": growth, "changed_pixels": int(changed)}


def _held_mb() -> float:
    """Once spare memory has gone back, as it does while the kiosk rests."""
    gc.collect()
    return_spare_memory()
    return resident_mb(os.getpid())


def _hurry_through(bench: Harness, setup: Setup) -> None:
    console = bench.console
    console.home()
    begun = console.office.session.begin(setup)
    for _ in bench.until(begun.done, "a game begin"):
        bench.pilot.wait(0.05)
    console.play()
    ending = bench.until(lambda: console.screen.name == "attract", "the end of a game")
    for presses, _ in enumerate(ending):
        console.inbox.append(Autopilot.tap(Control.A))
        bench.pilot.wait(0.6, 0.6)
        if presses % 12 == 0:
            bench.window.show(None)
    bench.heard.clear()


def _screenshot(bench: Harness) -> np.typing.NDArray[np.int16]:
    _settle_at_a_table(bench)
    return np.asarray(bench.window.renderer.capture(), np.int16)


def _settle_at_a_table(bench: Harness) -> None:
    bench.console.show_rng.seed(1)
    bench.sit_at(*painting.BUSY_SCENE)
    bench.pilot.wait(2)
    bench.window.show(None)
