"""Backups that leave the machine, and what a restore keeps."""

import json
import shutil
import sqlite3
import zipfile
from contextlib import closing
from datetime import datetime

import pytest
from click.testing import CliRunner

from kiosk.cabinet.backup.second_set import SecondSet
from kiosk.cabinet.config import pin
from kiosk.cabinet.config.settings import Layer, load_config
from kiosk.cabinet.money import export
from kiosk.cabinet.reporting.troubles import Troubles
from kiosk.cabinet.store import archive, files, generations
from kiosk.cli import backup, restore
from kiosk.errors import UserError
from kiosk.hw.events import Tally
from tests.broker import wait_until
from tests.cabinet.rig import BOARD, DAY, PAID, Rig
from tests.cabinet.test_store import contents, sql

SECRETS = f"""\
# The back bar. The old password was hunter1.
{PAID}
cabinet: {{locked: true, service_pin: 47251903}}  # that is 47251903
mqtt:
  host: broker.lan  # in the cellar
  password: "wookiee, 77"
"""


@pytest.fixture
def blank(tmp_path):
    (tmp_path / "blank").mkdir()
    blank = Rig(tmp_path / "blank")
    blank.file.unlink()
    yield blank
    blank.stop()


def back_up(rig, name="backup.zip"):
    path = rig.file.with_name(name)
    rig.office.settle()
    result = CliRunner().invoke(backup.command, [str(path), "--state-dir", rig.state_dir])
    assert result.exit_code == 0, result.exception
    return path


def put_back(rig, path, answer="y"):
    rig.stop()
    words = [str(path), "--state-dir", rig.state_dir, "--config", rig.file]
    return CliRunner().invoke(restore.command, words, input=answer, catch_exceptions=False)


def trade(rig, *coins, games=0):
    for coin in coins:
        rig.now += 1
        rig.pay(coin)
    for _ in range(games):
        assert rig.office.games.begin("rianza", 1, {}).result()
        rig.office.games.finish("YOU")


def balanced(rig):
    audit = rig.audit
    periods = [*audit.periods, audit.open_period]
    assert audit.total.plays_left == audit.plays_available
    assert sum(day.money_in for day in audit.by_day.values()) == audit.total.money_in
    assert sum(period.expected for period in periods) == sum(audit.by_hour) == audit.total.money_in
    return audit.total.money_in, audit.plays_available


def test_a_blank_machine_comes_back_as_it_was(rig, blank, monkeypatch):
    monkeypatch.setattr(archive, "KEPT", 10)
    office = rig.start(SECRETS)
    rig.now += DAY
    office.till.record(Tally("cctalk:1", (25,) * 300, 7, itemised=True))
    office.till.collect(7500)
    office.scores.add("rianza", "HAN", 4500)
    office.settings.set("sound.volume", 30, Layer.OPERATOR)
    office.games.begin("hintaro", 1, {})
    said = put_back(blank, back_up(rig)).output
    blank.now = rig.now
    restored = blank.start()
    assert export.as_json(blank.audit) == export.as_json(rig.audit)
    assert sql(blank.state_dir / "ledger.db", "SELECT count(*) FROM ledger") == [(290,)]
    assert restored.scores.top("rianza", False) == office.scores.top("rianza", False)
    assert (restored.settings.get("sound.volume"), restored.games.left_game.game) == (30, "hintaro")
    assert pin.matches("47251903", restored.settings.config.cabinet.service_pin)
    assert not pin.matches("47251904", restored.settings.config.cabinet.service_pin)
    assert ("# in the cellar" in blank.file.read_text(), "no MQTT password" in said) == (True, True)


