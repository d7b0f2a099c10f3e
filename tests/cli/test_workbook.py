from datetime import datetime, timedelta

import openpyxl
from click.testing import CliRunner

from kiosk.cabinet.money import workbook
from kiosk.cabinet.store import archive
from kiosk.cli import audit
from kiosk.hw.events import Tally
from tests.cabinet.rig import DAY, Rig


def test_the_workbook_has_real_dates_and_money_and_every_payment(tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "KEPT", 10)
    monkeypatch.setattr(workbook, "_MOST_ROWS", 200)
    rig = Rig(tmp_path)
    office = rig.start("cabinet: {name: Rust & Rocket}\npricing: {price: 1.50, currency: EUR}")
    rig.now += DAY
    office.till.record(Tally("=SUM(A1)", (50,) * 300, itemised=True))
    office.till.collect(14_950)
    office.till.grant_service_play()
    office.games.begin("rianza", 1, {})
    rig.ticks += 90
    office.games.finish("YOU")
    rig.office.settle()
    rig.stop()
    words = ["--xlsx", tmp_path / "books.xlsx", "--state-dir", rig.state_dir]
    assert CliRunner().invoke(audit.command, words).exit_code == 0

    book = openpyxl.load_workbook(tmp_path / "books.xlsx")
    assert book.sheetnames == [
        "Days",
        "Collections",
        "Games",
        "Payments",
        "Payments 2",
        "Other entries",
    ]
    first = {
        sheet.title: {head.value: cell for head, cell in zip(sheet[1], sheet[2], strict=True)}
        for sheet in book
    }
    days, payment = first["Days"], first["Payments"]
    assert (days["Day"].value, days["Money in"].value) == (datetime(2030, 5, 5), 150)
    assert days["Money in"].number_format == "\\€#,##0.00"
    assert first["Collections"]["Difference"].value == -0.5
    assert first["Games"]["Time played"].value == timedelta(seconds=90)
    assert (payment["Time"].value, payment["Value"].value) == (datetime(2030, 5, 5, 12), 0.5)
    assert (payment["Device"].value, payment["Device"].data_type) == ("=SUM(A1)", "s")
    assert book["Payments"].max_row + book["Payments 2"].max_row == 300 + 2
    assert first["Other entries"]["Detail"].value == "On the house"
    assert "Rocket" in book["Days"].oddHeader.left.text
