"""Friends on phones, at a cabinet with no window and no network."""

import threading
from random import Random

import pytest

from kiosk.cabinet.play.match import Match
from kiosk.games.hintaro import moves as hintaro
from kiosk.games.hintaro.dice import Face
from kiosk.games.rianza import moves as rianza
from kiosk.games.rianza.tiles import ALL_TILES
from kiosk.ui.paint.metrics import can_draw
from tests.cabinet_rig import PAID
from tests.phones.rig import FRIENDS, Ether, lobby


def seated(cabinet):
    return [seat.name for seat in cabinet.office.session.live.setup.seats]


def test_the_lobby_is_free_and_start_spends_one_play_for_the_whole_table(open_cabinet):
    cabinet, ether = lobby(open_cabinet, PAID)
    assert cabinet.events("lobby")[0]["url"] == f"{ether.origin}/{ether.state['code']}"
    assert all(words in cabinet.text for words in ("192.168.1.20:8045", "ANA", "no internet"))
    cabinet.press("start")
    assert cabinet.screen == "lobby"
    cabinet.insert_coin(100)
    cabinet.press("start")
    assert (cabinet.screen, cabinet.plays, seated(cabinet)[:2]) == ("table", 2, ["ANA", "BO"])


@pytest.mark.parametrize(
    ("name", "refusal"),
    [("", "letters"), ("NINELETTR", "letters"), ("<b>x</b>", "letters"), ("=1+1", "letters"),
     ("ana", "taken"), ("4q-2", "taken"), ("You", "taken"), ("SHIT", "Not that"),
     ("Jabba", "Not that")],
)  # fmt: skip
def test_a_name_is_a_few_polite_letters_of_ones_own(open_cabinet, name, refusal):
    _, ether = lobby(open_cabinet, "scores: {blocked_words: [jabba]}")
    assert refusal in ether.join(name, "new")
    assert ether.join(" zoë ", "new") is None
    assert ether.page("new")["name"] == "ZOË"


def test_a_name_may_be_of_any_latin_alphabet(open_cabinet):
    names = ("Søren", "Łukasz", "Harshit", "Nguyễn", "Çağrı")  # noqa: RUF001
    cabinet, _ = lobby(open_cabinet, names=names)
    assert all(name.upper() in cabinet.text for name in names)
    assert all(map(can_draw, "".join(names).upper()))


def test_a_portrait_that_was_just_taken_is_refused_and_not_swapped(open_cabinet):
    _, ether = lobby(open_cabinet)
    asked = {"code": ether.state["code"], "name": "CY", "portrait": ether.page("BO")["portrait"]}
    assert "just been taken" in ether.ask("CY", "join", **asked)
    assert list(ether.state["admission"]["portraits"]) == [f"p{n}" for n in range(3, 13)]


def test_five_fill_the_table_and_the_panel_can_free_a_seat(open_cabinet):
    cabinet, ether = lobby(open_cabinet, names="ABCDE")
    assert (ether.state["admission"]["state"], ether.join("F")) == ("full", "The table is full.")
    assert len({page["portrait"] for page in ether.state["phones"].values()}) == 5
    cabinet.press("a")
    assert (ether.join("F"), sorted(ether.state["phones"])) == (None, list("BCDEF"))
    assert ether.state["farewells"] == {"A": "Your seat was freed at the cabinet."}


def test_a_phone_answers_only_its_own_turn_and_only_once(open_cabinet):
    cabinet, ether = lobby(open_cabinet)
    cabinet.press("start")
    key = ether.await_turn()
    other, turn = ({"ANA", "BO"} - {key}).pop(), ether.page(key)["turn"]
    assert "answers" not in ether.page(other)
    assert ether.ask(other, "move", turn=turn, answer=0)
    assert ether.ask(key, "move", turn=turn, answer=999)
    assert ether.ask(key, "coin", value=100)
    assert [ether.ask(key, "move", turn=turn, answer=0) is None for _ in range(2)] == [True, False]
    assert len(cabinet.events("move")) == 1


