"""Puts each input through to what the screen on top has bound it to."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from kiosk.cabinet.events import ControlPressed
from kiosk.cabinet.health import has_buttons
from kiosk.hw.controls import Control
from kiosk.hw.events import Button, DeviceEvent, Fault, Status, Tap
from kiosk.hw.repeat import StillDown
from kiosk.synth.cues import Cue
from kiosk.ui.kit.inputs import Click, Jam, QuitKeys, Signal
from kiosk.ui.kit.screen import Binding, Screen
from kiosk.ui.paint.quads import Hotspot
from kiosk.ui.screens.countdown import CountdownScreen

if TYPE_CHECKING:
    from kiosk.ui.shell.console import Console

Arrival = Signal | Click | QuitKeys | DeviceEvent


class Switchboard:
    def __init__(self, console: "Console", flash: Callable[[Control], None]) -> None:
        self._console, self._flash = console, flash
        self._jams: set[Jam] = set()
        self._pressed_on: Screen | None = None
        #: Hotspots belong to the picture as it was drawn, so each picture takes one click.
        self.clickable: Screen | None = None

    def work(self) -> None:
        """Act on all that has arrived, and on what is held down."""
        console = self._console
        for _ in range(len(console.inbox)):
            self._receive(console.inbox.popleft())
        for control in console.inputs.repeats(console.real_time):
            self._repeat(control)
        before, self._jams = self._jams, console.inputs.jams()
        for jam in self._jams - before:
            console.office.switches.jammed(jam.control, jam.label)

    def _receive(self, event: Arrival) -> None:
        console = self._console
        if isinstance(event, StillDown):
            if console.inputs.hear_again(event, console.real_time):
                self._repeat(event.control)
            return
        console.redraw()
        match event:
            case Signal():
                self._signal(event)
            case Button(port=port, bit=bit, down=down):
                self._signal(Signal("panel", bit, down, device=port))
            case Tap(control=control):
                console.office.switches.fired(control)
                self._press(control)
            case Click(x, y):
                self._click(x, y)
            case QuitKeys():
                console.ask_to_quit()
            case Status(port=port, online=online):
                console.health.note(event, console.real_time)
                buttons = online and has_buttons(console.health.devices[port])
                console.inputs.on_keyboard &= not buttons
            case Fault():
                console.office.faults.report(event)

    def _signal(self, signal: Signal) -> None:
        console = self._console
        press = console.inputs.translate(signal, console.real_time)
        if press is None:
            return
        if console.screen.intercepts(signal):
            self._pressed_on = None
        elif press.control:
            console.office.switches.fired(press.control)
            self._press(press.control)
        elif signal.is_button:
            bindings = console.screen.bindings().values()
            if binding := next((each for each in bindings if each.for_any_button), None):
                console.idle.touch()
                self._carry_out(binding)

    def _click(self, x: float, y: float) -> None:
        console, screen = self._console, self._console.screen
        marks = (m for piece in reversed(console.canvas.pieces) for m in reversed(piece.marks))
        hit = next((m for m in marks if isinstance(m, Hotspot) and m.box.holds(x, y)), None)
        if hit and self.clickable is screen:
            console.idle.touch()
            if hit.focus is not None and not (hit.control and screen.ignores(hit.control)):
                screen.focus(hit.focus)
                console.cue(Cue.CURSOR)
            if hit.control:
                self._press(hit.control)
            self.clickable = None

    def _press(self, control: Control) -> None:
        console = self._console
        console.office.events.announce(ControlPressed(control.value))
        self._flash(control)
        if control is Control.COIN:
            # A coin switch behind this key has already swallowed the coin, so it always counts.
            if value := console.config.pricing.coin_key:
                console.office.till.insert(value)
            return
        console.idle.touch()
        self._pressed_on = console.screen
        if control is Control.SERVICE and not console.in_service:
            from kiosk.ui.service.menu import open_service  # slow to load, so not at launch

            if isinstance(console.screen, CountdownScreen):
                console.pop()
            open_service(console)
        else:
            self._act(control)

    def _repeat(self, control: Control) -> None:
        """A held switch may be a jammed one: it wakes nothing, and stays on its own screen."""
        if self._pressed_on is self._console.screen:
            self._act(control)

    def _act(self, control: Control) -> None:
        screen = self._console.screen
        binding = screen.bindings().get(control)
        if binding and not screen.ignores(control):
            self._carry_out(binding)

    def _carry_out(self, binding: Binding) -> None:
        console, self.clickable = self._console, None
        console.redraw()
        console.sound.end_tune()
        binding.action()
        if binding.cue:
            console.cue(binding.cue)  # after the action, so that a new voice is heard at once
        console.screen.timeline.advance(0)
