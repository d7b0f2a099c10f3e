"""The settings that say which MQTT broker hears from the cabinet."""

import re
import socket
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Any

import ifaddr
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, SecretStr, model_validator

_PLAIN_PORT, _TLS_PORT = 1883, 8883
_LABEL = "[A-Za-z0-9_-]{1,63}"


def _host(text: str) -> str:
    if re.fullmatch(rf"{_LABEL}(\.{_LABEL})*\.?", text):
        return text
    try:
        return str(ip_address(text))
    except ValueError:
        raise ValueError(
            "this is not a host. Write only a name or an address, such as broker.lan; the port and"
            " the login have settings of their own."
        ) from None


def _name(text: str) -> str:
    if not re.fullmatch("[A-Za-z0-9_-]+", text):
        raise ValueError("a name is letters, digits, _ and -. Write one like back-bar.")
    return text


def _whole_path(text: str) -> str:
    if not (Path(text).is_absolute() and text.isprintable()):
        raise ValueError("write the whole path, from the root, such as /mnt/stick/cantina.")
    return text


WholePath = Annotated[str, AfterValidator(_whole_path)]


def _is_this_machine(host: str) -> bool:
    """By its spelling alone: looking a name up could hold up the start."""
    try:
        address = ip_address(host)
    except ValueError:
        own = socket.gethostname().casefold()
        return host.casefold().rstrip(".") in ("localhost", own, f"{own}.local")
    held = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
    return address.is_loopback or str(address) in held


class MqttSettings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    host: Annotated[str, Field(max_length=253), AfterValidator(_host)]
    port: Annotated[int, Field(ge=1, le=65_535)] | None = None
    name: Annotated[str, Field(max_length=64), AfterValidator(_name)] = "cantina"
    username: Annotated[str, Field(max_length=256)] | None = None
    password: Annotated[SecretStr, Field(max_length=4_096)] | None = None
    tls: bool = False
    ca_file: WholePath | None = None

    @model_validator(mode="before")
    @classmethod
    def _guard_the_password(cls, given: dict[str, Any]) -> dict[str, Any]:
        exposed = given.get("password") and not _is_this_machine(given.get("host", ""))
        return {"tls": bool(exposed)} | given

    @property
    def is_encrypted(self) -> bool:
        return self.tls or self.ca_file is not None

    @property
    def address(self) -> tuple[str, int]:
        return self.host, self.port or (_TLS_PORT if self.is_encrypted else _PLAIN_PORT)
