"""The manual's steps for adding a game, followed in a copy of the project."""

import json
import shutil
from pathlib import Path

import pytest

from tests.kiosk_process import cantina


@pytest.fixture
def project(tmp_path, pytestconfig, monkeypatch):
    root, copy, here = pytestconfig.rootpath, tmp_path / "project", Path(__file__).parent
    shutil.copytree(root / "kiosk", copy / "kiosk")
    for folder in ("assets", "config"):
        (copy / folder).symlink_to(root / folder)
    for source, target in (("rules", "games/spindle/game"), ("skin", "ui/spindle/skin")):
        (copy / "kiosk" / target).parent.mkdir()
        shutil.copy(here / f"{source}.py", copy / f"kiosk/{target}.py")
    registry = copy / "kiosk/games/registry.py"
    listed = registry.read_text().replace("(RIANZA, HINTARO)", "(RIANZA, HINTARO, SPINDLE)")
    registry.write_text(f"from kiosk.games.spindle.game import SPINDLE\n{listed}")
    monkeypatch.chdir(copy)


def test_two_modules_and_a_line_in_the_registry_make_a_game(project, kiosk, tmp_path):
    played = cantina("simulate", "spindle", "--seats", "ID-10T,4Q-2", "--games", 9, "--json")
    assert json.loads(played.stdout)["games"] == 9
    assert cantina("screens", tmp_path / "screens", "--size", "320x180").stderr == ""
    assert (tmp_path / "screens/spindle-victory.png").exists()

    kiosk.configure("games: [spindle]\nspindle: {chips: 20}\npricing: {price: 25}")
    kiosk.start()
    kiosk.wait_for(lambda: kiosk.events("game_over", game="spindle", demo=True))
    kiosk.pay(1)
    kiosk.begin_game()
    kiosk.wait_for(lambda: kiosk.events("decision", kind="take"))
    kiosk.kill()
    kiosk.start()
    kiosk.wait_for(lambda: kiosk.events("game_over", demo=False), lambda: kiosk.press("a"))
    assert kiosk.events("game_start", game="spindle", resumed=True)
    assert (kiosk.books["games_finished"], kiosk.books["plays_spent"]) == (1, 1)
