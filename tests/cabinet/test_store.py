import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from kiosk.cabinet.office import Office
from kiosk.cabinet.play.records import StoredGame
from kiosk.cabinet.store import files, schema
from kiosk.cli.bench.store import fill
from kiosk.errors import UserError
from kiosk.hw.events import Tally
from tests.cabinet.rig import BOARD, full_disk

VERSION_1 = Path(__file__).parents[1] / "fixtures" / "store-v1.db"
PAGE = 4096
HOUR = 3600

DAMAGE = {
    "emptied": lambda data: b"",
    "halved": lambda data: data[: len(data) // 2],
    "a few bytes short": lambda data: data[:-3],
    "zeroed": lambda data: bytes(len(data)),
    "garbage": lambda data: Random(1).randbytes(len(data)),
    "garbage after the header": lambda data: data[:100] + Random(1).randbytes(len(data) - 100),
    "one page zeroed": lambda data: data[: 3 * PAGE] + bytes(PAGE) + data[4 * PAGE :],
    "a column renamed": lambda data: data.replace(b"money_tested", b"money_tasted"),
    "a garbled device name": lambda data: data.replace(b"C0FFEE", b"C0\xff\xffEE"),
    "a garbled table name": lambda data: data.replace(b"TABLE scores", b"TABLE sc\xff\xfees"),
}


def sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement).fetchall()


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def set_aside(rig):
    return sorted(rig.state_dir.glob("cantina.db.damaged-*[0-9]"))


@pytest.fixture
def traded(rig):
    """A cabinet that lost power with 50 in its backup, and 100 more taken since."""
    till = rig.start().till
    till.record(Tally(BOARD, (), 10, catch_up=True))
    till.record(Tally(BOARD, (25, 25), 12))
    rig.now += HOUR
    rig.office.settle()
    till.record(Tally(BOARD, (25,) * 4, 16))
    rig.cut_power()
    rig.now += HOUR
    return rig


def test_a_whole_store_needs_no_restoring(traded):
    assert (traded.start().faults.notice, traded.audit.total.money_in) == (None, 150)


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_store_is_set_aside_and_the_backup_restored(traded, damage):
    damaged = DAMAGE[damage](traded.store.read_bytes())
    traded.store.write_bytes(damaged)
    office = traded.start()
    assert (traded.audit.total.money_in, office.till.plays, office.till.writable) == (50, 1, True)
    assert "from 2030-05-04 13:00 to 2030-05-04 14:00 are missing" in office.faults.notice.cause
    assert [path.read_bytes() for path in set_aside(traded)] == [damaged]


def test_the_operator_is_told_of_a_lost_store_until_they_acknowledge_it(traded):
    traded.store.unlink()
    notice = traded.start().faults.notice
    assert (traded.audit.total.money_in, "it is missing" in notice.cause) == (50, True)
    assert traded.start().faults.notice == notice
    traded.office.faults.acknowledge()
    assert traded.start().faults.notice is None


def test_coins_of_the_missing_period_are_recovered_and_buy_nothing(traded):
    traded.store.unlink()
    traded.start()
    till = traded.start().till
    assert till.position(BOARD) == 12
    till.record(Tally(BOARD, (25,) * 4, 16, catch_up=True))
    assert (till.plays, till.take_coins()) == (1, [])
    assert (traded.audit.total.money_in, traded.audit.total.money_recovered) == (50, 100)
    till.record(Tally(BOARD, (25, 25), 18, catch_up=True))
    assert (till.plays, traded.audit.total.money_recovered) == (3, 100)


def test_a_coin_put_in_after_a_restore_buys_plays(traded):
    traded.store.unlink()
    till = traded.start().till
    till.record(Tally(BOARD, (50,), 14))
    assert (till.plays, traded.audit.total.money_recovered) == (3, 0)


def test_a_new_device_is_backed_up_at_once(rig):
    rig.start().till.record(Tally(BOARD, (), 10, catch_up=True))
    rig.cut_power()
    rig.store.unlink()
    assert rig.start().till.position(BOARD) == 10


def test_a_damaged_backup_gives_way_to_an_older_one(traded):
    files.backups(traded.state_dir)[0].path.write_bytes(b"junk")
    traded.store.write_bytes(b"junk")
    office = traded.start()
    assert (office.till.position(BOARD), "12:00 to" in office.faults.notice.cause) == (10, True)


def test_with_no_backup_the_loss_is_not_silent_and_nothing_is_overwritten(traded):
    for junk in (b"first", b"second"):
        shutil.rmtree(traded.state_dir / "backups")
        traded.store.write_bytes(junk)
        assert "No backup could be read" in traded.start().faults.notice.cause
        traded.stop()
    assert [path.read_bytes() for path in set_aside(traded)] == [b"first", b"second"]


