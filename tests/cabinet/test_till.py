import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest

from kiosk.cabinet.config.settings import Layer
from kiosk.cabinet.money.ledger import Reason
from kiosk.cabinet.office import Office
from kiosk.hw.events import Tally
from tests.cabinet.rig import BOARD, DAY, full_disk


def test_part_payment_is_shown_and_kept(rig):
    rig.start()
    rig.pay(25)
    assert rig.office.till.take_coins() == [25]
    assert rig.office.till.take_coins() == []
    rig.cut_power()
    till = rig.start().till
    assert (till.plays, till.change, till.due, till.take_coins()) == (0, 25, 25, [])


def test_a_tally_is_in_the_file_when_record_returns(rig):
    assert rig.start().till.record(Tally(BOARD, (25, 25), 42))
    with closing(sqlite3.connect(rig.store)) as db:
        assert db.execute("SELECT money, position FROM cabinet, devices").fetchall() == [(50, 42)]
    till = rig.start().till
    assert (till.position(BOARD), till.position("a stranger"), till.plays) == (42, None, 1)


def test_devices_may_record_at_the_same_time(rig):
    till = rig.start().till
    with ThreadPoolExecutor(4) as devices:
        assert all(devices.map(lambda n: till.record(Tally(f"d{n % 4}", (25,), n)), range(40)))
    assert (till.plays, len(till.take_coins()), rig.audit.total.money_in) == (30, 40, 1000)


def test_starting_a_game_ends_the_chance_of_a_bundle(rig):
    office = rig.start()
    rig.pay(50, 25)
    assert office.games.begin("rianza", 1, {}).result()
    rig.pay(25)
    assert (office.till.plays, office.till.change) == (1, 0)


@pytest.mark.parametrize(("price", "plays", "change"), [(200, 3, 25), (10, 5, 5)])
@pytest.mark.parametrize("by_file", [True, False])
def test_a_new_price_banks_what_the_old_one_bought(rig, price, plays, change, by_file):
    rig.start()
    rig.pay(100, 25)
    if by_file:
        rig.start(f"pricing: {{price: {price}}}")
    else:
        rig.office.settings.set("pricing.price", price, Layer.OPERATOR)
    assert (rig.office.till.plays, rig.office.till.change) == (plays, change)
    assert (rig.audit.plays_available, rig.audit.total.plays_bought) == (plays, plays)


def test_a_restart_at_the_same_price_keeps_the_chance_of_a_bundle(rig):
    rig.start()
    rig.pay(50)
    rig.start()
    rig.pay(50)
    assert rig.office.till.plays == 3


def test_free_play_refuses_coins_but_keeps_any_that_get_in(rig):
    office = rig.start("")
    assert (office.till.free_play, office.till.accepting, office.till.due) == (True, False, 0)
    rig.pay(50)
    assert office.games.begin("rianza", 1, {}).result()
    office.settings.set("pricing.free_play", False, Layer.OPERATOR)
    assert (office.till.accepting, office.till.plays) == (True, 1)


def test_service_plays_are_counted_apart_from_money(rig):
    rig.start().till.grant_service_play()
    total = rig.audit.total
    assert (rig.office.till.plays, total.service_plays) == (1, 1)
    assert (total.money_in, total.plays_bought) == (0, 0)


def test_the_coin_test_enters_no_takings(rig):
    till = rig.start("").till
    till.testing = True
    assert till.accepting
    till.record(Tally(BOARD, (100,), 4))
    assert (till.take_coins(), till.plays, till.change) == ([100], 0, 0)
    assert (rig.audit.total.money_in, rig.audit.total.money_tested) == (0, 100)
    assert rig.start().till.position(BOARD) == 4


def test_a_coin_that_cannot_be_stored_is_an_error_which_reaches_the_terminal(rig, caplog):
    till = rig.start().till
    with full_disk():
        till.record(Tally("dg600f:COM3", (125,)))
        rig.office.settle()
    [said] = [r.getMessage() for r in caplog.records if r.levelname == "ERROR"]
    assert "125 ($1.25) from 'dg600f:COM3' could not be stored" in said


