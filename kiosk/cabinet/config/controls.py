"""The settings that say what works each control."""

from typing import Annotated

from pydantic import AfterValidator, Field

from kiosk.cabinet.config.section import Section
from kiosk.cabinet.spelling import pick
from kiosk.hw.controls import KEY_NAMES, Control

_KeyName = Annotated[str, AfterValidator(lambda name: pick(name, KEY_NAMES, "a key's name"))]


class Controls(Section):
    """For each kind of input, what works each control. Every control has an entry."""

    keys: dict[Control, tuple[_KeyName, ...]]
    joystick: dict[Control, tuple[Annotated[int, Field(ge=0, le=127)], ...]]
    panel: dict[Control, tuple[Annotated[int, Field(ge=0, le=15)], ...]]
