"""Cards, as a guest meets them at the panel and on a phone."""

import pytest

from kiosk.cabinet.regulars.card import Outing
from kiosk.games.badges import Badge
from kiosk.ui.screens.next_screen import after_game
from kiosk.ui.shell.gallery_endings import single_result
from tests.cabinet.test_cards import games_on, make
from tests.cabinet_rig import LOCKED
from tests.phones.rig import lobby

DUEL = "table: {mode: single, opponents: 1}\n"
TOKEN = "a-token-that-is-long-enough"


def spell(cabinet, name):
    for letter in name:
        cabinet.click(letter)
    cabinet.press("c")


def win(cabinet):
    result = single_result(cabinet.console, "rianza", 1, 3, won=True)
    outing = Outing("rianza", 9000, badges=frozenset([Badge.COMEBACK]))
    result.standings.unclaimed[0] = (outing,)
    cabinet.console.show(after_game(cabinet.console, result))
    cabinet.wait(0.6)


def test_a_card_takes_the_place_of_initials_and_sits_down_to_the_rematch(cabinet):
    win(cabinet)
    cabinet.press("start", "c")
    spell(cabinet, "KAI")
    cabinet.press("right", "a", *["up", "up", "left", "down"] * 2)
    cabinet.wait(1)
    assert "A NEW BADGE!" in cabinet.text and "COMEBACK" in cabinet.text
    cabinet.press("a")
    assert cabinet.screen == "placing" and "KAI" in cabinet.text
    cabinet.press("a")
    (card,) = cabinet.office.cards.recent(9)
    assert (card.portrait, card.secret, card.bests) == ("p2", "UULD", {"rianza": 9000})
    assert (cabinet.match.setup.seats[0].card, cabinet.match.setup.lone_player) == (card.id, 0)
    cabinet.console.home()
    cabinet.wait(0.1)
    assert "TO BEAT TONIGHT KAI" in cabinet.text


@pytest.mark.parametrize("first", [(), ("b",)])
def test_pressing_a_again_and_again_makes_no_card(cabinet, first):
    win(cabinet)
    cabinet.press(*first)
    cabinet.press_a_until(lambda: cabinet.screen == "attract", limit=20)
    assert len(cabinet.office.cards) == 0


def test_a_rude_name_is_turned_away(open_cabinet):
    cabinet = open_cabinet("scores: {blocked_words: [kai]}")
    win(cabinet)
    cabinet.press("b")
    spell(cabinet, "KAI")
    assert (cabinet.screen, "Not that name" in cabinet.text) == ("name", True)


def test_a_regular_is_seated_in_three_presses_greeted_and_honoured(open_cabinet):
    cabinet = open_cabinet(DUEL)
    card = make(cabinet.office)
    cabinet.press("start", "up", "up", "right", "start")
    cabinet.press_a_until(lambda: cabinet.screen != "table")
    assert "KAI" in cabinet.events("say")[0]["line"]
    cabinet.press_a_until(lambda: cabinet.screen == "attract")
    card = cabinet.office.cards.get(card.id)
    assert games_on(card) == 1 and cabinet.office.players.at(0) is None
    shown = [event["name"] for event in cabinet.events("screen")]
    assert shown.count("honours") == 1 + bool(card.badges) and "initials" not in shown


def test_a_secret_guards_the_seat_and_the_erasing(open_cabinet):
    cabinet = open_cabinet(LOCKED + DUEL)
    make(cabinet.office, secret="UDLR")
    cabinet.press("start", "up", "right", "start", *["up"] * 4)
    assert (cabinet.screen, "not the secret" in cabinet.text) == ("secret", True)
    cabinet.press("b", "a", "right", "right", "a", "c")
    assert cabinet.screen == "secret"
    cabinet.press("up", "down", "left", "right")
    cabinet.select("ERASE")
    cabinet.press("down", "a", "a", "start")
    assert (len(cabinet.office.cards), cabinet.match.setup.seats[0].name) == (0, "YOU")


def test_the_owner_finds_and_erases_any_card(cabinet):
    for name in ("KAI", *(f"BO{n}" for n in range(12))):
        make(cabinet.office, name, "UDLR")
    cabinet.press("service")
    cabinet.select("Erase a card")
    cabinet.press("a")
    spell(cabinet, "K")
    cabinet.select("KAI")
    cabinet.press("down", "a")
    assert (cabinet.office.cards.named("KAI"), len(cabinet.office.cards)) == (None, 12)


def test_a_friend_at_the_panel_has_a_name_and_a_face(open_cabinet):
    cabinet = open_cabinet("table: {mode: friends, opponents: 1}")
    cabinet.press("start", "down", "c", "right", "a")
    spell(cabinet, "BO")
    cabinet.press("down", "a", "start")
    setup = cabinet.office.session.live.setup
    assert ([seat.name for seat in setup.seats], setup.faces) == (["P1", "BO"], ("p1", "p6"))


def test_a_phone_makes_a_card_and_only_that_phone_is_remembered(open_cabinet):
    cabinet, ether = lobby(open_cabinet)
    assert ether.ask("ANA", "card", token=TOKEN) == "A card is made after a game."
    cabinet.press("start")
    ether.play_out()
    assert ether.page("ANA")["card"]["button"] == "MAKE A CARD"
    assert ether.ask("ANA", "card", token=TOKEN, secret="UDLR") is None
    assert ether.page("ANA")["state"] == "over" and "button" not in ether.page("ANA")["card"]
    card = cabinet.office.cards.named("ANA")
    for token, seated in ((TOKEN, card.id), ("another", None)):
        cabinet.console.home()
        cabinet.press("start", "start")
        ether.ask(token, "join", code=ether.state["code"], name="Ana", token=token)
        assert cabinet.office.party.chairs[0].seat.card == seated
    assert ether.ask("another", "card", token=TOKEN[::-1]) == "That is not the secret."
    assert ether.ask("another", "card", token=TOKEN[::-1], secret="UDLR") is None
    assert cabinet.office.party.chairs[0].seat.card == card.id