@pytest.mark.parametrize(
    "config",
    [
        SECRETS,
        SECRETS.replace('"wookiee, 77"', ">\n    wookiee,\n    77\n  name: bar"),
        "cabinet:\r\n  Service PIN: '47251903'\r\nmqtt: {Password: wookiee, host: a, name: bar}",
    ],
)
def test_no_pin_and_no_password_travels_in_the_clear(rig, config):
    rig.start(config).settings.set("cabinet.service_pin", "80421657", Layer.OPERATOR)
    before = load_config(rig.file).mqtt
    with zipfile.ZipFile(path := back_up(rig)) as zipped:
        carried = b"".join(map(zipped.read, zipped.namelist()))
    assert [
        each for each in (b"47251903", b"80421657", b"wookiee", b"hunter1") if each in carried
    ] == []
    put_back(rig, path)
    config = rig.start().settings.config
    assert (config.mqtt, pin.matches("80421657", config.cabinet.service_pin)) == (before, True)


def test_a_restore_gives_no_spent_play_again_and_loses_no_newer_takings(rig):
    rig.start().scores.add("rianza", "HAN", 4500)
    trade(rig, 100)
    path = back_up(rig)
    trade(rig, 25, 25, games=3)
    rig.office.till.collect(150)
    rig.office.scores.clear()
    before = export.as_json(rig.audit)
    rig.file.write_text("pricing: {price: 75}")
    assert "Another $0.50" in put_back(rig, path).output
    assert [score.initials for score in rig.start().scores.top("rianza", False)] == ["HAN"]
    assert (export.as_json(rig.audit), balanced(rig)) == (before, (150, 1))
    [kept] = rig.state_dir.glob("before-restore-*")
    assert ("75" in (kept / "cabinet.yaml").read_text(), rig.file.read_text()) == (True, PAID)
    assert sql(kept / "cantina.db", "SELECT count(*) FROM scores") == [(0,)]


def test_what_a_new_card_took_before_the_restore_is_added_once(rig, blank):
    rig.start()
    trade(rig, 100, 100, games=1)
    path = back_up(rig)
    blank.now = rig.now + 60
    blank.start(PAID)
    trade(blank, 50, 25)
    blank.office.till.collect(75)
    for _ in range(2):
        put_back(blank, path)
        blank.start()
        assert balanced(blank) == (275, 1)
        assert [each["value"] for each in export.as_json(blank.audit)["payments"]] == [
            100,
            100,
            50,
            25,
        ]


def spoil_the_store(path):
    with zipfile.ZipFile(path) as zipped:
        parts = {name: zipped.read(name) for name in zipped.namelist()}
    with closing(sqlite3.connect(":memory:")) as db:
        db.deserialize(parts["cantina.db"])
        db.execute(
            "CREATE TRIGGER t AFTER UPDATE ON devices BEGIN UPDATE cabinet SET banked = 9; END"
        )
        parts["cantina.db"] = db.serialize()
    with zipfile.ZipFile(path, "w") as zipped:
        for name, data in parts.items():
            zipped.writestr(name, data)


def add_part(name, data):
    def add(path):
        with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as zipped:
            zipped.writestr(name, data)

    return add


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.write_bytes(path.read_bytes()[:-200]),
        lambda path: path.write_bytes((data := path.read_bytes())[:900] + b"x" * 9 + data[909:]),
        lambda path: path.write_text("a letter to the brewery"),
        lambda path: zipfile.ZipFile(path, "w").close(),
        add_part("../escape", "x"),
        add_part("ledger.db", "no ledger"),
        spoil_the_store,
    ],
)
def test_a_damaged_or_foreign_file_is_refused_and_changes_nothing(rig, spoil):
    rig.start()
    trade(rig, 100)
    spoil(path := back_up(rig))
    rig.stop()
    before = contents(rig.file.parent)
    with pytest.raises(UserError, match=r"backup.zip is damaged, or is not a cabinet's backup"):
        put_back(rig, path)
    assert contents(rig.file.parent) == before


def test_a_restore_asks_first_and_waits_for_no_running_kiosk_or_other_currency(rig, blank):
    rig.start()
    path = back_up(rig)
    with pytest.raises(UserError, match="already running"):
        CliRunner().invoke(
            restore.command, [str(path), "--state-dir", rig.state_dir], catch_exceptions=False
        )
    rig.stop()
    before = contents(rig.file.parent)
    assert (put_back(rig, path, "n").exit_code, contents(rig.file.parent)) == (1, before)
    blank.start("pricing: {price: 1.00, currency: EUR}")
    trade(blank, 100)
    with pytest.raises(UserError, match=r"kept in EUR.*backup's in \$"):
        put_back(blank, path)


