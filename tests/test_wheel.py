import re
import subprocess
import sys
import zipfile
from urllib.request import ProxyHandler, build_opener

from hatchling.builders.wheel import WheelBuilder

from tests.kiosk_process import cantina
from tests.phones.rig import open_lobby


def test_the_wheel_serves_phones_and_plays_the_circuit_away_from_the_checkout(
    tmp_path, pytestconfig, kiosk, monkeypatch
):
    (wheel,) = WheelBuilder(str(pytestconfig.rootpath)).build(
        directory=str(tmp_path), versions=["standard"]
    )
    zipfile.ZipFile(wheel).extractall(site := tmp_path / "site")
    monkeypatch.chdir(site)
    found = "import kiosk.resources as r; print(r.resource(''))"
    bundled = subprocess.check_output([sys.executable, "-c", found], text=True)
    assert bundled.strip() == str(site / "kiosk/_bundled")

    page = open_lobby(kiosk).rpartition("/")[0]
    for path in ("", "page/app.js", "art/players/p1.svg", "fonts/Orbitron_900Black.ttf"):
        with build_opener(ProxyHandler({})).open(f"{page}/{path}") as response:
            assert response.read()
    kiosk.press("b", "left", "start")
    kiosk.wait_for(lambda: kiosk.events("game_over", demo=False), lambda: kiosk.press("a"))
    assert kiosk.events("circuit", table=1)
    for game in ("rianza", "hintaro"):
        masters = ("--seats", "0N-YX,ID-10T", "--difficulty", "master", "--games", 1)
        assert cantina("simulate", game, *masters).returncode == 0
    newest = re.search(
        "^## (.+)", (pytestconfig.rootpath / "CHANGELOG.md").read_text("utf-8"), re.M
    )
    assert cantina("--version").stdout.split()[-1] == newest[1]
