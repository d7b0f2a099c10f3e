"""A back office on a real disk, with a clock that the test turns."""

import shutil
import time
from contextlib import contextmanager
from datetime import datetime

import pytest

from kiosk.cabinet.office import Office, Wiring
from kiosk.cabinet.store import files

PAID = "pricing: {price: 50, bundles: {100: 3}}"
BOARD = "panel:00C0FFEE"
DAY = 86_400


class Rig:
    def __init__(self, folder):
        self.now = datetime(2030, 5, 4, 12).timestamp()
        self.ticks = 0.0  # on the steady clock
        self.state_dir = folder / "state"
        self.store = self.state_dir / "cantina.db"
        self.file = folder / "cabinet.yaml"
        self.file.write_text(PAID)
        self.office = None

    def start(self, config=None, seed=None):
        """Start the office, or close it and start it again."""
        self.stop()
        if config is not None:
            self.file.write_text(config, encoding="utf-8")
        self.office = Office.open(
            self.state_dir,
            self.file,
            Wiring(seed),
            clock=lambda: self.now,
            steady=lambda: self.ticks,
        )
        self.office.settle()
        return self.office

    def stop(self):
        if self.office:
            self.office.close()

    def cut_power(self):
        """Leave the files as they are now, with none of what closing would add."""
        frozen = self.state_dir.with_name("frozen")
        self.office.settle()
        shutil.copytree(self.state_dir, frozen)
        self.stop()
        shutil.rmtree(self.state_dir)
        frozen.rename(self.state_dir)
        files.mark_as_original(self.state_dir)  # a power cut copies nothing

    def pay(self, *coins):
        for coin in coins:
            self.office.till.insert(coin)
        self.office.settle()

    @property
    def audit(self):
        return self.office.audit().result()


@contextmanager
def full_disk():
    """No file of this process can be written, even by root."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def time_zone(rule="GMT0BST,M3.5.0/1,M10.5.0"):
    """London's by default, where the clocks change at 01:00 GMT."""
    if not hasattr(time, "tzset"):
        pytest.skip("needs tzset")
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TZ", rule)
            time.tzset()
            yield
    finally:
        time.tzset()
