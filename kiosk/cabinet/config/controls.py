"""The settings that say what works each control."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from kiosk.cabinet.config.section import Section
from kiosk.cabinet.spelling import pick, quote
from kiosk.hw.controls import KEY_NAMES, Control
from kiosk.hw.sticks import STICK_NAMES, StickInput

_LAST_BUTTON = 127


def _stick_input(value: object) -> StickInput:
    text = str(value).strip().casefold().replace("\N{MINUS SIGN}", "-")
    if text in STICK_NAMES:
        return text
    if text.removeprefix("+").isdecimal() and len(text) < 5 and int(text) <= _LAST_BUTTON:
        return int(text)
    raise ValueError(
        f"{quote(str(value))} is not a joystick's input. Use a button from 0 to {_LAST_BUTTON}, or"
        " a name such as x-, hat_y+ or dpad_up; the service menu's button test shows them."
    )


_KeyName = Annotated[str, AfterValidator(lambda name: pick(name, KEY_NAMES, "a key's name"))]
_StickInput = Annotated[str | int, BeforeValidator(_stick_input)]


class Controls(Section):
    """For each kind of input, what works each control. Every control has an entry."""

    keys: dict[Control, tuple[_KeyName, ...]]
    joystick: dict[Control, tuple[_StickInput, ...]]
    panel: dict[Control, tuple[Annotated[int, Field(ge=0, le=15)], ...]]