def test_a_restore_waits_out_a_full_disk(traded):
    traded.store.write_bytes(b"junk")
    with full_disk():
        till = traded.start().till
        assert (till.plays, till.writable) == (1, False)
    traded.pay(50)
    assert traded.start().till.plays == 3
    assert [path.read_bytes() for path in set_aside(traded)] == [b"junk"]


@pytest.mark.parametrize("damage", [*DAMAGE, "removed", "swapped for a backup"])
def test_damage_under_a_running_kiosk_loses_nothing(traded, damage):
    traded.start()
    if damage == "removed":
        traded.store.unlink()
    elif damage == "swapped for a backup":
        shutil.copy(files.backups(traded.state_dir)[-1].path, traded.store)
    else:
        traded.store.write_bytes(DAMAGE[damage](traded.store.read_bytes()))
    traded.pay(25)
    assert traded.office.till.take_coins() == [25]
    traded.start()
    assert traded.audit.total.money_in == 175


def test_a_write_that_landed_but_said_it_failed_is_counted_once(rig, monkeypatch):
    class Doubtful(sqlite3.Connection):
        def execute(self, statement, *arguments):
            cursor = super().execute(statement, *arguments)
            if statement == "COMMIT":
                monkeypatch.undo()
                raise OSError("fsync failed")
            return cursor

    rig.start()
    monkeypatch.setattr(files, "connect", lambda path, _: Doubtful(path, isolation_level=None))
    assert not rig.office.till.record(Tally(BOARD, (50,), 2))
    rig.start()
    assert rig.audit.total.money_in == 50


def test_ten_backups_are_kept_even_if_the_clock_runs_backwards(rig):
    rig.start()
    for _ in range(12):
        rig.now -= HOUR
        rig.pay(1)
    backups = files.backups(rig.state_dir)
    assert [sql(each.path, "SELECT money FROM cabinet") for each in backups] == [
        [(money,)] for money in range(12, 2, -1)
    ]


def test_a_store_from_a_newer_release_is_refused_untouched(traded):
    sql(traded.store, "PRAGMA user_version = 99")
    before = contents(traded.state_dir)
    with pytest.raises(UserError, match="newer release"):
        traded.start()
    assert contents(traded.state_dir) == before


def test_a_second_kiosk_is_refused_until_the_first_stops(rig):
    rig.start()
    with pytest.raises(UserError, match="already running"):
        Office.open(rig.state_dir, None)
    rig.pay(50)
    assert rig.start().till.plays == 1


def test_a_state_folder_that_cannot_be_made_is_explained(rig):
    with pytest.raises(UserError, match="--state-dir"):
        Office.open(rig.file / "state", None)


def test_a_state_folder_may_have_any_name(tmp_path):
    state_dir = tmp_path / "100% [кантина] #1"
    with Office.open(state_dir, None) as office:
        office.till.insert(50)
    with Office.open(state_dir, None) as office:
        assert (office.till.plays, office.faults.recent()) == (1, [])


@pytest.fixture
def version_1(rig):
    rig.state_dir.mkdir()
    shutil.copy(VERSION_1, rig.store)
    return rig


def test_a_store_of_version_1_opens_whole(version_1):
    office = version_1.start()
    assert office.faults.notice is None
    assert (office.till.plays, office.till.change, office.till.position(BOARD)) == (2, 25, 5)
    assert (version_1.audit.total.money_in, version_1.audit.total.games_started) == (125, 2)
    left = StoredGame("hintaro", 1, {"seats": 2}, ("1", "2"), paid=True)
    assert office.games.left_game == left
    assert (office.settings.get("sound.volume"), office.settings.get("options.octave")) == (30, 1)
    assert [score.initials for score in office.scores.top("rianza", today=False)] == ["HAN"]
    assert [incident.fault.cause for incident in office.faults.recent()] == ["It is unplugged."]


def test_an_upgrade_keeps_the_books_and_a_copy_for_the_earlier_release(version_1, monkeypatch):
    scripts = [*schema.MIGRATIONS, "ALTER TABLE takings ADD COLUMN notes INTEGER DEFAULT 7"]
    monkeypatch.setattr(schema, "MIGRATIONS", scripts)
    version_1.start()
    assert version_1.start().faults.notice is None
    assert sql(version_1.store, "PRAGMA user_version") == [(len(scripts),)]
    assert sql(version_1.store, "SELECT money_in, notes FROM takings") == [(125, 7)]
    assert sql(version_1.state_dir / "cantina.db.v1", "PRAGMA user_version") == [(1,)]


def test_ten_years_of_books_leave_the_store_small_and_every_payment_kept(rig):
    fill(rig.state_dir, 20_000)
    assert rig.store.stat().st_size < 1_500_000
    rig.start()
    assert (rig.audit.total.coins, len(rig.audit.by_day) > 3650) == (20_000, True)
    [(archived,)] = sql(rig.state_dir / "ledger.db", "SELECT count(*) FROM ledger WHERE value")
    assert archived + sum(bool(entry.value) for entry in rig.audit.entries) == 20_000
