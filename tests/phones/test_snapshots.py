"""What a phone is told, and when, and in which language."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

import kiosk.net.phones
from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.games.betting import Betting
from kiosk.games.registry import GAMES
from kiosk.narration.narrator import narrator_for
from kiosk.net.phones.relay import Relay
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
        return table.live.view(None).throw

    cabinet.wait_until(thrown, step=0.1)
    ether.ask("ANA", "back")  # which has every page sent afresh, while the die is in the air
    assert len(ether.page("ANA")["situation"]["shared"]) == 3
    assert "outcome" not in ether.page("ANA")
    cabinet.wait_until(lambda: cabinet.events("showdown") and table.board.stage is None)
    cabinet.wait(0.2)
    report = ether.page("ANA")["outcome"]["reports"][1]
    assert report["gains"] and report["verdict"]["word"] in report["sentence"]
    assert report["sentence"] in cabinet.text


def test_folded_dice_stay_hidden_at_the_throw(open_cabinet):
    cabinet, ether = lobby(open_cabinet, "games: [hintaro]", names="ABC")
    cabinet.press("start")
    live, folder = cabinet.office.party.live, ether.await_turn()
    ether.answer(folder, "FOLD")
    while (key := ether.await_turn()) and not ether.page(key)["outcome"]:
        ether.answer(key)
    seat = "ABC".index(folder)
    thrown = next(each for each in live.revealed if each.view(None).throw)
    assert [viewer for viewer in (None, 0, 1, 2) if thrown.view(viewer).dice[seat]] == [seat]
    assert any(
        "dice stay hidden" in p["situation"].get("standing", "")
        for p in ether.sent[folder]
        if "situation" in p
    )


@pytest.mark.parametrize(
    ("game", "credits", "warned"),
    [
        ("hintaro", (9, 9, 4), True),
        ("hintaro", (10, 9, 4), False),
        ("rianza", (5, 5, 20), True),
        ("rianza", (5, 6, 20), False),
    ],
)
def test_all_in_is_warned_of_only_where_it_could_put_the_seat_out(game, credits, warned):
    setup = Setup(GAMES[game], GAMES[game].rules(), seat_table(3, 0))
    match = Match(setup, Random(1))
    while match.actor is None or setup.game.decision(match.view(match.actor)) != "wager":
        match.play(match.next_move() if match.actor is None else match.view(match.actor).moves[-1])
    betting = Betting.begin((0, 1, 2), credits, None)
    view = replace(match.view(0), actor=0, credits=credits, betting=betting)
    [all_in] = [a for a in narrator_for(setup, 0).ask(view).answers if "ALL-IN" in a.label]
    assert (bool(all_in.risk), bool(all_in.confirmation)) == (warned, warned)


def test_a_stream_is_pinged_however_much_news_there_is_for_other_phones(monkeypatch):
    monkeypatch.setattr("kiosk.net.phones.relay._PING_SECONDS", 0.05)
    state = dict.fromkeys(("code", "codes", "closed_codes", "door", "language"), "")
    relay, news = Relay(lambda message: None), {"state": state | {"phones": {"ANA": {}}}}

    async def second_event():
        relay.hear(news)
        stream = relay.stream("ANA", "en")
        await anext(stream)
        waiting = asyncio.ensure_future(anext(stream))
        for _ in range(200):
            relay.hear(news)
            await asyncio.wait([waiting], timeout=0.002)
        return waiting.result()

    with ThreadPoolExecutor(1) as thread:
        assert "ping" in thread.submit(asyncio.run, second_event()).result()


def test_a_snapshot_is_in_the_language_that_is_asked_for(open_cabinet):
    cabinet, ether = lobby(open_cabinet)
    cabinet.press("start")
    key = ether.await_turn()
    page = state_of(cabinet.office.party, lambda key: PSEUDO)["phones"][key]
    assert page["question"] == lengthened("PICK YOUR CLAIM")
    assert page["answers"][0]["does"] == lengthened("Sit the round out")
    assert words_in(PSEUDO)["page"]["join"] == lengthened("JOIN")


def test_the_page_and_the_routes_use_each_of_their_words_and_no_others():
    scripts = "".join(file.read_text("utf-8") for file in SOURCE.glob("page/*.js"))
    html = (SOURCE / "page/index.html").read_text("utf-8")
    used = {*re.findall(r"\bwords\.(\w+)", scripts), *re.findall(r">\$(\w+)<", html)}
    assert used == set(PAGE)
    routes = (SOURCE / "web.py").read_text("utf-8")
    assert set(re.findall(r'(?:HTTPException\(\d+, |refusals\[)"(.+?)"', routes)) == set(REFUSALS)
