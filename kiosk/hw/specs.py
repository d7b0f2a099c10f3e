"""How the configuration describes each kind of device."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from kiosk.hw.controls import Control

Money = Annotated[int, Field(ge=1, le=1_000_000)]
Baud = Annotated[int, Field(ge=300, le=2_000_000)]


class _Spec(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    port: Annotated[str, Field(min_length=1)]


class PanelSpec(_Spec):
    protocol: Literal["panel"] = "panel"
    pulse_value: Money | None = None  # None: buttons only, and the acceptor stays inhibited


class CcTalkSpec(_Spec):
    protocol: Literal["cctalk"] = "cctalk"
    address: Annotated[int, Field(ge=2, le=255)] = 2
    checksum: Literal["auto", "simple", "crc"] = "auto"
    coins: dict[Annotated[int, Field(ge=1, le=16)], Money] = {}  # by position, over the coin names


class Dg600fSpec(_Spec):
    protocol: Literal["dg600f"] = "dg600f"
    baud: Literal[1200, 2400, 4800, 9600] = 4800
    format: Literal[1, 2, 3] = 3
    coins: Annotated[dict[Annotated[int, Field(ge=1, le=100)], Money], Field(min_length=1)]


class LinesSpec(_Spec):
    protocol: Literal["lines"] = "lines"
    baud: Baud = 9600
    buttons: dict[str, Control] = {}
    coins: dict[str, Money] = {}


DeviceSpec = Annotated[
    PanelSpec | CcTalkSpec | Dg600fSpec | LinesSpec, Field(discriminator="protocol")
]
