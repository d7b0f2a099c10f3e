"""A row for each payment, free play with an end, and the business day."""

import shutil
import time
from datetime import datetime

import pytest

from kiosk.cabinet.money import export
from kiosk.cabinet.money.audit import Extent
from kiosk.cabinet.money.ledger import Reason
from kiosk.cabinet.store import archive, schema
from kiosk.hw.events import Tally
from kiosk.hw.tender import MoneyKind
from tests.cabinet.client import Client
from tests.cabinet.rig import BOARD, DAY, PAID, full_disk, time_zone
from tests.cabinet.test_store import VERSION_1, sql

NOTES = "pricing: {price: 100, bundles: {500: 7}}"
EUROS = "pricing: {price: 1.00, bundles: {2.00: 3}, currency: EUR}"


def entries(rig):
    return [(e.entry, e.reason or e.device, e.value, e.plays) for e in rig.audit.entries]


def pulse(rig, count):
    for _ in range(count):
        rig.ticks += 0.35
        rig.office.till.record(Tally(BOARD, (100,), kind=MoneyKind.NOTE, gap=1))


def at(rig, text):
    rig.now = datetime.fromisoformat(f"2030-05-{text}").timestamp()
    rig.office.poll()


def test_everything_that_gives_or_takes_a_play_is_a_row(rig):
    office = rig.start()
    office.till.record(Tally("cctalk", (25, 100), itemised=True, unlisted=1))
    office.till.record(Tally(BOARD, (), 900, unexplained=22_500))
    office.till.grant_service_play(Reason.LOST_COIN)
    office.games.begin("rianza", 1, {})
    office.games.refund(Reason.GAME_FAILED)
    office.till.take_play_away(Reason.FALSE_COIN)
    office.till.testing = True
    rig.pay(50)
    rig.cut_power()
    rig.start()
    assert entries(rig) == [
        ("payment", "cctalk", 25, 0),
        ("payment", "cctalk", 100, 3),
        ("unlisted", "cctalk", 0, 0),
        ("unexplained", BOARD, 22_500, 0),
        ("grant", "lost_coin", 0, 1),
        ("refund", "game_failed", 0, 1),
        ("correction", "false_coin", 0, -1),
        ("test", "keyboard", 50, 0),
    ]
    books = export.as_json(rig.audit)
    assert (books["plays_available"], books["plays_removed"]) == (3, 1)
    assert (books["money_in"], books["money_unexplained"]) == (125, 22_500)
    assert [datetime.fromisoformat(p.pop("time")).timestamp() for p in books["payments"]] == [
        rig.now
    ] * 2
    assert books["payments"] == [
        {"device": "cctalk", "kind": "coin", "value": v} for v in (25, 100)
    ]


def test_no_play_is_taken_from_an_empty_purse(rig):
    assert not rig.start().till.take_play_away(Reason.MISTAKE).result()
    assert (entries(rig), rig.audit.total.plays_removed) == ([], 0)


def test_a_note_is_one_row_and_is_priced_whole_whatever_happens_meanwhile(rig):
    office = rig.start(NOTES)
    pulse(rig, 2)
    assert office.games.begin("rianza", 1, {}).result()
    rig.pay(25)
    pulse(rig, 3)
    assert (office.till.plays, rig.audit.total.plays_bought) == (6, 7)
    rig.ticks += 2
    pulse(rig, 1)
    assert entries(rig) == [
        ("payment", BOARD, 500, 7),
        ("payment", "keyboard", 25, 0),
        ("payment", BOARD, 100, 1),
    ]


