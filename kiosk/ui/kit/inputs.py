"""Turns keys, joystick buttons and panel bits into the named controls."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from kiosk.cabinet.config.controls import Controls
from kiosk.hw.controls import Control
from kiosk.hw.repeat import Repeater

# Nobody plays a keyboard with these, but they are buttons 1 and 2 on an I-PAC.
_ENCODER_KEYS = ("lctrl", "lalt")
_SHORT_NAMES = {"escape": "esc", "backspace": "bksp", "delete": "del"}


class Signal(NamedTuple):
    """An input as it arrives. A `direct` one already names its control."""

    kind: Literal["keys", "joystick", "panel", "direct"]
    code: str | int
    down: bool


class Click(NamedTuple):
    """A click or a touch, at a point on the canvas."""

    x: float
    y: float


class Inputs:
    def __init__(self, mapping: Callable[[], Controls]) -> None:
        self._mapping = mapping
        self._held: dict[tuple[str, str | int], Control] = {}
        self._repeater = Repeater()
        #: Until a panel or an encoder is in use, screens name keyboard keys.
        self.on_keyboard = True

    def translate(self, signal: Signal, now: float) -> Control | None:
        """The control that this signal presses, if it is a press of one."""
        source = (signal.kind, signal.code)
        if not signal.down:
            if (released := self._held.pop(source, None)) and not self.is_held(released):
                self._repeater.release(released)
            return None
        control = self._control(signal)
        if control is None or source in self._held:
            return None
        if signal.kind in ("joystick", "panel") or signal.code in _ENCODER_KEYS:
            self.on_keyboard = False
        self._held[source] = control
        self._repeater.press(control, now)
        return control

    def repeats(self, now: float) -> list[Control]:
        return self._repeater.due(now)

    def is_held(self, control: Control) -> bool:
        return control in self._held.values()

    def lamp_bits(self, lit: frozenset[Control]) -> int:
        panel = self._mapping().panel
        return sum({1 << bit for control in lit for bit in panel[control]})

    def key_for(self, control: Control) -> str:
        """The key to name for a control, or nothing when the player has buttons."""
        keys = self._mapping().keys[control]
        if not (self.on_keyboard and keys):
            return ""
        key = next((key for key in keys if len(key) == 1 and key.isalpha()), keys[0])
        return _SHORT_NAMES.get(key, key).upper()

    def name_of(self, control: Control) -> str:
        """What a sentence should call a control."""
        return self.key_for(control) or control.upper()

    def _control(self, signal: Signal) -> Control | None:
        if signal.kind == "direct":
            return Control(str(signal.code))
        inputs = getattr(self._mapping(), signal.kind)
        return next((control for control in Control if signal.code in inputs[control]), None)
