"""The settings that fit the picture to the screen."""

from typing import Annotated, Literal

from pydantic import Field

from kiosk.cabinet.config.section import Section


class DisplaySettings(Section):
    rotate: Literal[0, 90, 180, 270]  # degrees clockwise
    overscan: Annotated[int, Field(ge=0, le=20)]  # per cent of each edge
    stretch: bool
