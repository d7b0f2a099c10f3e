"""The real threads and ports, against virtual devices."""

import os
import select
import threading

import pytest

from kiosk.hw.controls import Control
from kiosk.hw.driver import DriverStep
from kiosk.hw.events import Status, Tally, Tap
from kiosk.hw.runner import Devices
from kiosk.hw.specs import CcTalkSpec, Dg600fSpec, DoorSpec, LinesSpec, PanelSpec
from kiosk.hw.virtual.cctalk import VirtualCcTalk
from kiosk.hw.virtual.door import VirtualDoor
from kiosk.hw.virtual.panel import VirtualPanel
from kiosk.hw.virtual.senders import VirtualDg600f, VirtualLines
from tests.hw.rig import Books, running, wait_until

NOTES = {"kind": "note", "pulse_value": 100, "pulse_ms": 50}


@pytest.fixture
def books():
    return Books()


@pytest.fixture
def panel(tmp_path):
    with VirtualPanel(tmp_path / "panel") as panel:
        yield panel


def spec_of(device):
    return {
        VirtualPanel: PanelSpec(port=device.port, pulse_value=25),
        VirtualDoor: DoorSpec(port=device.port, inputs={1: {"pulse_value": 25}, 2: NOTES}),
        VirtualCcTalk: CcTalkSpec(port=device.port),
        VirtualDg600f: Dg600fSpec(port=device.port, coins={1: 25}),
        VirtualLines: LinesSpec(port=device.port, buttons={"A": "a"}, coins={"COIN": 25}),
    }[type(device)]


def unread(port):
    """Whether bytes are still waiting in the system's buffer, which unplugging would lose."""
    terminal = os.open(port, os.O_RDONLY | os.O_NOCTTY)
    waiting, _, _ = select.select([terminal], [], [], 0)
    os.close(terminal)
    return bool(waiting)


def pay(device, books):
    paid = len(books.coins)
    wait_until(lambda: books.online and getattr(device, "accepting", True) and device.insert())
    wait_until(lambda: len(books.coins) > paid)


@pytest.mark.parametrize(
    "kind", [VirtualPanel, VirtualDoor, VirtualCcTalk, VirtualDg600f, VirtualLines]
)
def test_a_device_may_be_absent_then_come_and_go(kind, books, tmp_path):
    with kind(tmp_path / "port") as device:
        device.unplug()
        with running(books, spec_of(device)):
            for _ in range(2):
                device.unplug()
                wait_until(lambda: "Nothing is plugged in" in books.why_offline)
                device.plug()
                pay(device, books)
    assert books.coins == [25, 25]
    assert [status.online for status in books.statuses] == [False, True, False, True]


def test_buttons_come_in_lamps_go_out_and_unplugging_releases(panel, books):
    with running(books, spec_of(panel)) as devices:
        devices.set_lamps(0x90)
        wait_until(lambda: books.online and panel.lamps == 0x90)
        panel.press(Control.START)
        panel.hold(Control.LEFT)
        wait_until(lambda: len(books.buttons) == 3)
        panel.unplug()
        wait_until(lambda: not books.online)
    assert books.buttons == [(7, True), (7, False), (2, True), (2, False)]


def test_no_coin_is_taken_until_the_cabinet_says_so(panel, books):
    devices = Devices([spec_of(panel)], books, books.events.append)
    devices.set_lamps(1)
    devices.start()
    wait_until(lambda: books.online)
    devices.set_lamps(2)
    wait_until(lambda: panel.lamps == 2)
    assert not panel.insert()
    devices.close()


def test_closing_shuts_every_slot_and_stores_the_coins_on_their_way(books, tmp_path):
    with (
        VirtualPanel(tmp_path / "a", pulse_seconds=0.05) as panel,
        VirtualCcTalk(tmp_path / "b") as acceptor,
    ):
        threads = threading.active_count()
        with running(books, spec_of(panel), spec_of(acceptor)):
            wait_until(lambda: panel.accepting and acceptor.accepting)
            assert panel.insert(12) and acceptor.insert(2)
        assert not panel.accepting and not acceptor.accepting
        assert threading.active_count() <= threads
    assert sum(books.coins) == 12 * 25 + 100


