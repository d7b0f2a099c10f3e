"""Owns the ports, the reconnection and the threads, for every protocol."""

import logging
import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from threading import Event, Thread
from time import monotonic

from kiosk.hw.connection import Connection, PortError
from kiosk.hw.driver import Step, Wishes
from kiosk.hw.events import Button, DeviceEvent, Fault, Ledger, Status
from kiosk.hw.inbox import Inbox
from kiosk.hw.ports import Port
from kiosk.hw.protocols import new_driver
from kiosk.hw.roster import Roster
from kiosk.hw.specs import DeviceSpec

_log = logging.getLogger(__name__)

_RECONNECT = 0.3
_REOPEN = 5.0  # a port that is offline and dumb for this long may be a dead handle
_HOLD_OFF = 2.0  # after a failed write, time for the cabinet to hear of it and refuse coins
_LAST_COIN = 0.4  # on closing, the quiet that shows no coin is still on its way
_LONGEST_CLOSE = 6.0


class Devices:
    """Every configured serial device. `emit` is called from their threads."""

    def __init__(
        self, specs: Sequence[DeviceSpec], ledger: Ledger, emit: Callable[[DeviceEvent], None]
    ) -> None:
        roster = Roster(ledger)
        self._wishes = Wishes()
        self._devices = [_Device(spec, ledger, roster, emit) for spec in specs]

    def start(self) -> None:
        for device in self._devices:
            device.start()

    def set_lamps(self, bits: int) -> None:
        self._wish(replace(self._wishes, lamps=bits))

    def set_accepting(self, accepting: bool) -> None:
        self._wish(replace(self._wishes, accepting=accepting))

    def close(self) -> None:
        """Inhibit every acceptor, store the last coins, and let go of the ports."""
        for device in self._devices:
            device.ask_to_close()
        for device in self._devices:
            if device.is_alive():
                device.join()

    def _wish(self, wishes: Wishes) -> None:
        if wishes != self._wishes:
            self._wishes = wishes
            for device in self._devices:
                device.wish(wishes)


class _Device(Thread):
    """Keeps one device connected, and carries out what its driver asks."""

    def __init__(
        self, spec: DeviceSpec, ledger: Ledger, roster: Roster, emit: Callable[[DeviceEvent], None]
    ) -> None:
        super().__init__(name=f"{spec.protocol} on {spec.port}", daemon=True)
        self._spec = spec
        self._ledger = ledger
        self._roster = roster
        self._emit = emit
        self._inbox = Inbox()
        self._wishes = Wishes()
        self._closing = Event()
        self._closing_since = math.inf
        self._status: Status | None = None
        self._held: set[int] = set()
        self._last_coin = -math.inf
        self._refuse_until = -math.inf

    def wish(self, wishes: Wishes) -> None:
        self._wishes = wishes
        self._inbox.wake()

    def ask_to_close(self) -> None:
        self._closing_since = monotonic()
        self._closing.set()
        self._inbox.wake()

    def run(self) -> None:
        name, port = self._spec.port, Port(self._spec)
        while not self._closing.is_set():
            try:
                connection = port.open()
                with self._inbox.reading(connection):
                    self._converse(connection)
            except PortError as error:
                self._tell(Status(name, False, error.fault))
            except Exception:  # a dead thread would leave the device deaf until the next restart
                _log.exception("The driver for %s failed", name)
                fault = Fault(name, f"The driver for {name} failed.", "The log has the details.")
                self._tell(Status(name, False, fault))
            self._roster.release(name)
            self._closing.wait(_RECONNECT)

    @property
    def _online(self) -> bool:
        return self._status is not None and self._status.online

    def _converse(self, connection: Connection) -> None:
        last_heard = monotonic()
        driver = new_driver(self._spec, partial(self._roster.enrol, self._spec.port), last_heard)
        while True:
            wait = min(driver.deadline, self._leave_at(last_heard)) - monotonic()
            data = self._inbox.take(min(wait, _REOPEN))
            now = monotonic()
            step = driver.step(data, self._current_wishes(now), now)
            self._carry_out(step)
            connection.write(step.send)
            if data:
                last_heard = now
            if now >= self._leave_at(last_heard):
                return

    def _leave_at(self, last_heard: float) -> float:
        if not self._online:
            return min(last_heard + _REOPEN, self._closing_since)
        quiet = max(self._closing_since, self._last_coin) + _LAST_COIN
        return min(quiet, self._closing_since + _LONGEST_CLOSE)

    def _current_wishes(self, now: float) -> Wishes:
        if self._closing.is_set():
            return Wishes()
        return Wishes(self._wishes.lamps) if now < self._refuse_until else self._wishes

    def _carry_out(self, step: Step) -> None:
        for event in step.events:
            self._tell(event)
        for tally in step.tallies:
            if not self._ledger.record(tally):
                self._refuse_until = monotonic() + _HOLD_OFF
            if tally.coins:
                self._last_coin = monotonic()
        if any(isinstance(event, Status) for event in step.events) and not self._online:
            self._roster.release(self._spec.port)

    def _tell(self, event: DeviceEvent) -> None:
        match event:
            case Status() if event == self._status:
                return
            case Status(port=port):
                self._status = event
                for bit in sorted(self._held):
                    self._tell(Button(port, bit, down=False))
            case Button(bit=bit, down=True):
                self._held.add(bit)
            case Button(bit=bit):
                self._held.discard(bit)
        self._emit(event)
