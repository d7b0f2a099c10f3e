import subprocess
import sys


def test_a_short_run_of_the_monkey_finds_nothing():
    command = [sys.executable, "scripts/monkey.py", "--presses", "2400"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "the books balance" in result.stdout
    assert "'result'" in result.stdout
