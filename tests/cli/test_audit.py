import csv
import io
import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from kiosk.cabinet.office import Office
from kiosk.cli.audit import command
from kiosk.cli.common import books_folder
from kiosk.errors import UserError
from kiosk.hw.events import Tally
from kiosk.hw.tender import MoneyKind
from kiosk.resources import resource
from tests.cabinet.rig import BOARD, DAY, Rig


@pytest.fixture
def rig(tmp_path):
    """A kiosk that is still running, and has taken €1.25 and started one game."""
    rig = Rig(tmp_path)
    office = rig.start("pricing: {price: 50, currency: {symbol: €}}")
    office.till.record(Tally(BOARD, (25, 100), 5))
    office.games.begin("rianza", 1, {}).result()
    yield rig
    rig.stop()


def audit(state_dir, *flags):
    return CliRunner().invoke(command, ["--state-dir", state_dir, *flags], catch_exceptions=False)


def test_the_books_can_be_read_while_the_kiosk_runs_and_need_no_graphics(rig):
    words = ["-X", "importtime", "-m", "kiosk", "audit", "--json", "--state-dir", rig.state_dir]
    done = subprocess.run([sys.executable, *words], capture_output=True, text=True, check=True)
    books = json.loads(done.stdout)
    assert (books["money_in"], books["plays_available"], books["games_started"]) == (125, 1, 1)
    assert books["by_day"]["2030-05-04"]["plays_bought"] == 2
    assert books["by_device"][BOARD]["coins"] == 2
    assert books["by_game"]["rianza"]["plays_spent"] == 1
    assert "pyglet" not in done.stderr


def test_the_tables_show_money_in_the_cabinets_currency(rig):
    lines = [line.split() for line in audit(rig.state_dir).stdout.splitlines()]
    assert ["Money", "in", "€0.00", "€1.25"] in lines
    assert [BOARD, "€1.25", "2", "€0.00", "€0.00", "0"] in lines
    assert ["rianza", "1", "0", "0", "0", "1", "0"] in lines


def test_the_tables_show_the_last_month_and_the_csv_every_day(rig):
    for _ in range(39):
        rig.now += DAY
        rig.pay(1)
    assert "The last 31 of 40 days" in audit(rig.state_dir).stdout
    rows = list(csv.DictReader(io.StringIO(audit(rig.state_dir, "--csv").stdout)))
    for scope, count in {"total": 1, "day": 40, "device": 2}.items():
        money = [int(row["money_in"]) for row in rows if row["scope"] == scope]
        assert (len(money), sum(money)) == (count, 164)


@pytest.mark.parametrize(
    ("device", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("-5", "'-5"),
        ("007", "'007"),
        ("\t=1", "'\\t=1"),
        ("a;=1", "a;'=1"),
        ('a,"b"\n=1', 'a,"b"\\n=1'),
    ],
)
def test_a_devices_name_stays_text_in_a_spreadsheet(rig, device, cell):
    rig.office.till.record(Tally(device, (7,)))
    rows = csv.DictReader(io.StringIO(audit(rig.state_dir, "--csv").stdout))
    assert [row["name"] for row in rows if row["money_in"] == "7"] == [cell]


def test_a_devices_name_stays_text_in_a_terminal(rig):
    rig.office.till.record(Tally("[/red]:smile:\x1b[2J", (7,)))
    assert r"[/red]:smile:\x1b[2J" in audit(rig.state_dir).stdout


def test_a_folder_with_no_store_has_empty_books_and_stays_as_it_is(tmp_path):
    result = audit(tmp_path / "unused", "--json")
    assert (json.loads(result.stdout)["money_in"], list(tmp_path.iterdir())) == (0, [])
    assert "No kiosk has run" in result.stderr


@pytest.mark.parametrize(
    "harm", [lambda store: store.write_bytes(b""), lambda store: store.unlink()]
)
def test_a_damaged_store_is_never_shown_as_empty_books(rig, harm):
    rig.stop()
    harm(rig.store)
    with pytest.raises(UserError, match="restores the latest backup"):
        audit(rig.state_dir)
    rig.start()
    assert "A backup was restored" in audit(rig.state_dir).stderr


@pytest.fixture
def collected(rig):
    """One collection, 25 cents short, and a note since."""
    till = rig.office.till
    till.record(Tally("cctalk", (50, 50, 200), itemised=True))
    till.record(Tally("reader", (100,) * 3, kind=MoneyKind.CARD))
    till.grant_service_play()
    till.collect(400)
    rig.now += DAY + 3600
    till.record(Tally("notes", (500,), kind=MoneyKind.NOTE))
    return rig.state_dir


def test_the_json_has_money_by_kind_and_every_period(collected):
    books = json.loads(audit(collected, "--json").stdout)
    assert books["money_by_kind"] == {"coin": 425, "note": 500, "card": 300}
    assert (books["money_in"], books["continues"], books["by_hour"][12:14]) == (1225, 0, [725, 500])
    [period] = books["periods"]
    assert (period["opened"], period["closed"][:19]) == (None, "2030-05-04T12:00:00")
    assert (period["expected"], period["counted"], period["difference"]) == (425, 400, -25)
    assert (period["by_coin"], period["other_coins"]) == ({"50": 2, "200": 1}, 125)
    assert (period["plays_bought"], period["service_plays"]) == (14, 1)
    assert (books["open_period"]["expected"], books["open_period"]["notes"]) == (500, 500)


def test_the_csv_has_the_periods_and_keeps_its_first_columns_in_place(collected):
    text = audit(collected, "--csv").stdout
    assert text.startswith(
        "scope,name,money_in,coins,money_recovered,money_tested,plays_bought,service_plays,"
        "plays_spent,plays_refunded,games_started,games_finished,games_abandoned,games_failed,"
        "plays_available,change,"
    )
    [row] = [row for row in csv.DictReader(io.StringIO(text)) if row["scope"] == "period"]
    cells = [row[name] for name in ("expected", "difference", "money_card", "by_coin")]
    assert cells == ["425", "-25", "300", "2 x 50, 1 x 200"]


def test_the_tables_list_the_periods_and_chart_the_takings(collected):
    lines = [line.split() for line in audit(collected).stdout.splitlines()]
    assert ["2030-05-04", "12:00", "€4.25", "€4.00", "-€0.25", "€3.00", "14", "1"] in lines
    assert ["12:00", "€7.25", "#" * 40] in lines
    assert ["2030-05-05", "€5.00", "#" * 28] in lines


def test_a_terminal_that_lacks_the_currencys_letters_still_gets_the_books(rig):
    rig.start("pricing: {price: 50, currency: {symbol: łł}}")
    words = [sys.executable, "-m", "kiosk", "audit", "--state-dir", rig.state_dir]
    done = subprocess.run(
        words, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"}
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"1.25" in done.stdout


def test_json_and_csv_cannot_both_be_had(tmp_path):
    assert audit(tmp_path, "--json", "--csv").exit_code == 2


def test_the_readmes_trial_keeps_books_of_its_own(tmp_path):
    def takings(*flags):
        return json.loads(
            CliRunner().invoke(command, ["--json", "--state-dir", tmp_path, *flags]).stdout
        )["money_in"]

    trial = resource("config/examples/keyboard-coins.yaml")
    with Office.open(books_folder(tmp_path, trial), trial) as office:
        office.till.insert(25)
    assert takings() == 25
    real = resource("config/examples/euro-cctalk.yaml")
    with Office.open(books_folder(tmp_path, real), real) as office:
        assert office.till.change == 0
    assert (takings(), takings("--config", real), takings("--config", trial)) == (0, 0, 25)
