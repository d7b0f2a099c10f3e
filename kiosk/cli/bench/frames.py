"""Figures taken inside the real frame loop."""

import gc
import os
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import cycle

import numpy as np

from kiosk.cabinet.office import Office, Wiring
from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.cli.bench import drawing_thread, painting, phones
from kiosk.cli.bench.figures import Figures, Plan, percentile
from kiosk.cli.bench.harness import Harness
from kiosk.cli.bench.process import CONFIG, resident_mb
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
from kiosk.ui.shell.tuning import return_spare_memory

_PRESSES, _GAMES, _RECORDING_SECONDS = 30, 200, 60
_ROUNDING = 2  # of 255: where a picture lies in the atlas shifts its sampling by this much


def measure(plan: Plan) -> Iterator[Figures]:
    port, config = phones.free_port(), plan.folder / "cabinet.yaml"
    config.write_text(CONFIG.format(port=plan.folder / "port"), "utf-8")
    wiring = Wiring(
        seed=1, phone_line=lambda _, faults, wake: PhoneLink(LOOPBACK, port, faults, wake)
    )
    with (
        VirtualPanel(plan.folder / "port") as panel,
        Office.open(plan.folder / "state", config, wiring) as office,
    ):
        bench = Harness(office, plan.headless)
        with closing(bench.window), bench.loop, closing(office.party.line) as line:
            line.start()
            bench.run_for(2)
            for _ in range(plan.rounds):
                yield drawing_thread.measure(bench)
                yield painting.measure(bench) | _serial_latency(bench, panel)
                yield phones.measure(bench, port)
            if plan.full and all(map(shutil.which, PROGRAMS)):
                yield {"sound_gaps": _sound_gaps(bench)}
            if plan.full:
                yield _many_games(bench)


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
