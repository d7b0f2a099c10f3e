"""The host's side of the panel protocol: buttons, lamps and coin pulses."""

import math

from kiosk.hw.driver import Enrol, Step, TwinError, Wishes
from kiosk.hw.events import Button, Fault, Status, Tally
from kiosk.hw.panel_wire import BAUD, HEARTBEAT, SILENCE, Report, decode_report, encode_wishes
from kiosk.hw.specs import PanelSpec
from kiosk.hw.splitter import LineSplitter

_BOOT = 2.5  # opening the port resets an Uno, and an old bootloader takes two seconds
_LARGEST_JUMP = 400


class PanelDriver:
    """Credits the difference between a board's lifetime count and the stored one."""

    def __init__(self, spec: PanelSpec, enrol: Enrol, now: float) -> None:
        self._spec = spec
        self._enrol = enrol
        self._lines = LineSplitter()
        self._last: Report | None = None  # None while offline
        self._held = 0  # the buttons whose presses were passed on
        self._silent_at = now + _BOOT
        self._heard_noise = False
        self._sent = b""
        self._send_at = now

    @property
    def deadline(self) -> float:
        return min(self._send_at, self._silent_at)

    def step(self, data: bytes, wishes: Wishes, now: float) -> Step:
        step = Step()
        board = self._last.board if self._last else None
        self._listen(data, now, step)
        # A board takes no coin until its count is stored, which is after the step that met it.
        known = self._last is not None and self._last.board == board
        accepting = wishes.accepting and known and self._spec.pulse_value is not None
        line = encode_wishes(Wishes(wishes.lamps, accepting))
        if line != self._sent or now >= self._send_at:
            step.send = self._sent = line
            self._send_at = now + HEARTBEAT
        if self._last and not known:
            self._send_at = now
        return step

    def _listen(self, data: bytes, now: float, step: Step) -> None:
        self._heard_noise |= bool(data)
        for report in filter(None, map(decode_report, self._lines.feed(data))):
            self._silent_at = now + SILENCE
            self._heard_noise = False
            if self._last is None:
                self._meet(report, step)
            elif report.board == self._last.board:
                self._press(self._last.buttons, report.buttons, step)
                self._count(self._last.pulses, report, step)
                self._last = report
            else:
                self._forget(step)
                break  # the old board's count is stored before the new one is met
        if now >= self._silent_at:
            self._silent_at = math.inf
            self._forget(step)
            step.events.append(Status(self._spec.port, False, self._silence()))

    def _meet(self, report: Report, step: Step) -> None:
        port = self._spec.port
        try:
            stored = self._enrol(_name(report))
        except TwinError:
            cause = f"The panel on {port} has the same id as another."
            cure = "Erase one board's EEPROM and upload the sketch again."
            step.events.append(Status(port, False, Fault(port, cause, cure)))
            return
        step.events.append(Status(port, True))
        self._count(stored, report, step)
        self._last = report

    def _forget(self, step: Step) -> None:
        self._press(self._held, 0, step)
        self._last = None

    def _press(self, before: int, buttons: int, step: Step) -> None:
        held = buttons & (self._held | ~before)  # one already down on connecting is no press
        step.events.extend(
            Button(self._spec.port, bit, bool(held >> bit & 1))
            for bit in range(16)
            if (held ^ self._held) >> bit & 1
        )
        self._held = held

    def _count(self, stored: int | None, report: Report, step: Step) -> None:
        # The first reading is recorded even if unchanged: it ends any period lost in a restore.
        if report.pulses == stored and self._last is not None:
            return
        pulses = 0 if stored is None else max(0, report.pulses - stored)
        coins = self._coins(pulses, step) if pulses else ()
        step.add_tally(Tally(_name(report), coins, report.pulses, catch_up=self._last is None))

    def _coins(self, pulses: int, step: Step) -> tuple[int, ...]:
        port, value = self._spec.port, self._spec.pulse_value
        if value is None:
            cause = f"The panel on {port} counted a coin that has no value."
            cure = "Set pulse_value for it in the configuration."
        elif pulses > _LARGEST_JUMP:
            cause = f"The count on {port} jumped by {pulses} pulses."
            cure = "They were not credited. Check the cash box and the coin wire."
        else:
            return (value,) * pulses
        step.events.append(Fault(port, cause, cure))
        return ()

    def _silence(self) -> Fault:
        port = self._spec.port
        if self._heard_noise:
            cure = f"Check that the board runs the panel sketch, at {BAUD} baud."
            return Fault(port, f"The panel on {port} sends only noise.", cure)
        cure = "Check the cable, and that the board runs the panel sketch."
        return Fault(port, f"No reply from the panel on {port}.", cure)


def _name(report: Report) -> str:
    return f"panel:{report.board:08X}"
