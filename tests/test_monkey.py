import subprocess
import sys

import pytest


@pytest.mark.parametrize(("mode", "seen"), [("single", "'result'"), ("circuit", "'continue'")])
def test_a_short_run_of_the_monkey_finds_nothing(mode, seen):
    command = [sys.executable, "scripts/monkey.py", "--presses", "1600", "--mode", mode]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "the books balance" in result.stdout and seen in result.stdout
    assert (" 0 continues" in result.stdout) == (mode == "single")
