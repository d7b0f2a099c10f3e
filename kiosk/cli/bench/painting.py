"""What a frame costs, over an empty one. The clock is simulated, so that no frame is dropped."""

import statistics
import time
from collections.abc import Callable
from random import Random

from kiosk.cabinet.events import DecisionShown, ShowdownRevealed
from kiosk.cabinet.play.match import Match
from kiosk.cli.bench import harness
from kiosk.cli.bench.harness import Harness
from kiosk.cli.bench.process import Figures
from kiosk.ui.table.skin import skin_for

_FRAMES = 40
BUSY_SCENE = ("rianza", "claim-five-seats")
_SHOWDOWNS = (("rianza", "bluff"), ("rianza", "full-match"), ("hintaro", "five-seats"))
_VICTORY = ("rianza", "decio")
_AFTERMATH = 5  # seconds


def measure(bench: Harness) -> Figures:
    bench.run_for(2)
    empties, costs = [_empty_ms(bench)], {}
    for prefix, color, rotate in (("upright_", "off", 90), ("mono_", "green", 0), ("", "off", 0)):
        bench.console.office.settings.choose("options.screen_color", color)
        bench.console.office.settings.choose("display.rotate", rotate)
        bench.run_for(0.5)
        costs[f"{prefix}frame"] = _ordinary_ms(bench)
        costs[f"{prefix}repaint"] = _repaint_ms(bench)
        empties.append(_empty_ms(bench))
    costs["showdown"] = max(_showdown_ms(bench, *scene) for scene in _SHOWDOWNS)
    costs["victory"] = _victory_ms(bench)
    figures = {"empty_frame_ms": (empty := statistics.median(empties))}
    for name, cost in costs.items():
        figures |= {f"{name}_ms": cost, f"{name}_vs_empty": cost / empty}
    return figures


def _empty_ms(bench: Harness) -> float:
    def clear_and_flip() -> None:
        bench.window.clear()
        bench.window.flip()

    return _mean_ms(bench, clear_and_flip)


def _repaint_ms(bench: Harness) -> float:
    """The busiest table, drawn again from its backdrop up."""

    def repaint() -> None:
        bench.console.redraw()
        bench.window.renderer.forget()
        bench.simulated_frame()

    bench.sit_at(*BUSY_SCENE)
    bench.pilot.wait(2)
    return _mean_ms(bench, repaint)


def _ordinary_ms(bench: Harness) -> float:
    """The mean over every frame that changes, from a five-seat deal to the first challenge."""
    game, scene = BUSY_SCENE
    bench.console.play(Match(skin_for(game).scenes[scene].setup, Random(1)))
    bench.heard.clear()
    bench.simulated_frame()
    table = bench.window.picture.backdrop

    def challenged() -> bool:
        asked = (isinstance(e, DecisionShown) and e.kind == "challenge" for e in bench.heard)
        return any(asked) or _revealed(bench) or bench.window.picture.backdrop != table

    return statistics.mean(filter(None, _play(bench, challenged, "a challenge")))


def _showdown_ms(bench: Harness, game: str, scene: str) -> float:
    bench.sit_at(game, scene)
    return _costliest_second(bench, lambda: _revealed(bench), "a showdown")


def _victory_ms(bench: Harness) -> float:
    bench.sit_at(*_VICTORY)
    table = bench.console.screen
    return _costliest_second(bench, lambda: bench.console.screen is not table, "a victory")


def _revealed(bench: Harness) -> bool:
    return any(isinstance(event, ShowdownRevealed) for event in bench.heard)


def _costliest_second(bench: Harness, climax: Callable[[], bool], what: str) -> float:
    """Its mean for a frame, from the lead-up to a few seconds after the climax."""
    bench.pilot.wait(0.1)  # past the wipe that opens the scene, which a game would not have
    bench.simulated_frame()
    costs = _play(bench, climax, what)
    costs += [bench.simulated_frame() or 0 for _ in range(_AFTERMATH * harness.RATE)]
    return (
        max(sum(costs[first : first + harness.RATE]) for first in range(len(costs))) / harness.RATE
    )


def _play(bench: Harness, done: Callable[[], bool], what: str) -> list[float]:
    costs = []
    for _ in bench.until(done, what):
        bench.answer()
        costs.append(bench.simulated_frame() or 0)
    return costs


def _mean_ms(bench: Harness, frame: Callable[[], object]) -> float:
    frame()
    began = time.process_time()
    for _ in range(_FRAMES):
        frame()
        bench.window.ctx.finish()
    return 1000 * (time.process_time() - began) / _FRAMES