@pytest.mark.parametrize("game", ["rianza", "hintaro"])
def test_phones_play_a_game_with_no_hand_over_and_stay_for_the_rematch(open_cabinet, game):
    config = f"games: [{game}]\nhintaro: {{starting_credits: 5}}\ncabinet: {{idle_seconds: 40}}"
    cabinet, ether = lobby(open_cabinet, config)
    cabinet.press("start")
    table, names = cabinet.console.screen, seated(cabinet)
    while key := ether.await_turn():
        assert (table.viewer, table.board.view.seat) == (None, None)
        assert f"{key}'S TURN" in cabinet.text or ether.page(key)["call"]
        assert ether.state["code"] in cabinet.text and "READ" not in cabinet.text
        assert ether.take_hint(key) is None
    assert ether.page("ANA")["state"] == "over"
    assert not {"handover", "countdown"} & {event["name"] for event in cabinet.events("screen")}
    cabinet.wait(8)
    cabinet.press("start")
    cabinet.press_a_until(lambda: cabinet.screen == "table")
    assert seated(cabinet) == names
    assert ether.await_turn()


def test_a_reaction_appears_on_the_big_screen(open_cabinet):
    cabinet, ether = lobby(open_cabinet)
    cabinet.press("start")
    ether.await_turn()
    ether.ask("ANA", "react", reaction=1)
    assert "Liar!" in cabinet.text
    cabinet.wait(3)
    assert "Liar!" not in cabinet.text


@pytest.fixture
def absent(open_cabinet):
    """A game in which the phone that was asked first has gone, and its countdown has run out."""
    cabinet, ether = lobby(open_cabinet)
    cabinet.press("start")
    key = ether.await_turn()
    number = cabinet.office.session.live.number
    ether.ask(key, "disconnected")
    cabinet.wait(10, 0.5)
    assert "A droid stands in after 1" in cabinet.text
    cabinet.wait_until(lambda: cabinet.office.session.live.number > number, 20, 0.25)
    return cabinet, ether, key


def test_a_droid_stands_in_until_the_phone_is_back(absent):
    _, ether, key = absent
    assert ether.page(key)["away"]
    ether.ask(key, "connected")
    while (asked := ether.await_turn()) != key:
        ether.answer(asked)
    assert not ether.page(key)["away"]


def test_a_phones_clock_is_short_while_it_is_gone_and_stops_in_a_pause(open_cabinet):
    cabinet, ether = lobby(open_cabinet)
    cabinet.press("start")
    key = ether.await_turn()
    assert ether.page(key)["seconds"] == 45
    ether.ask(key, "disconnected")
    cabinet.wait(10, 0.5)
    cabinet.press("menu")
    left = ether.page(key)["seconds"]
    cabinet.wait(30, 0.5)
    assert ether.page(key)["paused"]
    assert 9 <= left == ether.page(key)["seconds"] <= 12
    cabinet.press("b")
    ether.ask(key, "connected")
    cabinet.wait(1)
    assert ether.page(key)["seconds"] in (19, 20)


def test_phones_are_told_when_the_panel_gives_their_game_up(open_cabinet):
    cabinet, ether = lobby(open_cabinet)
    cabinet.press("start")
    ether.await_turn()
    cabinet.press("menu")
    cabinet.select("NEW GAME")
    cabinet.select("YES, GIVE IT UP")
    assert (cabinet.screen, ether.page("ANA")["state"]) == ("setup", "waiting")


def test_the_panel_can_take_an_absent_phones_seat(absent):
    cabinet, ether, key = absent
    cabinet.press("start", "down", "a")
    assert ether.page(key)["status"] == "The panel is playing for you"
    [other] = {"ANA", "BO"} - {key}
    while cabinet.screen == "table" and not cabinet.console.screen.prompt:
        cabinet.wait(0.25, 0.25)
        if "turn" in ether.page(other):
            ether.answer(other)
    assert key in cabinet.text


