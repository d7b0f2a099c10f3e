"""A cabinet lives through a week in a London bar, and everyone agrees on the money."""

import json
from collections import Counter
from contextlib import closing
from datetime import datetime, timedelta

import pytest

from kiosk.hw.events import Tally
from kiosk.hw.runner import Devices
from kiosk.hw.tender import MoneyKind
from kiosk.hw.virtual.cctalk import VirtualCcTalk
from kiosk.net.mqtt import Reporter
from tests.broker import Broker, wait_until
from tests.cabinet.rig import time_zone
from tests.kiosk_process import cantina

CONFIG = """
pricing: {{price: 50, bundles: {{100: 3}}, currency: {{code: USD}}}}
hours: {{mon: closed, tue: &evening 17:00-01:30, wed: *evening, thu: *evening, fri: *evening,
         sat: *evening, sun: *evening}}
devices: [{{protocol: cctalk, port: '{port}'}}]
mqtt: {{host: 127.0.0.1, port: {broker}, name: back-bar}}
"""
THURSDAY = datetime(2030, 10, 24)  # the clocks go back on Saturday night
QUARTER, DOLLAR = 1, 2  # the acceptor's positions
VALUES = {QUARTER: 25, DOLLAR: 100}


class Bar:
    """It keeps its own count of the money, to hold the cabinet's against."""

    def __init__(self, acceptor):
        self.acceptor, self.now = acceptor, THURSDAY.timestamp()
        self.cabinet = self.devices = None
        self.box, self.emptied, self.by_day, self.cards = Counter(), [], Counter(), 0

    def until(self, condition):
        def frame():
            self.cabinet.console.tick(0.01)
            self.devices.set_accepting(self.cabinet.console.accepting)

        frame()
        wait_until(condition, frame)

    def go_to(self, day, hours, *, fold=0):
        self.now = (day + timedelta(hours=hours)).replace(fold=fold).timestamp()
        self.cabinet.wait(0.1)

    def pay(self, *positions):
        self.until(lambda: self.acceptor.accepting)
        credited = len(self.cabinet.events("coin")) + len(positions)
        for position in positions:
            assert self.acceptor.insert(position)
            self.box[VALUES[position]] += 1
            self._note(VALUES[position])
        self.until(lambda: len(self.cabinet.events("coin")) == credited)

    def tap_card(self, value):
        assert self.cabinet.office.till.record(Tally("reader", (value,), kind=MoneyKind.CARD))
        self.cards += value
        self._note(value)
        self.cabinet.wait(0.1)

    def play_a_while(self):
        self.cabinet.start_game("hintaro")
        assert self.cabinet.screen == "table"
        self.cabinet.console.home()

    def find_it_closed(self):
        plays = self.cabinet.plays
        self.until(lambda: not self.acceptor.accepting)
        assert not self.acceptor.insert(DOLLAR)
        self.cabinet.press("start", "start")
        assert (self.cabinet.screen, self.cabinet.plays) == ("closed", plays)

    def collect(self):
        cash = sum(value * count for value, count in self.box.items())
        assert self.cabinet.office.till.collect(cash).result()
        self.emptied.append((cash, dict(self.box)))
        self.box.clear()

    def _note(self, value):
        self.by_day[f"{datetime.fromtimestamp(self.now) - timedelta(hours=5):%Y-%m-%d}"] += value


def live_through_the_week(bar, broker):
    for number in range(7):
        day = THURSDAY + timedelta(number)
        weekday = f"{day:%a}"
        bar.go_to(day, 18)
        if weekday == "Mon":
            bar.find_it_closed()
            bar.collect()
            continue
        if weekday == "Fri":
            bar.acceptor.fail(14)
            bar.until(lambda: "blocked sensor" in str(broker.state.get("faults")))
        if weekday == "Sat":
            broker.stop()
            bar.tap_card(300)
        if weekday == "Sun":
            broker.start()
        bar.pay(DOLLAR, *[QUARTER] * (number % 3))
        bar.play_a_while()
        bar.go_to(day, 25.25)
        bar.pay(QUARTER)
        bar.go_to(day, 25.5)
        if weekday == "Sat":
            bar.go_to(day, 25.25, fold=1)  # a quarter past one, for the second time
        bar.find_it_closed()
        if weekday == "Fri":
            bar.collect()


@pytest.fixture
def london(monkeypatch):
    monkeypatch.setattr("kiosk.cabinet.timekeeping._kernel_is_synchronised", lambda: True)
    with time_zone():
        yield


def test_the_books_the_periods_and_the_broker_agree_to_the_cent(
    open_cabinet, tmp_path, london, monkeypatch
):
    monkeypatch.setattr("kiosk.net.mqtt._GOODBYE_SECONDS", 30)
    with Broker(tmp_path) as broker, closing(VirtualCcTalk(tmp_path / "cctalk")) as acceptor:
        broker.start()
        bar = Bar(acceptor)
        text = CONFIG.format(port=acceptor.port, broker=broker.port)
        bar.cabinet = cabinet = open_cabinet(text, stored=True, clock=lambda: bar.now)
        office, config = cabinet.office, cabinet.console.config
        bar.devices = Devices(config.devices, office.till, cabinet.console.inbox.append)
        with Reporter(office, config.mqtt), closing(bar.devices):
            bar.devices.start()
            live_through_the_week(bar, broker)
            bar.until(lambda: broker.state.get("money_in") == bar.by_day.total())
        wait_until(lambda: broker.status == "offline")  # which follows the last state
        heard = broker.state

    books = json.loads(cantina("audit", "--json", "--state-dir", tmp_path / "state").stdout)
    assert books["money_in"] == bar.by_day.total() == 1_175
    assert books["money_by_kind"] == {"coin": 875, "note": 0, "card": bar.cards}
    assert {day: each["money_in"] for day, each in books["by_day"].items()} == bar.by_day
    assert (heard.pop("faults"), heard.pop("open"), heard["games_started"]) == ([], False, 6)
    assert heard == {name: books[name] for name in heard}

    audit = office.audit().result()
    assert [(period.expected, period.by_coin) for period in audit.periods] == bar.emptied
    assert (len(audit.periods), audit.open_period.by_coin) == (2, bar.box)
    assert sum(each.figures.money_in for each in (*audit.periods, audit.open_period)) == 1_175
    assert {each.fault.source for each in office.faults.recent()} == {"mqtt", acceptor.port}
