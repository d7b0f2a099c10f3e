"""Puts each input through to what the screen on top has bound it to."""

from collections import deque

from kiosk.cabinet.events import ControlPressed
from kiosk.cabinet.health import has_buttons
from kiosk.hw.controls import Control
from kiosk.hw.events import Button, DeviceEvent, Fault, Status, Tap
from kiosk.hw.repeat import StillDown
from kiosk.synth.cues import Cue
from kiosk.ui.kit.inputs import Click, CloseWindow, Jam, QuitKeys, Signal, WindowEvent
from kiosk.ui.kit.screen import Binding, Screen
from kiosk.ui.paint.quads import Hotspot
from kiosk.ui.screens.countdown import CountdownScreen
from kiosk.ui.shell.idle import IdleClock
from kiosk.ui.shell.navigator import Navigator

Arrival = WindowEvent | DeviceEvent


class InputRouter:
    def __init__(self, host: Navigator, idle: IdleClock, inbox: deque[Arrival]) -> None:
        self._host, self._idle, self._inbox = host, idle, inbox
        self._jams: set[Jam] = set()
        self._pressed_on: Screen | None = None
        #: Hotspots belong to the picture as it was drawn, so each picture takes one click.
        self.clickable: Screen | None = None

    def work(self) -> None:
        """Act on all that has arrived, and on what is held down."""
        host = self._host
        for _ in range(len(self._inbox)):
            self._receive(self._inbox.popleft())
        for control in host.inputs.repeats(host.real_time):
            self._repeat(control)
        before, self._jams = self._jams, host.inputs.jams()
        for jam in self._jams - before:
            host.office.switches.jammed(jam.control, jam.label)

    def _receive(self, event: Arrival) -> None:
        host = self._host
        if isinstance(event, StillDown):
            if host.inputs.hear_again(event, host.real_time):
                self._repeat(event.control)
            return
        host.redraw()
        match event:
            case Signal():
                self._signal(event)
            case Button(port=port, bit=bit, down=down):
                self._signal(Signal("panel", bit, down, device=port))
            case Tap(control=control):
                host.office.switches.fired(control)
                self._press(control)
            case Click(x, y):
                self._click(x, y)
            case QuitKeys():
                self._idle.touch()
                host.ask_to_quit()
            case CloseWindow():
                host.quit()
            case Status(port=port, online=online):
                host.office.health.note(event, host.real_time)
                buttons = online and has_buttons(host.office.health.devices[port])
                host.inputs.on_keyboard &= not buttons
            case Fault():
                host.office.faults.report(event)

    def _signal(self, signal: Signal) -> None:
        host = self._host
        press = host.inputs.translate(signal, host.real_time)
        if press is None:
            return
        if host.screen.intercepts(signal):
            self._pressed_on = None
        elif press.control:
            host.office.switches.fired(press.control)
            self._press(press.control)
        elif signal.is_button:
            bindings = host.screen.bindings().values()
            if binding := next((each for each in bindings if each.for_any_button), None):
                self._idle.touch()
                self._carry_out(binding)

    def _click(self, x: float, y: float) -> None:
        host, screen = self._host, self._host.screen
        marks = (m for piece in reversed(host.canvas.pieces) for m in reversed(piece.marks))
        hit = next((m for m in marks if isinstance(m, Hotspot) and m.box.holds(x, y)), None)
        if hit and self.clickable is screen:
            self._idle.touch()
            if hit.focus is not None and not (hit.control and screen.ignores(hit.control)):
                screen.focus(hit.focus)
                host.cue(Cue.CURSOR)
            if hit.control:
                self._press(hit.control)
            self.clickable = None

    def _press(self, control: Control) -> None:
        host = self._host
        host.office.events.announce(ControlPressed(control.value))
        host.overlay.flash(control)
        if control is Control.COIN:
            # A coin switch behind this key has already swallowed the coin, so it always counts.
            if value := host.config.pricing.coin_key:
                host.office.till.insert(value)
            return
        self._idle.touch()
        self._pressed_on = host.screen
        if control is Control.SERVICE and not host.in_service:
            from kiosk.ui.service.menu import open_service  # slow to load, so not at launch

            if isinstance(host.screen, CountdownScreen):
                host.pop()
            open_service(host)
        else:
            self._act(control)

    def _repeat(self, control: Control) -> None:
        """A held switch may be a jammed one: it wakes nothing, and stays on its own screen."""
        if self._pressed_on is self._host.screen:
            self._act(control)

    def _act(self, control: Control) -> None:
        screen = self._host.screen
        binding = screen.bindings().get(control)
        if binding and not screen.ignores(control):
            self._carry_out(binding)

    def _carry_out(self, binding: Binding) -> None:
        host, self.clickable = self._host, None
        host.redraw()
        host.sound.end_tune()
        binding.action()
        if binding.cue:
            host.cue(binding.cue)  # after the action, so that a new voice is heard at once
        host.screen.timeline.advance(0)