def test_closing_waits_out_a_long_train_of_slow_pulses(books, tmp_path):
    with (
        VirtualPanel(tmp_path / "a", pulse_seconds=0.45) as panel,
        VirtualDoor(tmp_path / "b", pulse_seconds=0.35) as door,
        running(books, spec_of(panel), spec_of(door)),
    ):
        wait_until(lambda: panel.accepting and door.accepting)
        assert panel.insert(1) and door.insert(20, 2)
        wait_until(lambda: panel.pulses)
        assert panel.insert(4)
    assert sum(books.coins) == 5 * 25 + 20 * 100


def test_bytes_that_follow_a_failed_write_are_never_sent(monkeypatch, tmp_path):
    class Acknowledger:
        """Tells its device that a coin is safe, and then that it is still there."""

        def __init__(self, *_):
            self.deadline = 0
            self.steps = [
                DriverStep([Status("P", True)], [Tally("d", (25,))], b"safe"),
                DriverStep(send=b"here"),
            ]

        def step(self, data, outputs, now):
            self.deadline = now + 0.05
            return self.steps.pop(0) if self.steps else DriverStep()

    class Listener(VirtualLines):
        heard = b""

        def _hear(self, data):
            self.heard += data

    books = Books()
    books.record = lambda tally: False
    monkeypatch.setattr("kiosk.hw.runner.new_driver", Acknowledger)
    with Listener(tmp_path / "port") as device, running(books, LinesSpec(port=device.port)):
        wait_until(lambda: b"here" in device.heard)
    assert device.heard == b"here"


def test_a_stalled_disk_loses_nothing_even_if_the_cable_is_pulled_meanwhile(tmp_path):
    writing, written = threading.Event(), threading.Event()

    class SlowBooks(Books):
        def record(self, tally):
            writing.set()
            written.wait()
            return super().record(tally)

    books = SlowBooks()
    with VirtualLines(tmp_path / "port") as sketch, running(books, spec_of(sketch)):
        wait_until(lambda: books.online)
        sketch.insert()
        writing.wait()
        for _ in range(50):
            sketch.insert()
        sketch.press(Control.A)
        wait_until(lambda: not unread(sketch.port))
        sketch.unplug()
        written.set()
        wait_until(lambda: not books.online)
    assert books.coins == [25] * 51
    assert Tap(sketch.port, Control.A) in books.events


def test_a_count_that_cannot_be_stored_keeps_the_slot_shut(panel):
    class FullBooks(Books):
        def record(self, tally):
            self.writable = False
            return not super().record(tally)

    books = FullBooks()
    with running(books, spec_of(panel)) as devices:
        wait_until(lambda: books.tallies)
        devices.set_lamps(1)
        wait_until(lambda: panel.lamps == 1)
        assert not panel.accepting


@pytest.mark.parametrize("kind", [VirtualPanel, VirtualDoor, VirtualCcTalk])
def test_a_twin_is_refused_and_its_count_is_never_money(kind, books, tmp_path):
    with kind(tmp_path / "a") as first, kind(tmp_path / "b") as twin:
        twin.unplug()
        with running(books, spec_of(first), spec_of(twin)):
            wait_until(lambda: first.accepting)
            twin.counts = [100 for _ in getattr(twin, "counts", [])]
            twin.plug()
            wait_until(lambda: "another" in books.why_offline)
            assert not twin.accepting
            first.unplug()
            wait_until(lambda: twin.accepting and twin.insert())
            wait_until(lambda: books.coins)
    assert books.coins == [25]


def test_a_crash_in_the_ledger_is_reported_and_the_coin_is_still_credited(panel, caplog):
    class FlakyBooks(Books):
        crashed = False

        def record(self, tally):
            if tally.coins and not self.crashed:
                self.crashed = True
                raise RuntimeError("out of cheese")
            return super().record(tally)

    books = FlakyBooks()
    with running(books, spec_of(panel)):
        pay(panel, books)
    assert books.coins == [25]
    assert "out of cheese" in caplog.text
