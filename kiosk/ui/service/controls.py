"""Testing the buttons and lamps, and remapping a control by pressing its new input."""

from functools import partial

from kiosk.cabinet.config.settings import Layer
from kiosk.hw.controls import CONTROL_NAMES, KEY_NAMES, PANEL_BITS, Control
from kiosk.hw.sticks import STEERING
from kiosk.i18n import joined, msg
from kiosk.synth.cues import Cue
from kiosk.ui.kit.inputs import KINDS, Signal, input_label
from kiosk.ui.kit.screen import Binding, Bindings
from kiosk.ui.paint import theme
from kiosk.ui.paint.canvas import CENTRE, Canvas
from kiosk.ui.paint.geometry import Shape
from kiosk.ui.paint.regions import Page, Regions, UprightPage
from kiosk.ui.paint.timeline import Script, Until
from kiosk.ui.service.host import OperatorHost
from kiosk.ui.service.page import OperatorScreen, ServicePage, SettingRow
from kiosk.ui.widgets import notices, panels
from kiosk.ui.widgets.rows import Row

_LAMP_SECONDS, _PRESSES_TO_LEAVE, _LISTEN_SECONDS = 0.6, 3, 5


class _Regions(Regions):
    cards = tuple(
        card
        for row in Page.body.inset(60, 78).down(..., ..., gap=50)
        for card in row.columns(5, 30)
    )


class _Upright(_Regions, shape=Shape.UPRIGHT):
    cards = tuple(
        card
        for row in UprightPage.body.inset(60, 50).down(*[...] * 5, gap=30)
        for card in row.columns(2, 30)
    )


class ButtonTest(OperatorScreen):
    name = "service_buttons"

    def __init__(self, host: OperatorHost) -> None:
        super().__init__(host)
        self._presses: list[Control] = []
        self._last: str = msg("none yet")

    @property
    def _lamp(self) -> Control:
        return list(PANEL_BITS)[self.timeline.count(_LAMP_SECONDS) % len(PANEL_BITS)]

    def bindings(self) -> Bindings:
        """Only a control with a label is lit, so the lamps take turns."""
        return {
            c: Binding(msg("LAMP") if c is self._lamp else "", partial(self._note, c))
            for c in PANEL_BITS
        }

    def intercepts(self, signal: Signal) -> bool:
        self._last = signal.label
        return False

    def draw(self, canvas: Canvas) -> None:
        panels.heading(
            canvas, msg("BUTTONS AND LAMPS"), msg("Last input: {input}", input=self._last)
        )
        panels.panel(canvas, Page.on(canvas).body)
        for control, card in zip(PANEL_BITS, _Regions.on(canvas).cards, strict=True):
            held = self.host.inputs.is_held(control)
            ink = theme.INK if held else theme.HOT
            canvas.frame("button" if held else "card", card)
            name, lamp, count = card.inset(16, 20).down(88, ..., 50)
            canvas.write(CONTROL_NAMES[control], name, theme.FIGURE, ink, CENTRE)
            canvas.icon("dot" if control is self._lamp else "ring", lamp.cx, lamp.cy, ink, 70)
            presses = msg("Pressed {n}", n=self._presses.count(control))
            canvas.write(presses, count, color=ink, align=CENTRE)
        leave = self.host.inputs.name_of(Control.B)
        panels.footnote(
            canvas,
            msg(
                "Each lamp lights in turn. Press {button} three times running to leave.",
                button=leave,
            ),
        )

    def _note(self, control: Control) -> None:
        self._presses.append(control)
        if self._presses[-_PRESSES_TO_LEAVE:] == [Control.B] * _PRESSES_TO_LEAVE:
            self.host.pop()


class RemapPage(ServicePage):
    name = "service_remap"
    title = msg("REMAP CONTROLS")

    def rows(self) -> list[Row]:
        return [self._row(control) for control in Control]

    def _row(self, control: Control) -> Row:
        keys = tuple(f"controls.{kind}.{control}" for kind in KINDS)
        inputs = zip(KINDS, map(self.host.office.settings.get, keys), strict=True)
        return SettingRow(
            CONTROL_NAMES[control],
            msg("Select it, then press the key or button, or push the stick, that should work it."),
            action=lambda: self.host.push(_Listen(self.host, control)),
            note=joined((input_label(kind, *codes) for kind, codes in inputs if codes), ";   "),
            keys=keys,
        )

    def _reset(self, row: SettingRow) -> None:
        """A remap may have traded inputs with another control, so all go back together."""
        self.host.office.settings.reset("controls", Layer.OPERATOR)


class _Listen(OperatorScreen):
    name = "service_listen"
    see_through = True

    def __init__(self, host: OperatorHost, control: Control) -> None:
        super().__init__(host)
        self._control = control
        self._heard: list[Signal] = []
        self.timeline.run(self._listen())

    def bindings(self) -> Bindings:
        return {}

    def intercepts(self, signal: Signal) -> bool:
        if signal.kind != "keys" or signal.code in KEY_NAMES:
            self._heard.append(signal)
        return True

    def draw(self, canvas: Canvas) -> None:
        panels.shade(canvas)
        advice = msg("Or wait {n} seconds to leave it as it is.", n=_LISTEN_SECONDS)
        notices.message(
            canvas, msg("PRESS THE NEW {control}", control=CONTROL_NAMES[self._control]), advice
        )

    def _listen(self) -> Script:
        until = self.host.real_time + _LISTEN_SECONDS
        yield Until(lambda: bool(self._heard) or self.host.real_time >= until)
        if self._heard:
            # One push may arrive as a stick and as a hat together.
            kind = self._heard[0].kind
            self._teach([signal for signal in self._heard if signal.kind == kind])
        self.host.pop()

    def _teach(self, signals: list[Signal]) -> None:
        """A control that would lose its only input gets the old one, so that none is left dead."""
        host, control, kind = self.host, self._control, signals[0].kind
        before = getattr(host.config.controls, kind)
        new = list(dict.fromkeys(signal.code for signal in signals))
        changes = {control: new}
        loser = host.inputs.control_for(signals[0])
        if loser and loser is not control:
            kept = [code for code in before[loser] if code not in new]
            if arms := self._other_arms(signals):
                changes[loser] = kept + arms
            elif before[loser] and not kept:
                changes[loser] = list(before[control])
        if [] in changes.values() and loser:
            host.cue(Cue.REFUSAL)
            news = msg(
                "That is all that works {control}, so it stays.", control=CONTROL_NAMES[loser]
            )
            host.office.health.announce(news, host.real_time)
            return
        for each, codes in changes.items():
            host.office.settings.set(f"controls.{kind}.{each}", codes, Layer.OPERATOR)

    def _other_arms(self, signals: list[Signal]) -> list[str | int]:
        """The ways of the same stick that work this control now."""
        return [
            arm
            for signal in signals
            for arms in STEERING
            if signal.code in arms
            for arm in arms
            if self.host.inputs.control_for(signal._replace(code=arm)) is self._control
        ]
