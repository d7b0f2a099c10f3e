"""What a frame costs, over an empty one. The clock is simulated, so that no frame is dropped."""

import statistics
from collections.abc import Callable, Iterable, Iterator
from random import Random

from kiosk.cabinet.events import DecisionShown, ShowdownRevealed
from kiosk.cabinet.play.match import Match
from kiosk.cli.bench import harness
from kiosk.cli.bench.figures import Figures
from kiosk.cli.bench.harness import Harness
from kiosk.ui.table.skin import skin_for

_REPAINTS = 24
_BETWEEN_EMPTIES = 30  # frames that change
BUSY_SCENE, _DUEL = ("rianza", "claim-five-seats"), ("rianza", "claim-fourteen")
_SHOWDOWNS = (("rianza", "bluff"), ("rianza", "full-match"), ("hintaro", "five-seats"))
_VICTORY = ("rianza", "decio")
_AFTERMATH = 5  # seconds

#: The CPU milliseconds of each frame; 0 for one that did not change.
Costs = Iterator[float]


def measure(bench: Harness) -> Figures:
    figures: Figures = {}

    def take(name: str, sum_up: Callable[[list[float]], float], *runs: Costs) -> None:
        """The costliest run counts."""
        paired = [
            (sum_up(costs), empty) for costs, empty in (_beside_empties(bench, r) for r in runs)
        ]
        cost, empty = max(paired, key=lambda pair: pair[0] / pair[1])
        figures.update({f"{name}_ms": cost, f"{name}_vs_empty": cost / empty})

    for prefix, color, rotate in (("upright_", "off", 90), ("mono_", "green", 0), ("", "off", 0)):
        bench.console.office.settings.choose("options.screen_color", color)
        bench.console.office.settings.choose("display.rotate", rotate)
        bench.run_for(0.5)
        take(f"{prefix}frame", _mean_change, _a_round(bench, *BUSY_SCENE))
        take(f"{prefix}repaint", statistics.median, _repaints(bench))
    take("duel_frame", _mean_change, _a_round(bench, *_DUEL))
    take("showdown", _costliest_second, *(_showdown(bench, *scene) for scene in _SHOWDOWNS))
    take("victory", _costliest_second, _victory(bench))
    return figures | {"empty_frame_ms": bench.empty_ms()}


def _beside_empties(bench: Harness, run: Iterable[float]) -> tuple[list[float], float]:
    """A run's costs, and an empty frame's, taken in turns so that a busy host slows both alike."""
    costs, empties, changed = [], [], 0
    for cost in run:
        costs.append(cost)
        if cost and changed % _BETWEEN_EMPTIES == 0:
            empties.append(bench.empty_ms())
        changed += bool(cost)
    return costs, statistics.median([*empties, bench.empty_ms()])


def _mean_change(costs: list[float]) -> float:
    return statistics.mean(filter(None, costs))


def _costliest_second(costs: list[float]) -> float:
    """Its mean for a frame."""
    return max(sum(costs[n : n + harness.RATE]) for n in range(len(costs))) / harness.RATE


def _repaints(bench: Harness) -> Costs:
    """The busiest table, drawn again from its backdrop up."""
    bench.sit_at(*BUSY_SCENE)
    bench.pilot.wait(2)
    for _ in range(_REPAINTS):
        bench.console.redraw()
        bench.window.renderer.forget()
        yield bench.simulated_frame() or 0


def _a_round(bench: Harness, game: str, scene: str) -> Costs:
    """At that scene's table, from the deal to the first challenge."""
    bench.console.play(Match(skin_for(game).scenes[scene].setup, Random(1)))
    bench.heard.clear()
    bench.simulated_frame()
    table = bench.window.picture.backdrop

    def challenged() -> bool:
        asked = (isinstance(e, DecisionShown) and e.kind == "challenge" for e in bench.heard)
        return any(asked) or _revealed(bench) or bench.window.picture.backdrop != table

    yield from _play(bench, challenged, "a challenge")


def _showdown(bench: Harness, game: str, scene: str) -> Costs:
    bench.sit_at(game, scene)
    yield from _through(bench, lambda: _revealed(bench), "a showdown")


def _victory(bench: Harness) -> Costs:
    bench.sit_at(*_VICTORY)
    table = bench.console.screen
    yield from _through(bench, lambda: bench.console.screen is not table, "a victory")


def _revealed(bench: Harness) -> bool:
    return any(isinstance(event, ShowdownRevealed) for event in bench.heard)


def _through(bench: Harness, climax: Callable[[], bool], what: str) -> Costs:
    """From the lead-up to a few seconds after the climax."""
    bench.pilot.wait(0.1)  # past the wipe that opens the scene, which a game would not have
    bench.simulated_frame()
    yield from _play(bench, climax, what)
    for _ in range(_AFTERMATH * harness.RATE):
        yield bench.simulated_frame() or 0


def _play(bench: Harness, done: Callable[[], bool], what: str) -> Costs:
    for _ in bench.until(done, what):
        bench.answer()
        yield bench.simulated_frame() or 0