@pytest.mark.parametrize("way", ["copied back", "moved back", "copied over", "restored"])
def test_a_devices_count_shows_that_older_books_are_behind(rig, way):
    till, old = rig.start().till, rig.state_dir.with_name("old")
    till.record(Tally(BOARD, (25,) * 4, 4))
    path = back_up(rig)
    rig.stop()
    shutil.copytree(rig.state_dir, old)
    rig.start().till.record(Tally(BOARD, (), 4, catch_up=True))
    rig.office.till.record(Tally(BOARD, (25,) * 2, 6))
    trade(rig, games=4)
    rig.stop()
    if way != "copied over":
        shutil.rmtree(rig.state_dir)
    if way == "restored":
        put_back(rig, path)
    elif way == "moved back":
        old.rename(rig.state_dir)
    else:
        shutil.copytree(old, rig.state_dir, dirs_exist_ok=True)
    rig.start().till.record(Tally(BOARD, (25,) * 2, 6, catch_up=True))
    office = rig.start()
    assert f"behind: {BOARD} has counted $0.50" in office.faults.notice.cause
    assert (office.till.plays, rig.audit.total.money_recovered) == (0, 50)


def test_a_folder_that_was_only_moved_to_a_new_machine_is_not_behind(rig, blank):
    rig.start().till.record(Tally(BOARD, (25,) * 4, 4))
    rig.stop()
    shutil.copytree(rig.state_dir, blank.state_dir)
    blank.start(PAID).till.record(Tally(BOARD, (), 4, catch_up=True))
    blank.start().till.record(Tally(BOARD, (50,), 6, catch_up=True))
    assert (blank.office.faults.notice, blank.office.till.plays) == (None, 4)


def test_a_restore_after_damage_gives_no_spent_play_again(rig):
    rig.start()
    trade(rig, 100)
    rig.start()
    trade(rig, games=2)
    rig.cut_power()
    rig.store.write_bytes(b"junk")
    assert rig.start().till.plays == 1


def test_backups_are_thinned_by_age(tmp_path):
    start = datetime(2030, 1, 1).timestamp()
    for hours in range(0, 120 * 24, 6):
        with generations.another(tmp_path, ".db", start + hours * 3600) as path:
            path.touch()
    kept = [datetime.fromtimestamp(each.made_at) for each in generations.listing(tmp_path, ".db")]
    assert [f"{day:%m-%d %H}" for day in kept[9:11] + kept[-3:]] == [
        "04-28 12",
        "04-27 18",
        "03-31 18",
        "02-28 18",
        "01-31 18",
    ]
    assert len(kept) == 10 + 28 + 2


def test_the_second_set_is_a_fault_while_its_folder_is_away_and_play_goes_on(
    rig, tmp_path, monkeypatch
):
    monkeypatch.setattr("kiosk.cabinet.backup.second_set._LOOK_SECONDS", 0.01)
    office, folder = rig.start(), tmp_path / "stick/cantina"
    troubles = Troubles(office)
    with SecondSet(folder, rig.state_dir, rig.file, office.faults):
        wait_until(troubles.now)
        trade(rig, 100, games=1)
        rig.now += DAY
        assert [f"kept in {folder}" in fault.cause for fault in troubles.now()] == [True]
        folder.parent.mkdir()
        wait_until(lambda: not troubles.now())
        trade(rig, 25)
    newest, _ = generations.listing(folder, ".zip")
    with zipfile.ZipFile(newest.path) as zipped:
        assert json.loads(zipped.read("manifest.json"))["format"] == "4.5 Cantina backup"
        assert sql(
            zipped.extract(files.STORE_NAME, tmp_path), "SELECT sum(money_in) FROM takings"
        ) == [(125,)]
