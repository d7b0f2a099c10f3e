"""The few named controls that every kind of input becomes."""

import string
from enum import StrEnum

from kiosk.i18n import msg_as


class Control(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    A = "a"
    B = "b"
    C = "c"
    START = "start"
    MENU = "menu"
    SERVICE = "service"
    COIN = "coin"


CONTROL_NAMES: dict[Control, str] = {control: control.upper() for control in Control} | {
    Control.UP: msg_as("control", "UP"),
    Control.DOWN: msg_as("control", "DOWN"),
    Control.LEFT: msg_as("control", "LEFT"),
    Control.RIGHT: msg_as("control", "RIGHT"),
    Control.SERVICE: msg_as("control", "SERVICE"),
    Control.COIN: msg_as("control", "COIN"),
}

DIRECTIONS = (Control.UP, Control.DOWN, Control.LEFT, Control.RIGHT)

#: How the reference panel is wired. Coins arrive as pulses, so they have no bit.
PANEL_BITS: dict[Control, int] = {
    control: bit for bit, control in enumerate(Control) if control is not Control.COIN
}

#: The keys that a configuration may name: pyglet's names for them, in lower case.
KEY_NAMES = frozenset(
    [
        *string.ascii_lowercase,
        *string.digits,
        *(f"f{number}" for number in range(1, 13)),
        *(f"num_{name}" for name in [*string.digits, "enter", "add", "subtract"]),
        *("up", "down", "left", "right", "home", "end", "pageup", "pagedown", "insert", "delete"),
        *("enter", "backspace", "escape", "space", "tab"),
        *("lctrl", "rctrl", "lalt", "ralt", "lshift", "rshift"),
        *("comma", "period", "slash", "semicolon", "apostrophe", "minus", "equal", "grave"),
        *("bracketleft", "bracketright", "backslash"),
    ]
)
