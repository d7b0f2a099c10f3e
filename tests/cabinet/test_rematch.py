"""The one rematch that a play covers, when a lone guest soon loses."""

import sqlite3
from contextlib import closing

import pytest

from kiosk.cabinet.play.rematch import SOON, Rematch
from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.games.registry import GAMES
from tests.cabinet.client import Client

HINTARO = GAMES["hintaro"]
ALONE = Setup(HINTARO, HINTARO.rules(starting_credits=5), seat_table(1, 1))


@pytest.fixture
def loser(rig):
    player = Client(rig)
    rig.pay(50)
    assert player.buy(player.session.begin(ALONE))
    player.play_out(well=False)
    return player


def test_only_a_lone_guest_who_soon_loses_earns_one():
    friends = Setup(HINTARO, ALONE.rules, seat_table(2, 1))
    games = ((ALONE, 1, SOON), (ALONE, 1, SOON + 1), (ALONE, 0, 10), (friends, 2, 10))
    assert [bool(Rematch.earned(*game)) for game in games] == [True, False, False, False]


def test_it_costs_nothing_comes_once_and_leaves_the_books_at_one_play(rig, loser):
    assert loser.buy(loser.session.take_rematch())
    loser.play_out(well=False)
    assert not loser.buy(loser.session.take_rematch())
    total = rig.audit.total
    assert (total.plays_spent, total.plays_free, total.games_finished) == (1, 0, 2)
    assert not rig.start().session.interrupted


def test_a_power_cut_neither_loses_it_nor_gives_another(loser):
    player = loser.after_power_cut()
    assert player.live.setup == ALONE
    player = player.after_power_cut()
    player.play_out(well=False)
    assert player.session.rematch is None


def test_time_played_before_a_power_cut_counts(rig):
    player = Client(rig)
    rig.pay(50)
    player.buy(player.session.begin(ALONE))
    player.watch()
    rig.cut_power()
    with closing(sqlite3.connect(rig.store)) as db, db:
        db.execute("UPDATE records SET seconds = ?", [SOON + 1])
    player = Client(rig)
    assert player.session.resume()
    player.play_out(well=False)
    assert player.session.rematch is None


def test_walking_away_gives_it_up(rig, loser):
    loser.session.abandon()
    loser.office.settle()
    assert not rig.start().session.interrupted


def test_a_rematch_that_we_cannot_play_gives_the_play_back(rig, loser):
    loser.session.take_rematch()
    loser.session.refund()
    loser.office.settle()
    assert rig.start().till.plays == 1
