"""The conversation with a ccTalk coin acceptor: meet it, then poll it for ever."""

import logging
from collections.abc import Container

from kiosk.hw.cctalk import faults
from kiosk.hw.cctalk.bus import Bus, SilenceError, Talk
from kiosk.hw.cctalk.coins import BUFFER_SIZE, POSITIONS, BufferEntry, BufferReading, CoinSet
from kiosk.hw.cctalk.frames import Checksum, Header
from kiosk.hw.driver import DriverStep, Enrol, Outputs, TwinError
from kiosk.hw.events import Fault, Status, Tally
from kiosk.hw.specs import CcTalkSpec
from kiosk.hw.tender import Tender

_log = logging.getLogger(__name__)

_POLL = 0.2
_RENEW = 2.0  # a reset inhibits every coin, and cannot be seen while the counter is at 0
_RETRY = 0.5
_TEXT = range(1, 256)
_INHIBITED = {BufferEntry(0, code) for code in (2, *range(128, 160))}


class _UnfitError(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class CcTalkDriver:
    """Credits the events between the acceptor's counter and the stored one."""

    def __init__(self, spec: CcTalkSpec, enrol: Enrol, tender: Tender, now: float) -> None:
        self._spec = spec
        self._enrol = enrol
        self._tender = tender
        checksums = list(Checksum) if spec.checksum == "auto" else [Checksum(spec.checksum)]
        self._bus = Bus(spec.address, checksums)
        self._step = DriverStep()
        self._accepting = False  # as the cabinet wants
        self._enabled = False  # as the acceptor was last told
        self._renew_at = now
        self._coins = CoinSet(spec.coins, tender)
        self._last_event: BufferEntry | None = None
        self._talk = self._converse()
        self.deadline = now

    def step(self, data: bytes, outputs: Outputs, now: float) -> DriverStep:
        self._step = DriverStep()
        self._accepting = outputs.accepting
        self._bus.hear(data, now)
        self.deadline = next(self._talk)
        self._step.send = self._bus.take_unsent()
        return self._step

    def _converse(self) -> Talk[None]:
        port = self._spec.port
        while True:
            try:
                yield from self._serve((yield from self._meet()))
            except SilenceError:
                self._step.events.append(Status(port, False, faults.silent(port)))
            except TwinError:
                yield from self._stand_by(faults.twin(port))
            except _UnfitError as error:
                yield from self._stand_by(error.fault)

    def _stand_by(self, fault: Fault) -> Talk[None]:
        self._step.events.append(Status(self._spec.port, False, fault))
        until = self._bus.now + _RETRY
        while self._bus.now < until:
            yield until

    def _meet(self) -> Talk[str]:
        """Learn who the acceptor is and what its coins are worth; give its name in the books."""
        spec = self._spec
        yield from self._bus.find()
        category = yield from self._demand(Header.CATEGORY, sizes=_TEXT)
        if b"coin acceptor" not in category.lower():
            raise _UnfitError(faults.not_an_acceptor(spec.port))
        yield from self._enable(False)  # a host that died left it on, with room for five events
        serial = yield from self._demand(Header.SERIAL_NUMBER, sizes=[3, 4])
        name = f"cctalk:{int.from_bytes(serial, 'little')}@{spec.address}"
        maker = yield from self._bus.ask(Header.MAKER, sizes=_TEXT, tries=1)
        product = yield from self._bus.ask(Header.PRODUCT, sizes=_TEXT, tries=1)
        self._coins = CoinSet(spec.coins, self._tender)
        for position in POSITIONS:
            if not (yield from self._learn_value(position)):
                break
        _log.debug("%s is %r %r, with coins %s", name, maker, product, self._coins.describe())
        return name

    def _learn_value(self, position: int) -> Talk[bool]:
        """False if the acceptor has no such position, or no names at all."""
        if self._coins.knows(position):
            return True
        name = yield from self._bus.ask(Header.COIN_NAME, bytes([position]), sizes=_TEXT)
        if name:
            self._coins.learn(position, name.decode("ascii", "replace"))
        return name is not None

    def _serve(self, name: str) -> Talk[None]:
        port = self._spec.port
        reading = yield from self._read(None)
        [stored] = self._enrol([name])
        if stored is None:  # what a stranger's buffer holds is history, not money
            self._step.add_tally(Tally(name, (), reading.counter, catch_up=True, itemised=True))
        else:
            yield from self._count(name, stored, reading, catch_up=True)
        self._step.events.append(Status(port, True, detail=self._coins.describe()))
        if not self._coins.values:
            self._step.events.append(faults.no_values(port))
        yield self._bus.now  # the counter is stored before any coin is let in
        if len(self._coins.countries) > 1:
            self._step.events.append(faults.mixed(port, self._coins.countries))
        while True:
            yield from self._enable_and_wait()
            earlier, reading = reading, (yield from self._read(reading))
            yield from self._count(name, earlier.counter, reading, catch_up=False)
            yield self._bus.now  # and so is each change of it, which may be a reset

    def _enable_and_wait(self) -> Talk[None]:
        # Enabling only straight after a reading leaves no time for a reset to go unseen.
        poll_at = self._bus.now + _POLL
        if self._enabled != self._accepting or self._bus.now >= self._renew_at:
            yield from self._enable(self._accepting)
        while self._bus.now < poll_at and self._enabled == self._accepting:
            yield poll_at

    def _enable(self, enabled: bool) -> Talk[None]:
        mask = sum(1 << (position - 1) for position in self._coins.values) if enabled else 0
        yield from self._demand(Header.ENABLE_POSITIONS, mask.to_bytes(2, "little"), sizes=[0])
        # Some models have no master switch, so one try will do until the next renewal.
        yield from self._bus.ask(Header.MASTER_ENABLE, bytes([enabled]), sizes=[0], tries=1)
        self._enabled = enabled
        self._renew_at = self._bus.now + _RENEW

    def _read(self, earlier: BufferReading | None) -> Talk[BufferReading]:
        """A reading that another bears out: one damaged frame in 256 passes a simple checksum."""
        while True:
            data = yield from self._demand(Header.READ_EVENTS, sizes=[1 + 2 * BUFFER_SIZE])
            reading = BufferReading.from_bytes(data)
            if earlier and reading.follows(earlier):
                return reading
            earlier = reading

    def _count(self, name: str, last: int, reading: BufferReading, *, catch_up: bool) -> Talk[None]:
        if reading.counter == last and not catch_up:  # a first reading is always recorded
            return
        new = reading.count_since(last)
        events = reading.events[:new][::-1]
        for event in events:
            if event.position in POSITIONS:
                yield from self._learn_value(event.position)  # in case noise hid it at first
        kept = [self._coins.values.get(event.position) for event in events if event.position]
        coins, unlisted = tuple(filter(None, kept)), kept.count(None)
        self._step.add_tally(
            Tally(name, coins, reading.counter, catch_up, itemised=True, unlisted=unlisted)
        )
        if new > BUFFER_SIZE:
            self._step.events.append(faults.overflow(self._spec.port, new - BUFFER_SIZE))
        for event in events:
            self._report(event)
        if reading.counter < last or _INHIBITED.intersection(events):
            self._renew_at = self._bus.now

    def _report(self, event: BufferEntry) -> None:
        port = self._spec.port
        repeated, self._last_event = event == self._last_event, event
        if event.position and event.position not in self._coins.values:
            self._step.events.append(faults.unvalued(port, event.position))
        elif not event.position and not repeated and (fault := faults.error(port, event.code)):
            self._step.events.append(fault)

    def _demand(self, header: Header, data: bytes = b"", *, sizes: Container[int]) -> Talk[bytes]:
        reply = yield from self._bus.ask(header, data, sizes=sizes)
        if reply is None:
            question = header.name.lower().replace("_", " ")
            raise _UnfitError(faults.unanswered(self._spec.port, question))
        return reply
