"""Figures taken from outside a real `cantina run`: launch, idle CPU and memory."""

import os
import shutil
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from kiosk.cli.bench.sound import PROGRAMS, Studio
from kiosk.hw.controls import Control
from kiosk.hw.virtual.panel import VirtualPanel

Figures = dict[str, float]

_LAUNCHES, _STILL_SECONDS = 5, 8
_NO_MUSIC = "options: {music: off}"
_CONFIG = """
cabinet: {{idle_seconds: 0}}
devices: [{{protocol: panel, port: {port}}}]
"""
_BARE_WINDOW = (
    "import arcade; window = arcade.Window(1920, 1080, antialiasing=False);"
    " window.clear(); window.flip(); print(flush=True)"
)


def percentile(values: list[float], percent: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[percent - 1]


def resident_mb(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6


def measure(folder: Path, *, headless: bool) -> Figures:
    with ExitStack() as opened:
        panel = opened.enter_context(VirtualPanel(folder / "port"))
        studio = opened.enter_context(Studio()) if all(map(shutil.which, PROGRAMS)) else None
        (folder / "cabinet.yaml").write_text(_CONFIG.format(port=panel.port))
        environment = os.environ | (studio.environment if studio else {})
        bare, launches = [], []
        for _ in range(_LAUNCHES):
            bare.append(_bare_launch(headless))
            with _kiosk(folder, environment, headless) as (_, seconds):
                launches.append(seconds)
        figures = {
            "bare_launch_s": statistics.median(bare),
            "launch_s": statistics.median(launches),
        }
        figures["launch_vs_bare"] = figures["launch_s"] / figures["bare_launch_s"]
        with _kiosk(folder, environment, headless) as (pid, _):
            time.sleep(2)
            for control in (Control.START, Control.START, *[Control.A] * 60):
                panel.press(control)
                time.sleep(0.1)
            figures["memory_mb"] = sum(map(resident_mb, _family(pid)))
        shutil.rmtree(folder / "state")  # or that game would resume
        (folder / "cabinet.yaml").write_text(_CONFIG.format(port=panel.port) + _NO_MUSIC)
        with _kiosk(folder, environment, headless) as (pid, _):
            time.sleep(2)
            panel.press(Control.START)
            time.sleep(_STILL_SECONDS)  # the set-up screen comes to rest, and so does the sound
            figures["still_cpu_share"] = _cpu_share(pid)
    return figures


def _bare_launch(headless: bool) -> float:
    environment = (
        os.environ | {"PYGLET_AUDIO": "silent"} | ({"ARCADE_HEADLESS": "1"} if headless else {})
    )
    began = time.monotonic()
    with subprocess.Popen(
        [sys.executable, "-c", _BARE_WINDOW], env=environment, stdout=subprocess.PIPE
    ) as bare:
        assert bare.stdout
        bare.stdout.readline()
        return time.monotonic() - began


@contextmanager
def _kiosk(
    folder: Path, environment: dict[str, str], headless: bool
) -> Iterator[tuple[int, float]]:
    """A running kiosk's process id, and how long it took to put its first frame on the screen."""
    address = folder / "notify"
    address.unlink(missing_ok=True)
    files = ["--config", str(folder / "cabinet.yaml"), "--state-dir", str(folder / "state")]
    command = [sys.executable, "-m", "kiosk", "--size", "1920x1080", *["--headless"] * headless]
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as notify:
        notify.bind(str(address))
        notify.settimeout(60)
        began = time.monotonic()
        with subprocess.Popen(
            [*command, *files], env=environment | {"NOTIFY_SOCKET": str(address)}
        ) as kiosk:
            try:
                notify.recv(64)
                yield kiosk.pid, time.monotonic() - began
            finally:
                kiosk.terminate()


def _family(pid: int) -> list[int]:
    """A process and its children."""
    family = [pid]
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            if int(_fields(stat)[1]) == pid:
                family.append(int(stat.parent.name))
    return family


def _fields(stat: Path) -> list[str]:
    return stat.read_text().rpartition(")")[2].split()


def _cpu_share(pid: int) -> float:
    stats = [Path(f"/proc/{member}/stat") for member in _family(pid)]

    def used() -> float:
        ticks = sum(int(field) for stat in stats for field in _fields(stat)[11:13])
        return ticks / os.sysconf("SC_CLK_TCK")

    before = used()
    time.sleep(_STILL_SECONDS)
    return (used() - before) / _STILL_SECONDS
