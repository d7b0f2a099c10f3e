"""The frame loop: it joins the console to the window, the devices and the watchdog."""

import gc
import time
from collections.abc import Callable
from itertools import chain
from typing import Self

import pyglet

from kiosk.cabinet.reporting.watchdog import Watchdog
from kiosk.hw.events import DeviceEvent
from kiosk.hw.runner import Devices
from kiosk.hw.sticks import Push
from kiosk.i18n import msg
from kiosk.narration.banter import lines
from kiosk.ui.kit.inputs import Signal
from kiosk.ui.paint.theme import Look
from kiosk.ui.shell.console import Console
from kiosk.ui.shell.joysticks import open_joysticks
from kiosk.ui.shell.tuning import return_spare_memory, sweep
from kiosk.ui.shell.window import Window
from kiosk.ui.widgets import notices

_FRAME = 1 / 60
_DOZE_AFTER, _DOZING_FRAME = 1, 1 / 4  # seconds, on a still screen; any input or coin wakes it
_TO_REHEARSE = 0.004  # the seconds that must be left of a frame
_SPARE = 0.002  # seconds that go on preparing letters even in a frame with none to spare
_TRIM_EVERY = 2  # seconds, while the picture is changing
_LONGEST_STEP = 1.0  # so that a machine waking from sleep does not race through its screens


class Loop:
    def __init__(self, window: Window, console: Console) -> None:
        self._window, self._console = window, console
        self._devices = Devices(console.config.devices, console.office.till, self._hear)
        self._events = pyglet.app.platform_event_loop
        console.office.events.alarm = self._events.notify
        self._reading = lines.read_ahead(console.office.faults.report)
        self._last = self._changed_at = self._trimmed_at = time.monotonic()

    def __enter__(self) -> Self:
        gc.freeze()  # a full collection of all that start-up made would drop a frame
        gc.enable()
        self._devices.start()
        self._events.start()
        self._joysticks = open_joysticks(self._hear_joystick)
        return self

    def __exit__(self, *error: object) -> None:
        """Inhibit the acceptors, and take their last coins."""
        self._devices.close()
        self._joysticks.close()
        console = self._console
        if any(isinstance(event, Signal) for event in console.inbox):
            console.tick(0)  # an encoder's coin may be among them
        console.close()

    def run(self, until: Callable[[], bool]) -> None:
        """After a first `frame`, play until the console quits or `until` holds."""
        watchdog = Watchdog()
        watchdog.ready()
        while self._console.running and not until():
            self.rest()
            self.frame()
            watchdog.feed(self._last)
        watchdog.stopping()

    def frame(self) -> bool:
        """Do one frame's work, and say whether the picture changed."""
        window, console, now = self._window, self._console, time.monotonic()
        seconds, self._last = min(now - self._last, _LONGEST_STEP), now
        window.attend(now, asleep=console.screen.sleeps_display)
        self._joysticks.poll(now)
        if window.fit(console.config.display):
            console.redraw()
        heard = bool(console.inbox)
        console.tick(seconds)
        for fault in window.picture.artwork.take_faults():
            console.office.faults.report(fault)
        self._devices.set_lamps(console.lamps)
        self._devices.set_accepting(console.accepting)
        if (changed := window.show(console.phosphor, hurried=True)) or heard:
            self._changed_at = now
        return changed

    def rest(self) -> None:
        """Use any spare time, then sleep until the next frame or the next input."""
        console, dozing = self._console, self._last - self._changed_at > _DOZE_AFTER
        sweep(unwatched=dozing or not console.guest_seated)
        while not console.inbox and time.monotonic() + _TO_REHEARSE < self._last + _FRAME:
            if not console.rehearse():
                break
        stop = max(time.monotonic() + _SPARE, self._last + _FRAME)
        for _ in chain(self._window.picture.preparation, self._reading):
            if console.inbox or time.monotonic() > stop:
                self._events.step(0)  # off Linux, this is how joysticks are heard
                return
        if self._trimmed_at + _TRIM_EVERY < self._changed_at:
            self._trimmed_at = self._changed_at
            return_spare_memory()
        frame = min(max(console.still_for, _FRAME), _DOZING_FRAME) if dozing else _FRAME
        self._events.step(max(self._last + frame - time.monotonic(), 0))

    def _hear(self, event: DeviceEvent | Signal) -> None:
        self._console.inbox.append(event)
        self._events.notify()

    def _hear_joystick(self, push: Push) -> None:
        self._hear(Signal.from_push(push))


def show_fault(window: Window, message: str, until: Callable[[], bool]) -> None:
    """Put the reason that the kiosk cannot start where an operator with no terminal will see it."""
    watchdog = Watchdog()
    watchdog.ready()
    while not until():
        window.attend(time.monotonic())
        window.fit()
        window.picture.begin(Look())
        notices.message(window.picture, msg("OUT OF ORDER"), message)
        window.show(None)
        watchdog.feed(time.monotonic())
        time.sleep(0.1)
