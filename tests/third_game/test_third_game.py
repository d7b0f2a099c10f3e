"""The manual's steps for adding a game, followed in a copy of the project."""

import json
import shutil
from pathlib import Path

import pytest

from tests.kiosk_process import cantina
from tests.phones.rig import FRIENDS, Phone, open_lobby

MODULES = {
    "rules": "games/spindle/game",
    "narrator": "narration/spindle/narrator",
    "skin": "ui/spindle/skin",
}


@pytest.fixture
def project(tmp_path, pytestconfig, monkeypatch):
    root, copy, here = pytestconfig.rootpath, tmp_path / "project", Path(__file__).parent
    shutil.copytree(root / "kiosk", copy / "kiosk")
    for folder in ("assets", "config"):
        (copy / folder).symlink_to(root / folder)
    for source, target in MODULES.items():
        (copy / "kiosk" / target).parent.mkdir()
        shutil.copy(here / f"{source}.py", copy / f"kiosk/{target}.py")
    registry = copy / "kiosk/games/registry.py"
    listed = registry.read_text().replace("(RIANZA, HINTARO)", "(RIANZA, HINTARO, SPINDLE)")
    registry.write_text(f"from kiosk.games.spindle.game import SPINDLE\n{listed}")
    monkeypatch.chdir(copy)


def test_three_modules_and_a_line_in_the_registry_make_a_game(project, kiosk, tmp_path):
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


def test_it_is_played_from_a_phone_with_nothing_written_for_phones(project, kiosk):
    phone = Phone(open_lobby(kiosk, f"games: [spindle]\nspindle: {{chips: 5}}\n{FRIENDS}"))
    phone.join("Ana")
    kiosk.press("start")
    pages = []

    def play():
        page = phone.page()
        if "turn" in page:
            pages.append(page)
            phone.status("/act", {"act": "move", "turn": page["turn"], "answer": 0})
        return page.get("state") == "over"

    kiosk.wait_for(play)
    assert pages[0]["question"] == "HOW MANY?"
    assert [answer["label"] for answer in pages[0]["answers"]] == ["TAKE 1", "TAKE 2"]
    assert pages[0]["situation"]["stakes"] == [{"label": "CHIPS", "value": "5"}]
    assert pages[1]["news"][-1] in ("3 chips are left.", "2 chips are left.")
    assert json.load(phone.send("/rules"))["spindle"] == [["WINNING", "The last chip wins."]]
    assert kiosk.events("game_over", game="spindle", demo=False)
