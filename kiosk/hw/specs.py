"""How the configuration describes each kind of device."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, GetPydanticSchema
from pydantic_core import core_schema

from kiosk.hw.controls import Control
from kiosk.hw.splitter import LONGEST_LINE
from kiosk.hw.tender import MoneyKind

USB_PORT = re.compile(r"usb:[0-9a-f]{4}:[0-9a-f]{4}(:.+)?", re.IGNORECASE)
USUAL_PULSE_MS = 30
_URL_SCHEMES = ("alt", "cp2110", "hwgrep", "loop", "rfc2217", "socket", "spy")
_NETWORK_URL = re.compile(r"\w+://[^/?]+:\d{1,5}([/?].*)?")


def _check_port(port: str) -> str:
    scheme, is_url, _ = port.lower().partition("://")
    if not port.isprintable() or port != port.strip():
        raise ValueError("a port has no control characters, and no spaces around it")
    if scheme.partition(":")[0] == "usb" and not USB_PORT.fullmatch(port):
        raise ValueError("write usb:VID:PID or usb:VID:PID:SERIAL, such as usb:2341:0043")
    if is_url and scheme not in _URL_SCHEMES:
        raise ValueError(f"a port's URL starts with one of {', '.join(_URL_SCHEMES)}")
    if is_url and scheme in ("socket", "rfc2217") and not _NETWORK_URL.fullmatch(port):
        raise ValueError(f"write {scheme}://HOST:PORT")
    return port


def _check_word(word: str) -> str:
    if not word.isprintable() or not 0 < len(word.strip().encode()) <= LONGEST_LINE:
        raise ValueError(f"a word is one line of 1 to {LONGEST_LINE} printable characters")
    return word.strip()


#: In the smallest unit. The mark tells the configuration's reader to take `1.50` for one.
Money = Annotated[
    int,
    GetPydanticSchema(
        lambda *_: core_schema.int_schema(ge=1, le=1_000_000, metadata={"money": True})
    ),
]
Baud = Annotated[int, Field(ge=300, le=2_000_000)]
_Word = Annotated[str, Field(coerce_numbers_to_str=True), AfterValidator(_check_word)]


class _Spec(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    port: Annotated[str, Field(min_length=1), AfterValidator(_check_port)]

    @property
    def takes_money(self) -> bool:
        return True


class PanelSpec(_Spec):
    protocol: Literal["panel"] = "panel"
    pulse_value: Money | None = None  # None: buttons only, and the acceptor stays inhibited

    @property
    def takes_money(self) -> bool:
        return self.pulse_value is not None


class DoorInput(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    kind: MoneyKind = MoneyKind.COIN
    pulse_value: Money
    pulse_ms: Annotated[int, Field(ge=10, le=200)] = USUAL_PULSE_MS


class DoorSpec(_Spec):
    protocol: Literal["door"] = "door"
    inputs: Annotated[dict[Annotated[int, Field(ge=1, le=3)], DoorInput], Field(min_length=1)]


class CcTalkSpec(_Spec):
    protocol: Literal["cctalk"] = "cctalk"
    address: Annotated[int, Field(ge=2, le=255)] = 2
    checksum: Literal["auto", "simple", "crc"] = "auto"
    # By position, over the coin names. None switches a position off.
    coins: dict[Annotated[int, Field(ge=1, le=16)], Money | None] = {}


class Dg600fSpec(_Spec):
    protocol: Literal["dg600f"] = "dg600f"
    baud: Literal[1200, 2400, 4800, 9600] = 4800
    format: Literal[1, 2, 3] = 3
    coins: Annotated[dict[Annotated[int, Field(ge=1, le=100)], Money], Field(min_length=1)]


class LinesSpec(_Spec):
    protocol: Literal["lines"] = "lines"
    baud: Baud = 9600
    buttons: dict[_Word, Control] = {}
    coins: dict[_Word, Money] = {}
    #: A button's word that comes again this soon means that it is still down.
    repeat_ms: Annotated[int, Field(ge=0, le=5000)] = 300

    @property
    def takes_money(self) -> bool:
        return bool(self.coins)


DeviceSpec = Annotated[
    PanelSpec | DoorSpec | CcTalkSpec | Dg600fSpec | LinesSpec, Field(discriminator="protocol")
]
