"""`cantina bench`: the performance figures, each beside its baseline from the same run."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
import rich.console
from rich.table import Table

from kiosk.cli.common import config_option, state_dir_option
from kiosk.errors import UserError
from kiosk.games.registry import GAMES
from kiosk.ui.shell.memory import share_one_heap

__all__ = ["command"]

#: The most that each figure should be. The others are baselines, or have no number to meet.
_TARGETS = {
    "frame_vs_empty": 1.5,
    "mono_frame_vs_empty": 8,
    "repaint_vs_empty": 5,
    "showdown_vs_empty": 5,
    "victory_vs_empty": 5,
    "serial_to_picture_p95_frames": 2,
    "still_cpu_share": 0.015,
    "synth_block_share": 0.10,
    "button_to_sound_p95_ms": 40,
    "button_to_sound_vs_pygame": 1,
    "sound_gaps": 0,
    "launch_vs_bare": 2.0,
    "memory_mb": 320,
    "memory_growth_mb": 10,
    "changed_pixels": 0,
    "phone_to_picture_p95_frames": 3,
    "web_memory_mb": 50,
    **{f"{game}_wait_median_s": 4 for game in GAMES},
    **{f"{game}_wait_p95_s": 12 for game in GAMES},
    "review_p95_s": 1,
    "store_start_vs_empty": 1.5,
    "store_coin_vs_empty": 1.5,
    "store_menu_vs_empty": 1.5,
    "store_memory_mb": 20,
}


@click.command("bench")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option("--full", is_flag=True, help="Add Hintaro, 200 games and a 60 s recording.")
@config_option
@state_dir_option
def command(as_json: bool, full: bool, config_file: Path | None, state_dir: Path) -> None:
    """Measure speed and memory at 1920x1080. It takes about four minutes, on Linux.

    It uses the default configuration and a store of its own, so that runs can be compared.
    """
    if sys.platform != "linux":
        raise UserError("The benchmark reads /proc and uses pseudo-terminals, so it needs Linux.")
    from kiosk.cli.bench import frames, latency, pace, process, sound, store

    share_one_heap()  # as the kiosk does
    with tempfile.TemporaryDirectory(prefix="cantina-") as folder, _display() as on_screen:
        with rich.console.Console(stderr=True).status("Measuring; leave the machine idle"):
            figures = {"synth_block_share": sound.block_share(), **store.measure()}
            figures |= pace.measure()
            figures |= process.measure(Path(folder), headless=not on_screen)
            figures |= latency.measure(Path(folder), headless=not on_screen)
        figures |= frames.measure(Path(folder), headless=not on_screen, full=full)
    if as_json:
        click.echo(json.dumps({name: round(value, 4) for name, value in figures.items()}, indent=2))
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


def _table(figures: dict[str, float]) -> Table:
    table = Table("Figure", "Measured", "At most", "")
    for name, value in figures.items():
        target = _TARGETS.get(name)
        verdict = (
            ("", "")
            if target is None
            else (f"{target:.3g}", "met" if value <= target else "MISSED")
        )
        table.add_row(name, f"{value:.3g}" if value < 1000 else f"{value:.0f}", *verdict)
    return table
