from kiosk.synth.cues import Cue
from tests.cabinet.rig import full_disk
from tests.cabinet_rig import PAID


def test_a_coin_buys_one_game(open_cabinet):
    cabinet = open_cabinet(PAID)
    cabinet.insert_coin(50)
    assert (cabinet.screen, cabinet.plays) == ("attract", 1)
    cabinet.start_game("rianza")
    assert (cabinet.screen, cabinet.plays) == ("table", 0)


def test_attract_says_what_it_wants(open_cabinet):
    cabinet = open_cabinet(PAID)
    assert "INSERT COIN $0.50 = 1 PLAY" in cabinet.text
    cabinet.wait(3)
    assert "$1.00 = 3 PLAYS" in cabinet.text
    cabinet.press("coin")
    assert "$0.25 MORE FOR A PLAY" in cabinet.text
    cabinet.press("coin")
    assert "PRESS START 1 PLAY READY" in cabinet.text
    assert cabinet.ears.cues.count(Cue.COIN) == len(cabinet.events("coin")) == 2


def test_free_play_says_so_and_inhibits_the_acceptors(cabinet):
    assert "FREE PLAY PRESS START" in cabinet.text
    assert not cabinet.console.accepting


def test_the_coin_key_does_nothing_until_it_has_a_value(open_cabinet):
    cabinet = open_cabinet("pricing: {price: 50}")
    cabinet.key("5")
    assert cabinet.books.money_in == 0


def test_set_up_shows_what_is_due_and_keeps_the_choices(open_cabinet):
    cabinet = open_cabinet(PAID)
    cabinet.insert_coin(25)
    cabinet.press("start", "down", "left", "a", "start")
    assert cabinet.screen == "setup"
    assert "INSERT $0.25 MORE" in cabinet.text
    cabinet.insert_coin(25)
    assert cabinet.screen == "setup"
    cabinet.press("start")
    assert [seat.name for seat in cabinet.match.setup.seats] == [
        "YOU",
        "ID-10T",
        "4Q-2",
        "L3-37",
        "N0-P3",
    ]


def test_start_pressed_twice_in_one_frame_spends_one_play(open_cabinet):
    cabinet = open_cabinet(PAID)
    cabinet.insert_coin(100)
    cabinet.press("start")
    cabinet.send(cabinet.tap("start"), cabinet.tap("start"))
    assert (cabinet.screen, cabinet.plays) == ("table", 2)


def test_coins_are_taken_in_mid_game_and_never_become_credits(open_cabinet):
    cabinet = open_cabinet(PAID)
    cabinet.sit_at("rianza", "claim")
    credits = cabinet.view.credits
    cabinet.insert_coin(50)
    assert (cabinet.plays, cabinet.view.credits) == (1, credits)


def test_mashing_every_button_at_decio_buys_no_rematch(open_cabinet):
    cabinet = open_cabinet(PAID)
    cabinet.insert_coin(50)
    cabinet.sit_at("rianza", "decio-call")
    for button in ("a", "b", "start") * 4:
        cabinet.send(cabinet.tap(button))
    cabinet.wait(3)
    assert (cabinet.screen, cabinet.plays) == ("result", 1)
    assert [score.initials for score in cabinet.office.scores.top("rianza", today=True)] == ["YOU"]


def test_when_the_store_cannot_be_written_coins_are_off_and_the_screen_says_so(open_cabinet):
    cabinet = open_cabinet(PAID, stored=True)
    with full_disk():
        cabinet.insert_coin(50)
        assert "COINS ARE OFF" in cabinet.text
        assert (cabinet.plays, cabinet.console.accepting) == (0, False)
        assert Cue.COIN not in cabinet.ears.cues
    cabinet.wait(0.2)
    assert (cabinet.plays, cabinet.console.accepting) == (1, True)
    assert Cue.COIN in cabinet.ears.cues
