import subprocess
import sys
import zipfile

from hatchling.builders.wheel import WheelBuilder

from tests.kiosk_process import environment


def test_the_wheel_runs_away_from_the_checkout(tmp_path, pytestconfig):
    (wheel,) = WheelBuilder(str(pytestconfig.rootpath)).build(
        directory=str(tmp_path), versions=["standard"]
    )
    zipfile.ZipFile(wheel).extractall(site := tmp_path / "site")
    program = "import kiosk.cli, kiosk.resources as r; print(r.resource('')); kiosk.cli.main()"
    flags = [
        "--headless",
        "--size",
        "320x180",
        "--for",
        "2",
        "--pace",
        "50",
        "--state-dir",
        "state",
    ]
    result = subprocess.run(
        [sys.executable, "-c", program, *flags],
        cwd=site,
        env=environment(),
        capture_output=True,
        text=True,
    )
    assert (result.returncode, "Traceback" in result.stderr) == (0, False)
    assert result.stdout.strip() == str(site / "kiosk/_bundled")
