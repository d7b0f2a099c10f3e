"""Readers that linger, cards that turn read-only, and folders that vanish."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from kiosk.cabinet.office import Office
from kiosk.cabinet.store import files, lock, schema
from kiosk.errors import UserError
from kiosk.hw.events import Tally
from tests.cabinet.rig import BOARD, full_disk
from tests.cabinet.test_store import VERSION_1, sql

SPLIT_A_WRITE = """
import os, sqlite3, sys
db = sqlite3.connect(sys.argv[1], isolation_level=None)
db.execute("PRAGMA cache_size = 1")
db.execute("BEGIN")
db.execute("UPDATE cabinet SET banked = 999")
db.execute("CREATE TABLE spill AS SELECT zeroblob(500000)")
os._exit(0)
"""


def cut_power_in_mid_write(store):
    subprocess.run([sys.executable, "-c", SPLIT_A_WRITE, store], check=True)
    assert store.with_name("cantina.db-journal").stat().st_size


@contextmanager
def read_only(folder):
    """SQLite can only read what is in this folder, even as root."""
    connect = sqlite3.connect

    def connect_read_only(name, **options):
        if str(folder) in str(name):
            name = f"file:{str(name).removeprefix('file:').partition('?')[0]}?mode=ro"
            options["uri"] = True
        return connect(name, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sqlite3, "connect", connect_read_only)
        yield


def test_a_reader_paused_in_mid_query_stops_no_coin(rig):
    till = rig.start().till
    for count in (1, 2):
        with closing(sqlite3.connect(rig.store)) as reader:
            rows = reader.execute("SELECT name FROM sqlite_master")
            rows.fetchone()
            assert till.record(Tally(BOARD, (50,), count))
            assert sql(rig.store, "SELECT sum(money_in) FROM takings") == [(50 * count,)]
            assert ("takings",) in rows.fetchall()
    rig.pay(50)
    assert (rig.office.faults.recent(), list(rig.state_dir.glob("*damaged*"))) == ([], [])
    rig.cut_power()
    assert (rig.start().faults.notice, rig.audit.total.money_in) == (None, 150)


@pytest.mark.parametrize("upgrading", [False, True])
def test_a_card_that_comes_back_read_only_after_a_split_write_still_starts(rig, upgrading):
    if upgrading:
        rig.state_dir.mkdir()
        shutil.copy(VERSION_1, rig.store)
    else:
        rig.start()
        rig.pay(25, 100)
    rig.stop()
    cut_power_in_mid_write(rig.store)
    with read_only(rig.state_dir):
        office = rig.start()
        assert (office.till.writable, office.faults.notice) == (False, None)
        assert (office.till.plays < 999, rig.audit.total.money_in) == (True, 125)
    rig.pay(25)
    assert (rig.start().faults.notice, rig.audit.total.money_in) == (None, 150)
    assert list(rig.state_dir.glob("*damaged*")) == []


def test_an_idle_kiosk_makes_a_removed_state_folder_again_and_holds_it(rig):
    rig.start()
    rig.pay(50)
    rig.state_dir.rename(rig.state_dir.with_name("bin"))
    rig.office.settle()
    assert sql(rig.store, "SELECT money_in FROM takings") == [(50,)]
    assert len(files.backups(rig.state_dir)) == 1
    assert "was removed" in rig.office.faults.recent()[0].fault.cause
    with pytest.raises(UserError, match="already running"):
        Office.open(rig.state_dir, None)


def test_a_folder_that_another_kiosk_took_meanwhile_is_left_to_it(rig, tmp_path):
    link = tmp_path / "link"
    link.symlink_to(tmp_path)
    with lock.sole_use(rig.state_dir):
        rig.state_dir.rmdir()
        with lock.sole_use(link / "state"), pytest.raises(OSError, match="another kiosk"):
            lock.renew(rig.state_dir)


@pytest.mark.parametrize("fixture", sorted(VERSION_1.parent.glob("store-v1*.db")), ids=str)
def test_an_upgrade_waits_until_the_earlier_version_has_been_kept(rig, fixture):
    rig.state_dir.mkdir()
    shutil.copy(fixture, rig.store)
    with full_disk():
        assert not rig.start().till.writable
    rig.office.settle()
    assert sql(rig.store, "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]
    with (
        closing(files.load(rig.state_dir / "cantina.db.v1")) as kept,
        closing(sqlite3.connect(f"{fixture.as_uri()}?mode=ro", uri=True)) as released,
    ):
        assert (schema.version_of(kept), list(kept.iterdump())) == (1, list(released.iterdump()))


def test_a_migration_that_fails_half_way_changes_nothing(monkeypatch):
    with closing(schema.blank(1)) as db:
        before = list(db.iterdump())
        monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "DROP TABLE scores; OOPS"])
        with pytest.raises(sqlite3.OperationalError):
            schema.migrate(db)
        assert (schema.version_of(db), list(db.iterdump())) == (1, before)
