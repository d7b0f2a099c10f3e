"""A party lasts the evening: guests come, go and wander off, and the games change."""

import pytest

from kiosk.ui.screens.phones.lobby import LobbyScreen
from tests.cabinet_rig import PAID
from tests.phones.rig import FRIENDS, Ether, lobby

SHORT = "rianza: {hand_size: 5}\nhintaro: {starting_credits: 5, ante: 2}\n"


def humans(cabinet):
    return [seat.name for seat in cabinet.office.session.live.setup.seats if seat.human]


def rematch(cabinet):
    cabinet.press("start")
    cabinet.press_a_until(lambda: cabinet.screen in ("table", "lobby"))


@pytest.fixture
def game(open_cabinet):
    """Two phones and a droid, at the first phone's turn."""
    cabinet, ether = lobby(open_cabinet, SHORT, stored=True)
    cabinet.press("start")
    return cabinet, ether, ether.await_turn()


def test_a_latecomer_queues_and_a_leaver_is_gone_at_the_rematch(game):
    cabinet, ether, _ = game
    assert (ether.join("CY"), ether.page("CY")["state"]) == (None, "queued")
    assert ether.ask("CY", "react", reaction=0) == "You are not in this game."
    assert ether.ask("BO", "leave") is None
    assert ether.state["farewells"] == {"BO": "You have left the table. Thanks for playing!"}
    ether.play_out()
    rematch(cabinet)
    assert (humans(cabinet), ether.page("CY")["state"]) == (["ANA", "CY"], "playing")


def test_a_sixth_guest_stays_in_the_queue_if_a_leaver_comes_back(open_cabinet):
    cabinet, ether = lobby(open_cabinet, names="ABCDE")
    cabinet.press("start")
    ether.ask("A", "leave")
    assert (ether.join("F"), ether.join("A", "again")) == (None, None)
    party = cabinet.office.party
    party.answer_claim("again", granted=True)
    assert [seat.name for seat in party.table(party.plan).seats] == list("ABCDE")
    cabinet.console.show(LobbyScreen(cabinet.console, party.plan))
    assert (len(party.chairs), [chair.key for chair in party.guests.queue]) == (5, ["F"])


def test_a_rematch_opens_the_lobby_unpaid_if_someone_is_missing(open_cabinet):
    cabinet, ether = lobby(open_cabinet, SHORT + PAID)
    cabinet.insert_coin(100)
    cabinet.press("start")
    ether.play_out()
    ether.ask("BO", "disconnected")
    cabinet.wait(21, 1)
    rematch(cabinet)
    assert (cabinet.screen, cabinet.plays, "No signal" in cabinet.text) == ("lobby", 2, True)
    cabinet.wait(21, 1)
    cabinet.press("start")
    assert (humans(cabinet), cabinet.plays) == (["ANA"], 1)


def test_changing_the_table_keeps_every_seat_and_the_code(game):
    cabinet, ether, _ = game
    code = ether.state["code"]
    ether.play_out()
    assert cabinet.says("b") == "CHANGE THE TABLE"
    cabinet.press("b")
    cabinet.press_a_until(lambda: cabinet.screen == "setup")
    assert ether.page("ANA")["state"] == "waiting"
    cabinet.press("start", "start")
    assert (humans(cabinet), ether.page("BO")["game"]) == (["ANA", "BO"], "hintaro")
    assert ether.state["code"] == code


def test_pressing_a_ends_the_party_by_a_row_that_says_so(game):
    cabinet, ether, _ = game
    ether.play_out()
    cabinet.press_a_until(lambda: cabinet.screen == "change_table")
    cabinet.wait(0.4)
    assert cabinet.console.screen.row.label == "END THE PARTY"
    cabinet.press("a")
    assert (cabinet.screen, ether.state["code"], ether.state["phones"]) == ("attract", "", {})
    assert ether.state["farewells"]["ANA"] == "The party is over. Thanks for playing!"


def test_the_recap_shows_each_friends_own_portrait(open_cabinet, monkeypatch):
    cabinet, ether = lobby(open_cabinet, SHORT, names=())
    for name, portrait in (("ANA", "p4"), ("BO", "p1")):
        ether.ask(name, "join", code=ether.state["code"], name=name, portrait=portrait)
        ether.ask(name, "connected")
    cabinet.press("start")
    ether.play_out()
    drawn = []
    monkeypatch.setattr("kiosk.ui.rianza.recap.portrait", lambda _, face, *at: drawn.append(face))
    cabinet.press("c", "a", "c")
    assert cabinet.screen == "recap"
    assert drawn[:2] == ["p4", "p1"]


@pytest.mark.parametrize("played", [False, True])
def test_a_restart_between_games_keeps_the_party(open_cabinet, played):
    cabinet, ether = lobby(open_cabinet, SHORT, stored=True)
    if played:
        cabinet.press("start")
        ether.play_out()
    cabinet.console.close()
    cabinet.office.close()
    again = Ether(open_cabinet, FRIENDS + SHORT, stored=True)
    assert (again.cabinet.screen, again.state["code"]) == ("lobby", ether.state["code"])
    assert [page["state"] for page in again.state["phones"].values()] == ["lobby"] * 2


