"""What a phone is told, and when, and in which language."""

import re
from pathlib import Path

import kiosk.net.phones
from kiosk.net.phones.snapshots import state_of
from kiosk.net.phones.words import PAGE, REFUSALS, words_in
from tests.phones.rig import lobby
from tests.ui.pseudo import PSEUDO, lengthened

SOURCE = Path(kiosk.net.phones.__file__).parent


def test_a_phone_is_told_of_a_throw_only_once_the_big_screen_has_shown_it(open_cabinet):
    cabinet, ether = lobby(open_cabinet, "games: [hintaro]")
    cabinet.press("start")
    table = cabinet.console.screen

    def thrown():
        if key := next((key for key in ("ANA", "BO") if "turn" in ether.page(key)), None):
            ether.ask(key, "move", turn=ether.page(key)["turn"], answer=0)
        return table.sitting.view(None).throw

    cabinet.wait_until(thrown, step=0.1)
    ether.ask("ANA", "back")  # which has every page sent afresh, while the die is in the air
    assert len(ether.page("ANA")["situation"]["shared"]) == 3
    cabinet.wait_until(lambda: cabinet.events("showdown") and table.board.stage is None)
    cabinet.wait(0.2)
    report = ether.page("ANA")["report"]
    assert report["gains"] and report["verdict"]["word"] in report["sentence"]
    assert report["sentence"] in cabinet.text


def test_a_snapshot_is_in_the_language_that_is_asked_for(open_cabinet):
    cabinet, ether = lobby(open_cabinet)
    cabinet.press("start")
    key = ether.await_turn()
    page = state_of(cabinet.office.party, PSEUDO)["phones"][key]
    assert page["question"] == lengthened("PICK YOUR CLAIM")
    assert page["answers"][0]["does"] == lengthened("Sit the round out")
    assert words_in(PSEUDO)["page"]["join"] == lengthened("JOIN")


def test_the_page_and_the_routes_use_each_of_their_words_and_no_others():
    scripts = "".join(file.read_text("utf-8") for file in SOURCE.glob("page/*.js"))
    html = (SOURCE / "page/index.html").read_text("utf-8")
    used = {*re.findall(r"\bwords\.(\w+)", scripts), *re.findall(r">\$(\w+)<", html)}
    assert used == set(PAGE)
    routes = (SOURCE / "web.py").read_text("utf-8")
    assert set(re.findall(r'(?:HTTPException\(\d+, |_refusals\[)"(.+?)"', routes)) == set(REFUSALS)
