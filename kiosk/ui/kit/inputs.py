"""Turns keys, joystick inputs and panel bits into the named controls."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from kiosk.cabinet.config.controls import Controls
from kiosk.hw import repeat
from kiosk.hw.controls import DIRECTIONS, Control
from kiosk.hw.repeat import Repeater, StillDown
from kiosk.hw.sticks import STEERS, Push
from kiosk.i18n import joined, msg

KINDS = {"keys": msg("key"), "joystick": msg("joystick"), "panel": msg("panel bit")}
JAM_SECONDS = 30

# Nobody plays a keyboard with these, but they are buttons 1 and 2 on an I-PAC.
_ENCODER_KEYS = ("lctrl", "lalt")
_LETTERED = (Control.A, Control.B, Control.C)  # whose buttons on the strip have room for one letter
_SHORT_NAMES = {"escape": "esc", "backspace": "bksp", "delete": "del"}
# A switch that closes again this soon has bounced. That is two polls of a USB encoder, and less
# than the gap between the pulses of any coin acceptor.
_BOUNCE = 0.018
_TOGETHER = 0.04  # some encoders report one push as a stick and as a hat
_WORD_LASTS = 1.0  # how long a sketch's word is taken to mean that its button is still down

_Source = tuple[str, str, str | int]


def input_label(kind: str, *codes: str | int) -> str:
    return joined((KINDS[kind], ", ".join(map(str, codes))))


class Signal(NamedTuple):
    """An input as it arrives."""

    kind: Literal["keys", "joystick", "panel"]
    code: str | int
    down: bool
    at: float | None = None  # seconds on its device's clock, if that has one
    device: str = ""
    stale: bool = False  # it was found down, and nobody pressed it
    trigger: bool = False

    @classmethod
    def from_push(cls, push: Push) -> "Signal":
        return cls(
            "joystick", push.input, push.down, push.at, push.device, push.stale, push.trigger
        )

    @property
    def label(self) -> str:
        return input_label(self.kind, self.code)

    @property
    def is_button(self) -> bool:
        """An axis is none: some pads have one that wanders by itself."""
        return self.kind != "joystick" or isinstance(self.code, int)


class Click(NamedTuple):
    """A click or a touch, at a point on the canvas."""

    x: float
    y: float


class QuitKeys:
    """Ctrl+Q."""


class CloseWindow:
    """The window's close button."""


WindowEvent = Signal | Click | QuitKeys | CloseWindow


class Press(NamedTuple):
    control: Control | None  # None from an input that has no job, or that echoes another


class Jam(NamedTuple):
    control: Control
    label: str


@dataclass(slots=True)
class _Hold:
    control: Control | None
    label: str
    since: float
    works_until: float
    ends: float = math.inf


class Inputs:
    def __init__(self, mapping: Callable[[], Controls]) -> None:
        self._mapping = mapping
        self._held: dict[_Source, _Hold] = {}
        self._opened_at: dict[_Source, float] = {}
        self._repeater = Repeater()
        self._now = 0.0
        #: Until a panel or an encoder is in use, screens name keyboard keys.
        self.on_keyboard = True

    def translate(self, signal: Signal, now: float) -> Press | None:
        """What this signal presses, if it is a fresh press."""
        source, self._now = (signal.kind, signal.device, signal.code), now
        if not signal.down:
            self._release(source, signal.at)
            return None
        if source in self._held:
            return None
        control = self.control_for(signal)
        echo = control in DIRECTIONS and any(
            hold.control is control and now - hold.since < _TOGETHER for hold in self._held.values()
        )
        lasts = 0 if signal.stale else repeat.LONGEST
        self._held[source] = _Hold(control, signal.label, now, now + lasts)
        if signal.stale:
            return None
        if control:
            self.on_keyboard &= signal.kind == "keys" and signal.code not in _ENCODER_KEYS
            self._repeater.press(control, now)
        return None if self._bounced(signal, source, control) else Press(None if echo else control)

    def hear_again(self, word: StillDown, now: float) -> bool:
        """Note that a sketch's button is still down, and say whether its control repeats."""
        since = now - word.seconds
        self._held["lines", word.port, word.control] = _Hold(
            word.control, word.port, since, since + repeat.LONGEST, now + _WORD_LASTS
        )
        return word.control in DIRECTIONS and repeat.DELAY <= word.seconds < repeat.LONGEST

    def repeats(self, now: float) -> list[Control]:
        """Let time pass, and give the held directions that are due to act again."""
        self._now = now
        for source in [source for source, hold in self._held.items() if hold.ends <= now]:
            del self._held[source]
        return self._repeater.due(now)

    def is_held(self, control: Control) -> bool:
        """Whether somebody is holding it. A switch that may be jammed does not count."""
        return any(h.control is control and self._now < h.works_until for h in self._held.values())

    def jams(self) -> set[Jam]:
        return {
            Jam(hold.control, hold.label)
            for hold in self._held.values()
            if hold.control and self._now - hold.since >= JAM_SECONDS
        }

    def control_for(self, signal: Signal) -> Control | None:
        inputs = getattr(self._mapping(), signal.kind)
        usual = STEERS.get(signal.code) if signal.kind == "joystick" else None
        given = (control for control in Control if signal.code in inputs[control])
        return next(given, None if signal.trigger else usual)

    def lamp_bits(self, lit: frozenset[Control]) -> int:
        panel = self._mapping().panel
        return sum({1 << bit for control in lit for bit in panel[control]})

    def key_for(self, control: Control) -> str:
        """The key to name for a control, or nothing when the player has buttons."""
        keys = self._mapping().keys[control]
        if not (self.on_keyboard and keys):
            return ""
        letters = (key for key in keys if len(key) == 1 and key.isalpha())
        key = next(letters, keys[0]) if control in _LETTERED else keys[0]
        return _SHORT_NAMES.get(key, key).upper()

    def name_of(self, control: Control) -> str:
        """What a sentence should call a control."""
        return self.key_for(control) or control.upper()

    def _release(self, source: _Source, at: float | None) -> None:
        if at is not None:
            self._opened_at[source] = at
        hold = self._held.pop(source, None)
        if hold and hold.control and not self.is_held(hold.control):
            self._repeater.release(hold.control)

    def _bounced(self, signal: Signal, source: _Source, control: Control | None) -> bool:
        # A keyboard or its encoder steadies its own keys, but not enough for a coin's rattle.
        if signal.at is None or (signal.kind == "keys" and control is not Control.COIN):
            return False
        return 0 <= signal.at - self._opened_at.get(source, -math.inf) < _BOUNCE
