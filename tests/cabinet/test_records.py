import sqlite3
from contextlib import closing

import pytest

from kiosk.cabinet.money.ledger import Reason
from kiosk.cabinet.play.records import StoredGame
from tests.cabinet.rig import full_disk

BUG = Reason.GAME_FAILED
SETUP = {"seats": ["YOU", "4Q-2"], "rules": {"wagering": True}}


@pytest.fixture
def games(rig):
    """A paid game, one move in."""
    games = rig.start().games
    rig.pay(50)
    assert games.begin("rianza", 3, SETUP).result()
    assert games.append('"deal"').result()
    return games


def test_no_play_no_game(rig):
    games = rig.start().games
    rig.pay(25)
    assert not games.begin("rianza", 1, {}).result()
    assert (rig.audit.total.games_started, rig.audit.change) == (0, 25)
    assert rig.start().games.left_game is None


def test_one_play_cannot_start_two_games(rig):
    games = rig.start().games
    rig.pay(50)
    tries = [games.begin("rianza", 1, {}) for _ in range(2)]
    assert [each.result() for each in tries] == [True, False]


def test_a_game_outlasts_a_power_cut_and_is_not_charged_again(rig, games):
    games.append('"roll"')
    rig.cut_power()
    stored = StoredGame("rianza", 3, SETUP, ('"deal"', '"roll"'), paid=True)
    assert rig.start().games.left_game == stored
    rig.office.games.append('"claim"')
    assert rig.start().games.left_game.moves == ('"deal"', '"roll"', '"claim"')
    assert (rig.office.till.plays, rig.audit.total.plays_spent) == (0, 1)


def test_crashes_are_counted_until_the_game_moves_on(rig, games):
    games.note_crash()
    assert rig.start().games.crashes == 1
    rig.office.games.append('"roll"')
    assert rig.start().games.crashes == 0


@pytest.mark.parametrize(
    ("end", "plays"),
    [(lambda g: g.finish("YOU"), 0), (lambda g: g.abandon(), 0), (lambda g: g.refund(BUG), 1)],
)
def test_a_closed_game_stays_closed(rig, games, end, plays):
    end(games)
    games.refund(BUG)
    assert (rig.start().games.left_game, rig.office.till.plays) == (None, plays)


def test_a_free_game_refunds_no_play(rig):
    games = rig.start("").games
    games.begin("rianza", 1, {})
    games.refund(BUG)
    assert (rig.audit.total.games_failed, rig.audit.plays_available) == (1, 0)


def test_a_refunded_record_is_kept_while_ordinary_ones_give_way(rig, games):
    games.refund(BUG, "no longer replays")
    games = rig.start("pricing: {free_play: true}").games
    for _ in range(30):
        games.begin("hintaro", 1, {})
        games.append('"ante"')
        games.finish("YOU")
    rig.stop()
    with closing(sqlite3.connect(rig.store)) as db:
        kept = db.execute(
            "SELECT note, move FROM moves LEFT JOIN records ON record = id"
        ).fetchall()
    assert kept == [("no longer replays", '"deal"')] + [("YOU", '"ante"')] * 20


def test_play_goes_on_through_a_full_disk_and_no_move_is_lost(rig, games):
    with full_disk():
        assert [games.append(move).result() for move in "12"] == [False, False]
    games.append("3")
    assert rig.start().games.left_game.moves == ('"deal"', "1", "2", "3")


def test_a_play_that_cannot_be_spent_now_is_not_spent_later(rig):
    office = rig.start()
    rig.pay(50)
    with full_disk():
        assert not office.games.begin("rianza", 1, {}).result()
        assert not office.till.writable
    office.settle()
    assert (office.till.writable, office.till.plays, rig.audit.total.games_started) == (True, 1, 0)


def test_a_free_game_starts_on_a_full_disk(rig):
    games = rig.start("").games
    with full_disk():
        assert games.begin("rianza", 1, {}).result()
        games.append("1")
    assert rig.start().games.left_game.moves == ("1",)


def test_a_bug_in_one_write_does_not_stop_the_next(rig, games):
    assert not games.append(object()).result()
    assert games.append("2").result()
    assert list(rig.state_dir.glob("*damaged*")) == []