def test_phones_are_told_when_the_cabinet_plays_without_them(open_cabinet):
    cabinet, ether = lobby(open_cabinet)
    cabinet.press("b")
    assert ether.page("ANA")["state"] == "waiting"
    cabinet.press("left", "left", "start")
    assert (cabinet.screen, ether.state["phones"]) == ("table", {})
    assert "without phones" in ether.state["farewells"]["ANA"]


def test_going_back_spoils_no_code_that_a_guest_is_typing(open_cabinet):
    cabinet, ether = lobby(open_cabinet, names=())
    typed = ether.state["code"]
    cabinet.press("b", "start")
    assert ether.ask("ANA", "join", code=typed, name="ANA") is None
    shown = ether.state["code"]
    cabinet.press("b", "start")
    assert ether.state["code"] == shown


def test_a_closed_page_frees_its_name_and_seat_in_the_lobby(open_cabinet):
    cabinet, ether = lobby(open_cabinet)
    ether.ask("ANA", "disconnected")
    cabinet.wait(18, 1)
    assert "try again in 20 s" in ether.join("ANA", "again")
    cabinet.wait(2, 1)
    assert ether.join("ANA", "again") is None
    assert "Your page was closed" in ether.state["farewells"]["ANA"]


def test_an_open_page_is_away_until_it_is_tapped(game):
    cabinet, ether, key = game
    cabinet.wait(46, 1)
    for act in ("disconnected", "connected"):
        ether.ask(key, act)
    assert ether.page(key)["away"]
    ether.ask(key, "back")
    assert not ether.page(key)["away"]


def test_a_guest_behind_silent_phones_is_asked_before_the_game_is_called_idle(open_cabinet):
    cabinet, ether = lobby(open_cabinet, names="ABCDE")
    cabinet.press("start")
    party = cabinet.office.party
    cabinet.wait_until(lambda: len(party.away) == 4 and party.turn, step=1)
    assert "countdown" not in {event["name"] for event in cabinet.events("screen")}
    assert cabinet.console.real_time > 180 and ether.await_turn()


def test_a_game_that_every_phone_has_left_is_called_idle(open_cabinet):
    cabinet, _ = lobby(open_cabinet, "rianza: {hand_size: 12}\ncabinet: {idle_seconds: 15}")
    cabinet.press("start")
    cabinet.wait_until(lambda: cabinet.screen != "table", step=1)
    assert cabinet.screen == "countdown"


def test_a_stand_ins_moves_are_stored_and_its_score_is_not_listed(open_cabinet):
    config = SHORT + "cabinet: {idle_seconds: 0}"
    cabinet, ether = lobby(open_cabinet, config, names=["ANA"], stored=True)
    cabinet.press("start")
    cabinet.wait_until(lambda: cabinet.office.party.live.stand_ins, step=1)
    made = cabinet.office.party.live.stand_ins
    cabinet.office.close()
    ether = Ether(open_cabinet, FRIENDS + config, stored=True)
    office = ether.cabinet.office
    assert office.party.live.stand_ins == made
    office.scores.qualifies = lambda *score: True
    ether.cabinet.wait_until(lambda: ether.cabinet.screen == "result", step=1)
    assert office.session.result.standings.listed == {}
    assert office.session.result.reviews[0].accuracy is None
    assert "not listed" in ether.page("ANA")["unlisted"]


def test_either_of_two_absent_guests_can_be_reached_and_a_seat_can_go_back(open_cabinet):
    cabinet, ether = lobby(open_cabinet, names=("ANA", "BO", "CY"))
    cabinet.press("start")
    for name in ("ANA", "BO"):
        ether.ask(name, "disconnected")
    for row, lent in (("PLAY IT FROM THE PANEL", True), ("GIVE IT BACK", False)):
        cabinet.press("start")
        cabinet.select("BO")
        cabinet.select(row)
        assert (ether.page("ANA")["lent"], ether.page("BO")["lent"]) == (False, lent)
    cabinet.office.party.lend(1, to_panel=True)
    ether.ask("BO", "back")
    assert not ether.page("BO")["lent"]


@pytest.mark.parametrize("granted", [False, True])
def test_a_guest_whose_scanner_closed_gets_their_seat_back_only_if_the_table_says(game, granted):
    cabinet, ether, key = game
    assert "taken" in ether.join(key, "new")
    ether.ask(key, "disconnected")
    assert ether.join(key, "new") is None
    assert ether.page("new")["state"] == "asking" and "situation" not in ether.page("new")
    assert f"says that it is {key}" in cabinet.text
    cabinet.press("start", *["down"] * granted, "a")
    assert ("new" in ether.state["phones"], key in ether.state["phones"]) == (granted, not granted)
    assert ether.await_turn() == ("new" if granted else key)
