import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("mode", "presses", "seen"),
    [
        ("single", 800, "'result'"),
        ("friends", 800, "'result'"),
        ("circuit", 1600, "'continue'"),
        ("knockout", 800, "'knockout'"),
    ],
)
def test_a_short_run_of_the_monkey_finds_nothing(mode, presses, seen):
    command = [sys.executable, "scripts/monkey.py", "--presses", str(presses), "--mode", mode]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "the books balance" in result.stdout and seen in result.stdout
    assert " 0 continues" not in result.stdout or mode != "circuit"