def test_an_absent_phones_seat_can_go_to_another_phone(absent):
    cabinet, ether, key = absent
    cabinet.press("start", "down", "down", "a")
    assert ether.state["admission"]["question"] == f"Play on as {key}?"
    assert ether.join("", "borrowed") is None
    assert (cabinet.screen, ether.page("borrowed")["name"]) == ("table", key)
    assert ether.ask(key, "connected") == "You have no seat at this table."
    assert ether.state["farewells"][key] == "Your seat has gone to another phone."


def test_a_restart_brings_each_phone_back_to_its_decision(open_cabinet):
    cabinet, ether = lobby(open_cabinet, stored=True)
    cabinet.press("start")
    key = ether.await_turn()
    before = ether.page(key)
    cabinet.office.close()
    ether = Ether(open_cabinet, FRIENDS, stored=True, wait=False)
    assert ether.await_turn() == key
    assert ether.page(key)["answers"] == before["answers"]


def rianza_opening(rivals):
    hands = (ALL_TILES[:7], rivals[:7], rivals[7:14])
    return [rianza.Deal(hands, 0), rianza.RollDice((4, 5))]


def hintaro_opening(rivals):
    return [hintaro.DrawLot(2), hintaro.RollDice(((Face.KULRO, Face.TUKAR), rivals, rivals))]


@pytest.mark.parametrize(
    ("game", "openings", "labels"),
    [
        (
            "rianza",
            [rianza_opening(ALL_TILES[7:]), rianza_opening(ALL_TILES[:6:-1])],
            ["CLAIM 2"] * 3 + ["CHECK"] * 3 + ["LET IT GO"] * 5,
        ),
        (
            "hintaro",
            [hintaro_opening((face, face)) for face in (Face.KULRO, Face.BLANK)],
            ["CHECK"] * 3 + ["KEEP"] * 2,
        ),
    ],
)
def test_no_byte_sent_to_a_phone_depends_on_another_seats_pieces(
    open_cabinet, monkeypatch, game, openings, labels
):
    monkeypatch.setattr("secrets.token_hex", lambda _: "turn")

    def sent(opening):
        cabinet, ether = lobby(open_cabinet, f"games: [{game}]", names="ABC")
        party = cabinet.office.party
        cabinet.console.play(Match(party.table(party.lobby), Random(1), {None: opening}))
        ether.sent.clear()
        for label in labels:
            key = ether.await_turn()
            ether.ask(key, "hint", turn="turn")
            assert ether.answer(key, label) is None
        return ether.sent

    one, other = map(sent, openings)
    assert one["A"] == other["A"]
    assert one["B"] != other["B"]


def test_a_refused_request_makes_no_page_afresh(open_cabinet):
    ether = Ether(open_cabinet, FRIENDS)
    ether.cabinet.press("start", "start")
    ether.join("ANA")
    pages = len(ether.sent["ANA"])
    assert ether.ask("ANA", "move", turn="gone", answer=0)
    assert len(ether.sent["ANA"]) == pages


def test_the_big_screen_stays_as_it_is_until_a_phones_move_is_stored(open_cabinet):
    ether = Ether(open_cabinet, FRIENDS)
    cabinet = ether.cabinet
    cabinet.press("start", "start")
    ether.join("ANA")
    ether.join("BO")
    cabinet.press("start")
    key = ether.await_turn()
    cabinet.wait(0.5)
    asking, disk = cabinet.text, threading.Event()
    cabinet.office.session._thinker.submit(disk.wait, 10)
    asked = {"act": "move", "turn": ether.page(key)["turn"], "answer": 0}
    assert cabinet.office.party.handle(key, asked) is None
    cabinet.console.tick(0)
    storing = cabinet.text
    disk.set()
    cabinet.wait(0.05)
    assert storing == asking != cabinet.text