def test_a_coin_taken_on_a_full_disk_is_credited_once_there_is_room(rig):
    till = rig.start().till
    with full_disk():
        assert not till.record(Tally(BOARD, (25,), 1))
        assert not till.record(Tally(BOARD, (100,), 5))
        rig.office.settle()
        assert (till.writable, till.accepting, till.position(BOARD)) == (False, False, 5)
        assert (till.take_coins(), till.plays, rig.audit.total.money_in) == ([], 0, 0)
        assert "cannot be written" in rig.office.faults.recent()[0].fault.cause
    give_up = time.monotonic() + 30
    while not till.accepting and time.monotonic() < give_up:  # nothing prompts the retry
        time.sleep(0.01)
    assert (till.take_coins(), till.plays, till.change) == ([25, 100], 3, 25)
    assert (rig.start().till.position(BOARD), rig.audit.total.money_in) == (5, 125)


@pytest.mark.parametrize("first_run", [True, False])
def test_a_kiosk_starts_on_a_full_disk_with_coins_off(rig, first_run):
    if not first_run:
        rig.start().close()
    with full_disk():
        till = rig.start().till
        assert (till.accepting, till.due) == (False, 50)
    rig.pay(50)
    assert (till.accepting, rig.start().till.plays, rig.office.faults.notice) == (True, 1, None)


def test_a_store_that_another_program_holds_is_waited_for(rig, monkeypatch):
    monkeypatch.setattr("kiosk.cabinet.store.disk._WRITE_PATIENCE", 0)
    till = rig.start().till
    with closing(sqlite3.connect(rig.store)) as browser:
        browser.execute("BEGIN EXCLUSIVE")
        rig.pay(50)
        assert (till.writable, till.plays) == (False, 0)
    rig.office.settle()
    assert (till.plays, list(rig.state_dir.glob("*damaged*"))) == (1, [])


def test_a_late_coin_does_not_hang_its_device(rig):
    till = rig.start().till
    rig.stop()
    assert not till.record(Tally(BOARD, (25,), 1))


def test_the_audit_adds_up_by_day_device_and_game(rig):
    office = rig.start()
    rig.pay(50)
    office.games.begin("rianza", 1, {})
    rig.now += DAY
    office.till.record(Tally(BOARD, (25,) * 4, 4))
    office.games.begin("hintaro", 1, {})
    office.games.finish("4Q-2")
    audit = rig.audit
    assert {day: f.money_in for day, f in audit.by_day.items()} == {
        "2030-05-04": 50,
        "2030-05-05": 100,
    }
    assert {name: f.coins for name, f in audit.by_device.items()} == {"keyboard": 1, BOARD: 4}
    assert {name: f.games_finished for name, f in audit.by_game.items()} == {
        "hintaro": 1,
        "rianza": 0,
    }
    assert (audit.total.money_in, audit.today.plays_bought, audit.plays_available) == (150, 3, 2)


def test_the_books_balance_whatever_happens(rig):
    random, paid = Random(1), []
    with Office.scratch(rig.file) as office:
        actions = [
            lambda: (paid.append(random.choice([5, 25, 100])), office.till.insert(paid[-1])),
            lambda: office.games.begin("rianza", 1, {}),
            lambda: office.games.begin("hintaro", 1, {}),
            lambda: office.games.refund(Reason.GAME_FAILED),
            lambda: office.games.finish("YOU"),
            lambda: office.settings.set("pricing.price", random.randint(1, 150), Layer.OPERATOR),
            lambda: office.settings.set("pricing.free_play", random.random() < 0.3, Layer.OPERATOR),
            office.till.grant_service_play,
            lambda: office.till.take_play_away(Reason.MISTAKE),
        ]
        for _ in range(400):
            random.choice(actions)()
        office.games.abandon()
        audit = office.audit().result()
    total = audit.total
    assert total.money_in == sum(paid)
    gained = total.plays_bought + total.service_plays + total.plays_refunded
    assert (
        gained - total.plays_spent - total.plays_removed
        == audit.plays_available
        == office.till.plays
    )
    assert total.games_started == total.games_finished + total.games_abandoned + total.games_failed
