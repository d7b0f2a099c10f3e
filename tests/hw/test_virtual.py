"""`cantina virtual`, and the ways in which virtual devices are as awkward as real ones."""

import math
import subprocess
import sys

import pytest
import serial
import yaml
from pydantic import TypeAdapter

from kiosk.hw.board_wire import encode_outputs
from kiosk.hw.controls import Control
from kiosk.hw.driver import Outputs
from kiosk.hw.events import Button, Tap
from kiosk.hw.specs import DeviceSpec
from kiosk.hw.virtual.panel import VirtualPanel
from tests.hw.rig import Books, running, wait_until

VIRTUAL = [sys.executable, "-m", "kiosk", "virtual"]


def read_until(process, start):
    return next(line for line in process.stdout if line.lstrip().startswith(start))


@pytest.mark.parametrize("protocol", ["panel", "door", "cctalk", "dg600f", "lines"])
def test_the_printed_line_is_a_working_device(protocol, tmp_path):
    books, link = Books(), tmp_path / "odd: name, #1"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with subprocess.Popen([*VIRTUAL, protocol, "--link", link], **pipes) as process:
        [entry] = yaml.safe_load(read_until(process, "- {"))
        with running(books, TypeAdapter(DeviceSpec).validate_python(entry)):
            wait_until(lambda: books.online)
            if protocol in ("panel", "door", "cctalk"):
                read_until(process, "[taking coins")
            process.stdin.write("\x1b[D5\n")
            process.stdin.close()
            wait_until(lambda: books.coins)
    assert (books.coins, process.returncode, link.is_symlink()) == ([25], 0, False)
    left = {"panel": Button(str(link), 2, True), "lines": Tap(str(link), Control.LEFT)}
    assert protocol not in left or left[protocol] in books.events


def test_a_file_in_the_links_place_is_left_alone(tmp_path):
    notes = tmp_path / "notes"
    notes.write_text("mine")
    result = subprocess.run([*VIRTUAL, "panel", "--link", notes], capture_output=True, text=True)
    assert (result.returncode, notes.read_text()) == (2, "mine")
    assert "--link" in result.stderr


def test_opening_the_port_resets_the_panel_but_not_its_count(tmp_path, monkeypatch):
    monkeypatch.setattr("kiosk.hw.virtual.board.SILENCE", math.inf)
    with VirtualPanel(tmp_path / "port", boot_seconds=0) as panel:
        with serial.Serial(panel.port) as port:
            port.write(encode_outputs(Outputs(1, True)))
            wait_until(lambda: panel.insert(3))
        with serial.Serial(panel.port):
            wait_until(lambda: not panel.accepting)
            assert (panel.lamps, panel.pulses) == (0, 3)
