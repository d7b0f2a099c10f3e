"""Owns the ports, the reconnection and the threads, for every protocol."""

import logging
import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from threading import Event, Thread
from time import monotonic

from kiosk.hw.connection import Connection, PortError
from kiosk.hw.driver import DriverStep, Outputs
from kiosk.hw.events import Button, CoinBook, DeviceEvent, Fault, Status
from kiosk.hw.inbox import Inbox
from kiosk.hw.ports import Port
from kiosk.hw.protocols import last_call, new_driver
from kiosk.hw.roster import Roster
from kiosk.hw.specs import DeviceSpec
from kiosk.i18n import msg

_log = logging.getLogger(__name__)

_RECONNECT = 0.3
_REOPEN = 5.0  # a port that is offline and dumb for this long may be a dead handle


class Devices:
    """Every configured serial device. `emit` is called from their threads."""

    def __init__(
        self, specs: Sequence[DeviceSpec], book: CoinBook, emit: Callable[[DeviceEvent], None]
    ) -> None:
        roster = Roster(book)
        self._outputs = Outputs()
        self._devices = [_Device(spec, book, roster, emit) for spec in specs]

    def start(self) -> None:
        for device in self._devices:
            device.start()

    def set_lamps(self, bits: int) -> None:
        self._set_outputs(replace(self._outputs, lamps=bits))

    def set_accepting(self, accepting: bool) -> None:
        self._set_outputs(replace(self._outputs, accepting=accepting))

    def close(self) -> None:
        """Inhibit every acceptor, wait for the money on its way, and let go of the ports."""
        for device in self._devices:
            device.ask_to_close()
        for device in self._devices:
            if device.is_alive():
                device.join()

    def _set_outputs(self, outputs: Outputs) -> None:
        if outputs != self._outputs:
            self._outputs = outputs
            for device in self._devices:
                device.set_outputs(outputs)


class _Device(Thread):
    """Keeps one device connected, and carries out what its driver asks."""

    def __init__(
        self, spec: DeviceSpec, book: CoinBook, roster: Roster, emit: Callable[[DeviceEvent], None]
    ) -> None:
        super().__init__(name=f"{spec.protocol} on {spec.port}", daemon=True)
        self._spec = spec
        self._book = book
        self._roster = roster
        self._emit = emit
        self._inbox = Inbox()
        self._outputs = Outputs()
        self._closing = Event()
        self._closing_since = math.inf
        self._status: Status | None = None
        self._held: set[int] = set()
        self._last_coin = -math.inf
        self._last_call = last_call(spec)

    def set_outputs(self, outputs: Outputs) -> None:
        self._outputs = outputs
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
                fault = Fault(
                    name,
                    msg("The driver for {port} failed.", port=name),
                    msg("The log has the details."),
                )
                self._tell(Status(name, False, fault))
            self._roster.release(name)
            self._closing.wait(_RECONNECT)

    @property
    def _online(self) -> bool:
        return self._status is not None and self._status.online

    def _converse(self, connection: Connection) -> None:
        last_heard = monotonic()
        enrol = partial(self._roster.enrol, self._spec.port)
        driver = new_driver(self._spec, enrol, self._book.tender, last_heard)
        while True:
            wait = min(driver.deadline, self._leave_at(last_heard)) - monotonic()
            data = self._inbox.take(min(wait, _REOPEN))
            now = monotonic()
            step = driver.step(data, self._current_outputs(), now)
            if self._carry_out(step):
                connection.write(step.send)
            else:  # those bytes were chosen as if the write would work
                self._inbox.wake()
            if data:
                last_heard = now
            if now >= self._leave_at(last_heard):
                return

    def _leave_at(self, last_heard: float) -> float:
        if not self._online:
            return min(last_heard + _REOPEN, self._closing_since)
        first, gap, longest = self._last_call
        quiet = max(self._closing_since + first, self._last_coin + gap)
        return min(quiet, self._closing_since + longest)

    def _current_outputs(self) -> Outputs:
        if self._closing.is_set():
            return Outputs()
        return self._outputs if self._book.writable else Outputs(self._outputs.lamps)

    def _carry_out(self, step: DriverStep) -> bool:
        """Say whether every tally reached the disk."""
        for event in step.events:
            self._tell(event)
        stored = True
        for tally in step.tallies:
            stored &= self._book.record(tally)
            if tally.coins:
                self._last_coin = monotonic()
        if any(isinstance(event, Status) for event in step.events) and not self._online:
            self._roster.release(self._spec.port)
        return stored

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
