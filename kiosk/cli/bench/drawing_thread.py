"""The drawing thread's own CPU time, at the real pace, and our share of its slowest frames."""

import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from kiosk.cli.bench.figures import Figures, percentile
from kiosk.cli.bench.harness import Harness
from kiosk.games.registry import GAMES
from kiosk.hw.controls import Control
from kiosk.ui.shell.autopilot import Autopilot

_PLAY_SECONDS = 20  # of each title, at most
_BETWEEN_EMPTIES = 100  # frames
_SLOWEST = 100  # one frame in so many


def measure(bench: Harness) -> Figures:
    """Over every frame that changes, from set-up on."""
    renderer, spent = bench.window.renderer, defaultdict[str, float](float)
    frames, empties = [], [bench.empty_ms()]
    with (
        _timing(bench.console, "tick", spent, "layout"),
        _timing(renderer, "find_changes", spent, "changes"),
        _timing(renderer, "hand_over", spent, "quads"),
        _timing(bench.loop, "frame", spent, "whole"),
        _timing(bench.loop, "rest", spent, "rest"),
    ):
        for game in GAMES:
            for _ in _changed_frames(bench, game, spent.clear):
                frames.append(spent.copy())
                if len(frames) % _BETWEEN_EMPTIES == 0:
                    empties.append(bench.empty_ms())
    times = [frame["whole"] for frame in frames]
    slowest = sorted(frames, key=lambda frame: -frame["whole"])[: len(frames) // _SLOWEST + 1]
    steps = {
        f"slowest_{step}_ms": statistics.mean(frame[step] for frame in slowest)
        for step in ("layout", "changes", "quads")
    }
    return {
        "main_thread_frames": len(times),
        "main_thread_median_ms": statistics.median(times),
        "main_thread_p99_ms": percentile(times, 99),
        "main_thread_worst_ms": max(times),
        "main_thread_with_spare_p99_ms": percentile([f["whole"] + f["rest"] for f in frames], 99),
        **steps,
        "own_share_vs_empty": sum(steps.values()) / statistics.median(empties),
    }


def _changed_frames(bench: Harness, game: str, before_each: Callable[[], None]) -> Iterator[None]:
    console = bench.console
    console.set_up(game)
    console.screen.timeline.later(1, lambda: console.inbox.append(Autopilot.tap(Control.START)))
    stop = time.monotonic() + _PLAY_SECONDS
    while console.screen.name != "attract" and time.monotonic() < stop:
        bench.answer()
        before_each()
        changed = bench.loop.frame()
        bench.loop.rest()
        if changed:
            yield
    console.home()


@contextmanager
def _timing(owner: object, method: str, spent: Figures, step: str) -> Iterator[None]:
    """Add the milliseconds that this thread spends in a method to `spent`."""
    untimed = getattr(owner, method)

    def timed(*args: object) -> object:
        began = time.thread_time()
        result = untimed(*args)
        spent[step] += 1000 * (time.thread_time() - began)
        return result

    setattr(owner, method, timed)
    try:
        yield
    finally:
        delattr(owner, method)
