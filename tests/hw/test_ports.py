import errno
import os
import socket
import termios
from contextlib import closing

import pytest
from pydantic import ValidationError
from serial import SerialException
from serial.tools.list_ports_common import ListPortInfo

from kiosk.hw import connection, ports
from kiosk.hw.connection import PortError
from kiosk.hw.ports import Port, PortInfo, list_ports, probe
from kiosk.hw.specs import CcTalkSpec, Dg600fSpec, LinesSpec, PanelSpec
from kiosk.hw.virtual.cctalk import VirtualCcTalk
from kiosk.hw.virtual.mechanism import Mechanism
from kiosk.hw.virtual.panel import VirtualPanel
from kiosk.hw.virtual.senders import VirtualLines
from tests.hw.rig import Books, running, wait_until


@pytest.fixture
def present(monkeypatch):
    """What pyserial finds on this machine."""
    present = []
    monkeypatch.setattr(ports, "comports", lambda: present)
    return present


@pytest.fixture
def sketch(tmp_path):
    with VirtualLines(tmp_path / "sketch") as sketch:
        yield sketch


def usb(device, vid=0x2341, serial=None, location="1-1"):
    info = ListPortInfo(os.path.realpath(device), skip_link_detection=True)
    info.vid, info.pid, info.serial_number, info.location = vid, 0x43, serial, location
    return info


def cause(port):
    fault = probe(LinesSpec(port=str(port))).fault
    return fault and fault.cause.replace(str(port), "P")


@pytest.mark.parametrize(
    "port", ["/dev/ttyACM0", "COM3", "usb:2341:0043", "USB:1a86:7523:A:1", "socket://box:7000"]
)
def test_ports_that_can_be_configured(port):
    assert PanelSpec(port=port).port == port


@pytest.mark.parametrize(
    ("port", "advice"),
    [
        ("usb:2341", "usb:VID:PID"),
        ("usb:arduino:uno", "usb:VID:PID"),
        ("usb://2341:0043", "usb:VID:PID"),
        ("tcp://box:7000", "socket"),
        ("socket://box", "HOST:PORT"),
        ("/dev/tty\0", "control characters"),
        (" /dev/ttyACM0", "spaces"),
    ],
)
def test_a_malformed_port_is_refused_with_advice(port, advice):
    with pytest.raises(ValidationError, match=advice):
        PanelSpec(port=port)


@pytest.mark.parametrize("word", ["", "two\nlines", "x" * 121])
def test_a_word_that_could_never_arrive_is_refused(word):
    with pytest.raises(ValidationError, match="one line"):
        LinesSpec(port="P", coins={word: 25})


def test_a_usb_name_finds_its_one_device(present, sketch):
    present += [usb(sketch.port, serial="AB12"), usb("/none", serial="CD34")]
    assert cause("usb:2341:0043:ab12") is None
    assert cause("usb:2341:0043") == "More than one device matches P."
    assert cause("usb:0403:6001") == "Nothing is plugged in at P."


def test_a_path_follows_its_adapter_to_a_new_name_but_takes_no_other(present, sketch, tmp_path):
    port = Port(LinesSpec(port=sketch.port))
    present[:] = [usb(sketch.port)]
    port.open().close()
    with VirtualLines(tmp_path / "renamed") as renamed:
        sketch.unplug()
        present[:] = [usb(renamed.port, location="1-2")]
        with pytest.raises(PortError):
            port.open()
        present[:] = [usb(renamed.port)]
        with closing(port.open()) as connection:
            renamed.send(b"!")
            wait_until(lambda: connection.read() == b"!")


def test_each_port_is_listed_by_its_steadiest_name(present, tmp_path, monkeypatch):
    monkeypatch.setattr(ports, "_BY_PATH", tmp_path)
    (tmp_path / "socket-2").symlink_to("/ttyC")
    present += [usb("/ttyA", serial="AB12"), usb("/ttyB", 0x0403), usb("/ttyE", None)]
    present += [usb("/ttyC", 0x1A86), usb("/ttyD", 0x1A86)]
    assert list_ports() == [
        PortInfo("/ttyA", "n/a", "usb:2341:0043:AB12", "panel"),
        PortInfo("/ttyB", "n/a", "usb:0403:0043", "cctalk"),
        PortInfo("/ttyC", "n/a", str(tmp_path / "socket-2"), "panel"),
        PortInfo("/ttyD", "n/a", "/ttyD", "panel"),
        PortInfo("/ttyE", "n/a", "/ttyE", None),
    ]


def test_each_way_of_not_opening_is_named(sketch, tmp_path):
    (tmp_path / "notes").touch()
    assert cause(tmp_path / "absent") == "Nothing is plugged in at P."
    assert cause(tmp_path / "notes") == cause(tmp_path) == "P cannot be opened as a serial port."
    with closing(Port(LinesSpec(port=sketch.port)).open()):
        assert cause(sketch.port) == "Another program is using P."


def test_a_forbidden_port_names_the_group(monkeypatch):
    def deny(*_, **__):
        raise SerialException(errno.EACCES, "could not open port")

    monkeypatch.setattr("serial.serial_for_url", deny)
    assert "dialout" in probe(PanelSpec(port="P")).fault.cure


def test_a_url_is_a_port():
    books = Books()
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"socket://127.0.0.1:{server.getsockname()[1]}"
        with running(books, LinesSpec(port=url, coins={"COIN": 25})), server.accept()[0] as sketch:
            wait_until(lambda: books.online)
            sketch.sendall(b"COIN\n")
            wait_until(lambda: books.coins)
    assert books.coins == [25]


def test_a_dg600f_opens_at_its_baud_rate_again_and_again(sketch):
    spec = Dg600fSpec(port=sketch.port, baud=2400, coins={1: 25})
    assert [probe(spec).fault, probe(spec).fault] == [None, None]
    terminal = os.open(sketch.port, os.O_RDONLY | os.O_NOCTTY)
    assert termios.tcgetattr(terminal)[4] == termios.B2400
    os.close(terminal)


def test_probing_a_panel_never_opens_its_slot(tmp_path):
    with VirtualPanel(tmp_path / "port") as panel:
        assert probe(PanelSpec(port=panel.port, pulse_value=25)).fault is None
        assert not panel.accepting


def test_probing_an_acceptor_leaves_its_coins_for_the_kiosk(tmp_path):
    books = Books()
    with VirtualCcTalk(tmp_path / "port") as acceptor:
        spec = CcTalkSpec(port=acceptor.port)
        with running(books, spec):
            wait_until(lambda: acceptor.accepting)
        acceptor.mechanism.log((2, 1))
        assert (probe(spec).fault, acceptor.accepting) == (None, False)
        with running(books, spec):
            wait_until(lambda: books.coins)
    assert books.coins == [100]


def test_probing_tells_of_an_acceptor_that_could_take_nothing(tmp_path):
    with VirtualCcTalk(tmp_path / "port", Mechanism(names=["TK001A"])) as acceptor:
        assert "no coin with a value" in probe(CcTalkSpec(port=acceptor.port)).fault.cause


def test_a_coin_that_arrives_as_the_cable_is_pulled_is_still_read(monkeypatch):
    class Dying:
        def read(self, size):
            return b"\x19"

        @property
        def in_waiting(self):
            raise OSError(errno.EIO, "gone")

    monkeypatch.setattr(connection, "_open", lambda *_: Dying())
    monkeypatch.setattr(connection, "_hold_dtr", lambda port: None)
    assert connection.Connection("slot", "slot", 9600, "N").read() == b"\x19"
