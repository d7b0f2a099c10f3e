"""A ledger in memory, and two ways to run a device: on a made-up clock, or on real threads."""

import time
from contextlib import contextmanager

from hypothesis import settings
from hypothesis import strategies as st

from kiosk.hw.driver import Outputs
from kiosk.hw.events import Button, Fault, Status
from kiosk.hw.protocols import new_driver
from kiosk.hw.runner import Devices
from kiosk.hw.tender import ANY_TENDER

seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)
noise = st.lists(st.binary(max_size=60), max_size=12)


@st.composite
def chunked(draw, data):
    cuts = sorted(draw(st.lists(st.integers(0, len(data)), max_size=12)))
    return [data[start:end] for start, end in zip([0, *cuts], [*cuts, len(data)], strict=True)]


def wait_until(condition, seconds=20):
    give_up = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.005)


class Books:
    """A ledger, which also keeps the events."""

    tender = ANY_TENDER
    writable = True

    def __init__(self):
        self.tallies = []
        self.events = []

    def position(self, device):
        return next((t.position for t in reversed(self.tallies) if t.device == device), None)

    def record(self, tally):
        self.tallies.append(tally)
        return True

    @property
    def coins(self):
        return [coin for tally in self.tallies for coin in tally.coins]

    @property
    def buttons(self):
        return [(event.bit, event.down) for event in self.events if isinstance(event, Button)]

    @property
    def faults(self):
        return [event.cause for event in self.events if isinstance(event, Fault)]

    @property
    def statuses(self):
        return [event for event in self.events if isinstance(event, Status)]

    @property
    def online(self):
        return bool(self.statuses) and self.statuses[-1].online

    @property
    def why_offline(self):
        return self.statuses[-1].fault.cause if self.statuses and not self.online else ""


class Host(Books):
    """One driver, stepped by hand."""

    def __init__(self, spec, tender=ANY_TENDER):
        super().__init__()
        self.tender = tender
        self.spec = spec
        self.now = 0.0
        self.outputs = Outputs(accepting=True)
        self.restart()

    def restart(self):
        self.driver = new_driver(self.spec, self.enrol, self.tender, self.now)

    def enrol(self, counts):
        return [self.position(name) for name in counts]

    def hear(self, *chunks):
        """Step once for each chunk, and give what the driver sent."""
        sent = b""
        for chunk in chunks:
            step = self.driver.step(chunk, self.outputs, self.now)
            self.events += step.events
            self.tallies += step.tallies
            sent += step.send
        return sent

    def wait(self, seconds):
        """Let time pass in silence, stepping only when the driver asks."""
        end, sent = self.now + seconds, b""
        while self.driver.deadline <= end:
            self.now = max(self.now, self.driver.deadline)
            sent += self.hear(b"")
        self.now = end
        return sent


@contextmanager
def running(books, *specs):
    """The real runner, taking coins."""
    devices = Devices(specs, books, books.events.append)
    devices.start()
    devices.set_accepting(True)
    try:
        yield devices
    finally:
        devices.close()
