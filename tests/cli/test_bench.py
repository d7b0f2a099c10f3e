"""That the benchmark runs and reports. How fast this machine is does not matter here."""

import json
import os
import subprocess
import sys

import pytest

from kiosk.cli.bench import _TARGETS, _table, harness
from kiosk.cli.bench.figures import spreads
from kiosk.cli.bench.sound import PROGRAMS
from kiosk.errors import UserError
from tests.needs import needs

FEW_REPEATS = """
from kiosk.cli.bench import command, drawing_thread, frames, harness, latency, pace, painting
from kiosk.cli.bench import phones, process, sound, store
frames._PRESSES, frames._GAMES, frames._RECORDING_SECONDS = 2, 1, 0.5
drawing_thread._PLAY_SECONDS, sound._SECONDS_MIXED = 0.5, 1
painting._REPAINTS, painting._AFTERMATH, harness.RATE, harness._EMPTIES = 1, 1, 2, 1
process._LAUNCHES, process._PRESSES = 1, 0
process._SETTLING_SECONDS, process._STILL_SECONDS = 0, 0.1
latency._PRESSES, phones._MOVES, phones._FLOOD_SECONDS, pace._GAMES = 2, 2, 0.5, 1
store._COINS, store._DAYS, store._STARTS, store._COINS_TIMED, store._MENUS = 1000, 10, 1, 1, 1
command(["--json", "--full", "--rounds", "1"])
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
    assert figures["slowest_layout_ms"] > 0 and figures["flood_requests_a_second"] > 0
    assert figures["changed_pixels"] == 0


def test_the_table_tells_a_target_met_from_one_missed():
    rounds = [{"frame_vs_empty": ratio, "still_cpu_share": 0.031} for ratio in (3, 0.5, 1)]
    table = _table(spreads([*rounds, {"empty_frame_ms": 99}]))
    assert list(table.columns[1].cells) == ["1", "0.031", "99"]
    assert list(table.columns[2].cells) == ["0.5 to 3", "", ""]
    assert list(table.columns[-1].cells) == ["met", "MISSED", ""]


def test_a_wait_that_cannot_end_is_given_up_with_what_it_waited_for(cabinet, monkeypatch):
    monkeypatch.setattr(harness, "_LONGEST_WAIT", 0.01)
    with pytest.raises(UserError, match=r"never saw a miracle\. It is on the attract screen"):
        list(harness.Harness.until(cabinet, lambda: False, "a miracle"))
