"""`cantina bench`: the performance figures, each beside its baseline from the same run."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

import click
import rich.console
from rich.table import Table

from kiosk.cli.bench.figures import Figures, Plan, Spread, spreads
from kiosk.cli.common import config_option, state_dir_option
from kiosk.errors import UserError
from kiosk.games.registry import GAMES
from kiosk.ui.shell.tuning import tune_for_play

__all__ = ["command"]

#: The most that each figure should be. The others are baselines, or have no number to meet.
_TARGETS = {
    "frame_vs_empty": 1,
    "duel_frame_vs_empty": 1,
    "repaint_vs_empty": 3.5,
    "mono_repaint_vs_empty": 4,
    "showdown_vs_empty": 5,
    "victory_vs_empty": 5,
    "own_share_vs_empty": 0.8,
    "serial_to_picture_p95_frames": 2,
    "still_cpu_share": 0.008,
    "synth_block_share": 0.06,
    "button_to_sound_p95_ms": 40,
    "button_to_sound_vs_pygame": 1,
    "sound_gaps": 0,
    "launch_vs_bare": 1.6,
    "memory_mb": 280,
    "memory_growth_mb": 10,
    "changed_pixels": 0,
    "phone_to_picture_p95_frames": 2.5,
    "flooded_frame_p99_ms": 1000 / 60,
    "web_memory_mb": 50,
    **{f"{game}_wait_median_s": 4 for game in GAMES},
    **{f"{game}_wait_p95_s": 12 for game in GAMES},
    "review_p95_s": 1,
    "store_start_vs_empty": 1.5,
    "store_coin_vs_empty": 1.5,
    "store_menu_vs_empty": 1.5,
    "store_memory_mb": 20,
}
_PARTS = ("store", "pace", "process", "sound", "latency", "frames")  # each is a module


@click.command("bench")
@click.argument("parts", nargs=-1, type=click.Choice(_PARTS))
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option("--full", is_flag=True, help="Add 200 games and a 60 s recording.")
@click.option(
    "--rounds",
    type=click.IntRange(1, 99),
    default=3,
    show_default=True,
    help="Take each figure this many times.",
)
@config_option
@state_dir_option
def command(
    parts: tuple[str, ...],
    as_json: bool,
    full: bool,
    rounds: int,
    config_file: Path | None,
    state_dir: Path,
) -> None:
    """Measure speed and memory at 1920x1080, on Linux. All the parts take about ten minutes.

    It uses the default configuration and a store of its own, so that runs can be compared.
    """
    if sys.platform != "linux":
        raise UserError("The benchmark reads /proc and uses pseudo-terminals, so it needs Linux.")
    tune_for_play()
    figures: dict[str, Spread] = {}
    with tempfile.TemporaryDirectory(prefix="cantina-") as folder, _display() as on_screen:
        for part in sorted(set(parts or _PARTS), key=_PARTS.index):
            click.echo(f"Measuring: {part}. Leave the machine idle.", err=True)
            plan = Plan(Path(folder, part), rounds, not on_screen, full)
            plan.folder.mkdir()
            figures |= spreads(import_module(f"{__name__}.{part}").measure(plan))
    if as_json:
        click.echo(json.dumps(_flat(figures), indent=2))
    else:
        rich.console.Console().print(_table(figures))


@contextmanager
def _display() -> Iterator[bool]:
    """Use the real display, or else a virtual one, and say whether there is either."""
    if os.environ.get("DISPLAY") or not shutil.which("Xvfb"):
        yield bool(os.environ.get("DISPLAY"))
        return
    xvfb = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp"]
    with subprocess.Popen(
        [*xvfb, "-screen", "0", "1920x1080x24"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as server:
        assert server.stdout
        os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
        try:
            yield True
        finally:
            server.terminate()


def _flat(figures: dict[str, Spread]) -> Figures:
    return {
        name + ending: round(value, 4)
        for name, spread in figures.items()
        for ending, value in zip(("", "_low", "_high"), spread, strict=True)
    }


def _table(figures: dict[str, Spread]) -> Table:
    table = Table("Figure", "Median", "Rounds", "At most", "")
    for name, (median, low, high) in figures.items():
        target = _TARGETS.get(name)
        verdict = (
            ("", "")
            if target is None
            else (_brief(target), "met" if median <= target else "MISSED")
        )
        span = f"{_brief(low)} to {_brief(high)}" if low < high else ""
        table.add_row(name, _brief(median), span, *verdict)
    return table


def _brief(value: float) -> str:
    return f"{value:.3g}" if value < 1000 else f"{value:.0f}"