@pytest.mark.parametrize(
    ("term", "last_free", "first_paid"),
    [(Reason.FOR_AN_HOUR, "04 22:59", "04 23:00"), (Reason.TONIGHT, "05 04:59", "05 05:00")],
)
def test_a_spell_of_free_play_outlasts_a_power_cut_and_ends_by_itself(
    rig, term, last_free, first_paid
):
    rig.start()
    at(rig, "04 22:00")
    rig.office.till.set_free_spell(term)
    rig.cut_power()
    office = rig.start()
    at(rig, last_free)
    assert (office.games.begin("rianza", 1, {}).result(), office.till.accepting) == (True, False)
    said = export.totals(rig.audit)
    assert (said["free_play"], said["plays_free"]) == (True, 1)
    assert said["free_play_until"].startswith(f"2030-05-{first_paid.replace(' ', 'T')}")
    at(rig, first_paid)
    assert (office.games.begin("rianza", 1, {}).result(), office.till.accepting) == (False, True)
    assert [reason for _, reason, _, _ in entries(rig)] == [term, "ended"]


def test_a_clock_that_is_set_back_does_not_stretch_free_play(rig):
    rig.start().till.set_free_spell(Reason.FOR_AN_HOUR)
    rig.now = 60.0
    assert not rig.start().till.free_play


@pytest.mark.parametrize(
    ("config", "days"),
    [
        ("", {"2030-05-04": 75, "2030-05-05": 100}),
        ("cabinet: {day_starts: 00:00}", {"2030-05-04": 25, "2030-05-05": 150}),
    ],
)
def test_a_nights_takings_and_scores_belong_to_one_day(rig, config, days):
    scores = rig.start(f"{PAID}\n{config}").scores
    at(rig, "04 23:30")
    rig.pay(25)
    scores.add("rianza", "HAN", 5000)
    at(rig, "05 04:59")
    rig.pay(50)
    assert bool(scores.top("rianza", today=True)) == (not config)
    at(rig, "05 05:00")
    rig.pay(100)
    assert {day: sums.money_in for day, sums in rig.audit.by_day.items()} == days
    assert scores.top("rianza", today=True) == []


def test_a_corrected_time_zone_moves_the_hours_and_the_books(rig, monkeypatch):
    with time_zone("UTC0"):
        rig.now = datetime(2030, 5, 4, 12).timestamp()
        office = rig.start(f"{PAID}\nhours: {{sat: 17:00-23:00}}")
        assert office.hours.closed
        monkeypatch.setenv("TZ", "XYZ-8")  # which, like a new /etc/localtime, goes unnoticed
        assert time.localtime(rig.now).tm_hour == 12
        rig.now += 1
        office.poll()
        rig.pay(25)
        assert (office.hours.closed, rig.audit.by_hour[20]) == (False, 25)
        monkeypatch.undo()


@pytest.mark.parametrize("wrong_time", [60.0, 4e9])
def test_a_score_entered_while_the_clock_is_wrong_erases_no_table(rig, wrong_time):
    scores, today = rig.start().scores, rig.now
    rig.now -= DAY
    for points in range(9000, 9010):
        scores.add("rianza", "OLD", points)
    rig.now = today
    scores.add("rianza", "HAN", 3000)
    rig.now = wrong_time
    scores.add("rianza", "BAD", 2500)
    rig.now = today
    assert [score.initials for score in rig.start().scores.top("rianza", today=True)] == ["HAN"]


def test_a_games_length_is_the_time_played_across_a_power_cut_and_a_change_of_clock(rig):
    games = rig.start("").games
    games.begin("rianza", 1, {})
    rig.ticks += 101
    games.append('"deal"')
    rig.cut_power()
    rig.ticks = 0
    games = rig.start().games
    rig.ticks += 7
    rig.now += 10 * DAY
    games.finish("YOU")
    assert rig.audit.mean_seconds == {"rianza": 108}


def test_initials_made_from_a_name_pass_the_owners_list_too(rig):
    scores = rig.start("scores: {blocked_words: [BOB]}").scores
    assert [scores.initials_for(name) for name in ("BOBBY", "CASSIE", "ASSAD")] == ["B", "CAS", "A"]


