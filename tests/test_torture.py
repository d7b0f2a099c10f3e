"""The short version of `scripts/torture.py`, against the real kiosk."""

import json
import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).parents[1] / "scripts/torture.py"


def test_the_books_balance_through_kills_unplugs_and_a_power_cut():
    sizes = ["--coins", "20", "--kills", "2", "--unplugs", "1", "--power-cuts", "1"]
    report = json.loads(subprocess.check_output([sys.executable, SCRIPT, *sizes]))
    assert (report["panel_coins"], report["cctalk_coins"], report["kills"]) == (20, 20, 2)
    assert [report[f"door_{kind}"] for kind in ("coins", "notes", "cards")] == [20] * 3
    assert report["money_in"] == report["money_kept"] > 0
