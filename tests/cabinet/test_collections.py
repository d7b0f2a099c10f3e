import shutil
from pathlib import Path
from random import Random

from kiosk.cabinet.business_day import Moment
from kiosk.cabinet.money.audit import read_audit
from kiosk.cabinet.office import Office
from kiosk.cabinet.store import schema
from kiosk.hw.events import Tally
from kiosk.hw.tender import MoneyKind
from tests.cabinet.rig import BOARD, DAY, full_disk

VERSION_1 = Path(__file__).parents[1] / "fixtures/store-v1.db"


def test_the_box_should_hold_the_coins_and_notes_but_no_card_money(rig):
    till = rig.start().till
    till.record(Tally("cctalk", (25, 100, 25), itemised=True))
    till.record(Tally(BOARD, (25, 25)))
    till.record(Tally(f"{BOARD}/2", (100,) * 5, kind=MoneyKind.NOTE))
    till.record(Tally(f"{BOARD}/3", (50,) * 4, kind=MoneyKind.CARD))
    period, total = rig.audit.open_period, rig.audit.total
    assert (period.by_coin, period.other_coins, period.notes) == ({25: 2, 100: 1}, 50, 500)
    assert (period.expected, total.money_in, total.coins) == (700, 900, 5)
    assert total.money_by_kind == {"coin": 200, "note": 500, "card": 200}


def test_collecting_closes_a_period_and_resets_nothing(rig):
    till, first = rig.start().till, rig.now
    rig.pay(100, 25)
    till.grant_service_play()
    till.collect(100)
    rig.now += 7 * DAY
    rig.pay(25)
    till.collect(None)
    rig.cut_power()
    till = rig.start().till
    one, two = rig.audit.periods
    assert (one.opened_at, one.closed_at, two.opened_at, two.closed_at) == (
        None,
        first,
        first,
        rig.now,
    )
    assert (one.expected, one.difference, two.expected, two.difference) == (125, -25, 25, None)
    assert [(p.figures.plays_bought, p.figures.service_plays) for p in (one, two)] == [
        (3, 1),
        (1, 0),
    ]
    assert (rig.audit.open_period.expected, rig.audit.total.money_in, till.plays) == (0, 150, 5)


def test_test_coins_and_unlisted_coins_are_in_the_box_but_not_in_the_takings(rig):
    till = rig.start().till
    till.record(Tally("dg600f", itemised=True, unlisted=2))
    till.testing = True
    till.record(Tally("dg600f", (100,), itemised=True))
    till.record(Tally("reader", (200,), kind=MoneyKind.CARD))
    period = rig.audit.open_period
    assert (period.by_coin, period.expected, period.figures.money_in) == ({100: 1}, 100, 0)
    assert period.figures.coins_unlisted == rig.audit.by_device["dg600f"].coins_unlisted == 2


def test_a_collection_on_a_full_disk_keeps_its_place_among_the_coins(rig):
    till = rig.start().till
    with full_disk():
        till.record(Tally("dg600f", (25,)))
        assert not till.collect(25).result()
        till.record(Tally("dg600f", (100,)))
    rig.office.settle()
    assert (rig.audit.periods[0].expected, rig.audit.open_period.expected) == (25, 100)


def test_a_restore_does_not_open_a_collected_period_again(rig):
    rig.start()
    rig.pay(50)
    rig.now += 10
    rig.office.till.collect(50)
    rig.cut_power()
    rig.store.write_bytes(b"rubbish")
    rig.start()
    assert [period.counted for period in rig.audit.periods] == [50]


def test_the_first_releases_books_are_coin_money_in_the_first_period(rig):
    rig.state_dir.mkdir()
    shutil.copy(VERSION_1, rig.store)
    rig.start()
    total = rig.audit.total
    assert total.money_by_kind == {"coin": 125, "note": 0, "card": 0}
    assert rig.audit.open_period.expected == 125 + total.money_tested + total.money_recovered


def test_games_from_before_lengths_were_kept_do_not_shorten_the_mean():
    db = schema.blank(2)
    days = [("2030-01-01", 50, 0), ("2030-01-02", 2, 600)]
    add = "INSERT INTO games (day, game, games_finished, seconds_played) VALUES (?, 'rianza', ?, ?)"
    db.executemany(add, days)
    schema.migrate(db)
    assert read_audit(db, Moment(0, "2030-01-02", 0)).mean_seconds == {"rianza": 300}


def test_the_periods_add_up_to_the_books_even_if_the_clock_jumps_about(rig):
    chance, cash = Random(1), 0
    with Office.scratch(rig.file, clock=lambda: rig.now) as office:
        for _ in range(200):
            rig.now += chance.uniform(-DAY, DAY)
            kind, value = chance.choice(list(MoneyKind)), chance.choice([10, 25, 100])
            told = kind == "coin" and chance.random() < 0.5
            office.till.record(Tally("device", (value,), kind=kind, itemised=told))
            cash += value * (kind != "card")
            if chance.random() < 0.1:
                office.till.collect(cash)
                cash = 0
        audit = office.audit().result()
    periods = [*audit.periods, audit.open_period]
    assert ({period.difference for period in audit.periods}, periods[-1].expected) == ({0}, cash)
    assert sum(p.figures.money_in for p in periods) == sum(audit.by_hour) == audit.total.money_in
