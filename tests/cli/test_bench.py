"""That the benchmark runs and reports. How fast this machine is does not matter here."""

import json
import os
import subprocess
import sys

import pytest

from kiosk.cli.bench import _TARGETS, _table, harness
from kiosk.cli.bench.sound import PROGRAMS
from kiosk.errors import UserError
from tests.needs import needs

FEW_REPEATS = """
from kiosk.cli.bench import command, frames, harness, latency, pace, painting, phones, process
from kiosk.cli.bench import store
frames._PRESSES, frames._GAMES, frames._RECORDING_SECONDS, frames._PLAY_SECONDS = 2, 1, 1, 2
painting._FRAMES, painting._AFTERMATH, harness.RATE = 2, 1, 2
process._LAUNCHES, process._STILL_SECONDS = 1, 0.5
latency._PRESSES, phones._MOVES, pace._GAMES = 2, 2, 1
store._COINS, store._DAYS, store._STARTS, store._COINS_TIMED = 1000, 10, 2, 2
command(["--json", "--full"])
"""


def test_a_short_run_gives_every_figure_that_has_a_target(display):
    needs(*PROGRAMS)
    run = subprocess.run(
        [sys.executable, "-c", FEW_REPEATS],
        env=os.environ | {"DISPLAY": display},
        stdout=subprocess.PIPE,
        check=True,
    )
    figures = json.loads(run.stdout)
    assert figures.keys() >= _TARGETS.keys()
    assert figures["frame_ms"] > 0 and figures["memory_mb"] > 0
    assert figures["changed_pixels"] == 0


def test_the_table_tells_a_target_met_from_one_missed():
    table = _table({"frame_vs_empty": 1.5, "still_cpu_share": 0.031, "empty_frame_ms": 99})
    assert list(table.columns[-1].cells) == ["met", "MISSED", ""]


def test_a_wait_that_cannot_end_is_given_up_with_what_it_waited_for(cabinet, monkeypatch):
    monkeypatch.setattr(harness, "_LONGEST_WAIT", 0.01)
    with pytest.raises(UserError, match=r"never saw a miracle\. It is on the attract screen"):
        list(harness.Harness.until(cabinet, lambda: False, "a miracle"))
