"""No command answers an awkward output or path with a traceback."""

import os
import subprocess
import sys
from pathlib import Path

import pytest


def cantina(*arguments, stdout=subprocess.PIPE, **environment):
    return subprocess.run(
        [sys.executable, "-m", "kiosk", *arguments],
        stdout=stdout,
        stderr=subprocess.PIPE,
        env=os.environ | environment,
        encoding="cp1252",
    )


def test_a_currency_sign_that_the_output_lacks_is_spelt_out(tmp_path):
    (tmp_path / "pl.yaml").write_text("pricing: {currency: {symbol: zł}}", encoding="utf-8")
    flags = ["--config", tmp_path / "pl.yaml", "--state-dir", tmp_path / "state"]
    done = cantina("audit", *flags, PYTHONIOENCODING="cp1252")
    assert (done.returncode, r"z\u0142" in done.stdout) == (0, True)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("flags", [[], ["--csv"]])
def test_a_full_disk_gets_one_line(tmp_path, flags):
    with Path("/dev/full").open("w") as full:
        done = cantina("audit", *flags, "--state-dir", tmp_path, stdout=full)
    assert (done.returncode, "Traceback" in done.stderr) == (2, False)
    assert done.stderr.splitlines()[-1].startswith("Error: No space left on device. Free some")


@pytest.mark.parametrize("path", ["x" * 300, "folder/" * 80])
def test_an_over_long_path_is_named_as_the_cause(tmp_path, path):
    done = cantina("audit", "--state-dir", tmp_path / path)
    assert (done.returncode, "too long" in done.stderr) == (2, True)
    assert "Traceback" not in done.stderr