def trade(rig, payments):
    rig.now += DAY  # so that a backup is due, and with it the move to the archive
    rig.office.till.record(Tally("cctalk", (25,) * payments, itemised=True))
    rig.office.settle()


def numbers(*files):
    return sorted(n for file in files for (n,) in sql(file, "SELECT number FROM ledger"))


@pytest.mark.parametrize("mishap", ["none", "damaged", "emptied", "removed", "a full disk"])
def test_older_entries_move_to_the_archive_and_none_is_lost(rig, monkeypatch, mishap):
    monkeypatch.setattr(archive, "KEPT", 10)
    older, twin = rig.state_dir / "ledger.db", rig.state_dir / "backups/ledger.db"
    rig.start()
    trade(rig, 300)
    if mishap == "removed":
        older.unlink()
    elif mishap == "a full disk":
        with full_disk():
            trade(rig, 0)
    elif mishap != "none":
        older.write_bytes(b"junk" * 999 * (mishap == "damaged"))
    trade(rig, 300)
    assert numbers(older, rig.store) == numbers(twin, rig.store) == list(range(1, 601))
    assert (len(rig.audit.entries), rig.audit.total.money_in) == (10, 15_000)


def test_a_page_of_history_is_the_same_as_that_part_of_the_whole(rig):
    till = rig.start().till
    for day in range(9):
        rig.now += DAY
        rig.pay(25 + day)
        till.collect(None)
    whole = rig.audit
    days = list(whole.by_day)
    for skipped, periods in ((2, whole.periods[4:7]), (7, whole.periods[:2])):
        page = rig.office.audit(Extent(3, days[5], 3, skipped, 2)).result()
        assert page.by_day == {day: whole.by_day[day] for day in days[3:6]}
        assert (page.periods, page.entries, page.total) == (
            periods,
            whole.entries[-2:],
            whole.total,
        )


def open_fixture(rig, name):
    rig.state_dir.mkdir()
    shutil.copy(VERSION_1.with_name(name), rig.store)
    return Client(rig, EUROS)


def test_a_store_of_version_2_opens_whole_in_mid_run(rig):
    client = open_fixture(rig, "store-v2-mid-run.db")
    office, audit = client.office, rig.audit
    assert sql(rig.store, "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]
    assert (office.till.plays, office.till.change, office.faults.notice) == (11, 50, None)
    assert audit.total.money_by_kind == {"coin": 350, "note": 500, "card": 0}
    assert (audit.total.plays_bought, audit.total.service_plays, audit.total.games_started) == (
        12,
        1,
        3,
    )
    assert (audit.periods[0].difference, audit.open_period.expected) == (0, 500)
    assert (audit.mean_seconds, office.settings.get("sound.volume")) == ({"hintaro": 78}, 30)
    assert [score.initials for score in office.scores.top("hintaro", False, circuit=True)] == [
        "LEI"
    ]
    assert client.session.resume()
    client.watch()
    assert (client.session.run.table, client.live.view(0).credits) == (2, (4, 10))
    client.play_out()


def test_a_store_of_version_2_keeps_its_phones_seated(rig):
    client = open_fixture(rig, "store-v2-phones.db")
    assert client.session.resume()
    client.watch()
    party = client.office.party
    assert (party.guests.code, [chair.key for chair in party.chairs]) == ("JZZR", ["ANA", "BO"])
    assert (client.live.actor, client.live.view(None).credits) == (0, (17, 17))


@pytest.mark.parametrize(
    "fixture", sorted(VERSION_1.parent.glob("store-v*.db")), ids=lambda p: p.name
)
def test_the_lifetime_totals_of_an_upgraded_store_are_the_sums_of_its_days(rig, fixture):
    rig.state_dir.mkdir()
    shutil.copy(fixture, rig.store)
    rig.start("pricing: {free_play: true}")
    total, days = rig.audit.total, rig.audit.by_day.values()
    for day in days:
        total = total.since(day)
    assert (total, bool(days)) == (type(total)(), True)
