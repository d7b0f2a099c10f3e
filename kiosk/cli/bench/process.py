"""Figures taken from outside a real `cantina run`: launch, idle CPU and memory."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

from kiosk.cli.bench.figures import Figures, Plan
from kiosk.cli.bench.sound import PROGRAMS, Studio
from kiosk.hw.controls import Control
from kiosk.hw.virtual.panel import VirtualPanel

_LAUNCHES = 3  # in each round
_SETTLING_SECONDS, _STILL_SECONDS, _PRESSES = 6, 6, 60
_NO_MUSIC = "options: {music: off}"
CONFIG = """
cabinet: {{idle_seconds: 0}}
devices: [{{protocol: panel, port: {port}}}]
"""
_BARE_WINDOW = (
    "import arcade; window = arcade.Window(1920, 1080, antialiasing=False);"
    " window.clear(); window.flip(); print(flush=True)"
)


def resident_mb(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6


def measure(plan: Plan) -> Iterator[Figures]:
    with ExitStack() as opened:
        panel = opened.enter_context(VirtualPanel(plan.folder / "port"))
        studio = opened.enter_context(Studio()) if all(map(shutil.which, PROGRAMS)) else None
        environment = os.environ | (studio.environment if studio else {})
        config, file = CONFIG.format(port=panel.port), plan.folder / "cabinet.yaml"
        kiosk = partial(_kiosk, plan.folder, environment, plan.headless)
        for _ in range(plan.rounds):
            file.write_text(config + _NO_MUSIC, "utf-8")
            with kiosk() as (pid, _):
                time.sleep(1)
                panel.press(Control.START)
                time.sleep(_SETTLING_SECONDS)  # set-up comes to rest, and so does the sound
                yield {"still_cpu_share": _cpu_share(pid)}
            file.write_text(config, "utf-8")
            for _ in range(_LAUNCHES):
                bare = _bare_launch(plan.headless)
                with kiosk() as (_, ours):
                    yield {"bare_launch_s": bare, "launch_s": ours, "launch_vs_bare": ours / bare}
            with kiosk() as (pid, _):
                time.sleep(2)
                for control in (Control.START, Control.START, *[Control.A] * _PRESSES):
                    panel.press(control)
                    time.sleep(0.1)
                yield {"memory_mb": sum(map(resident_mb, _family(pid)))}
            shutil.rmtree(plan.folder / "state")  # or that game would resume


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
    threads = [
        stat for each in _family(pid) for stat in Path(f"/proc/{each}").glob("task/*/schedstat")
    ]

    def used() -> float:
        return sum(int(stat.read_text().split()[0]) for stat in threads) / 1e9

    before = used()
    time.sleep(_STILL_SECONDS)
    return (used() - before) / _STILL_SECONDS
