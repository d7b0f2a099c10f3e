"""Settings as flat layers of dotted keys: reading a file as one, and stacking them as a Config."""

import os
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, get_args

from kiosk.cabinet.config.controls import Controls
from kiosk.cabinet.config.schema import Config, ConfigError, FullConfig
from kiosk.cabinet.config.section import Section
from kiosk.cabinet.config.values import (
    blame,
    entries,
    field_types,
    items_of,
    read_value,
    text_of,
)
from kiosk.cabinet.config.yaml_tree import FileError, Node, read_tree
from kiosk.cabinet.spelling import fold, pick, quote
from kiosk.games.protocol import BaseRules
from kiosk.hw.controls import Control
from kiosk.resources import resource

#: One layer's values by dotted key, such as "pricing.price" or "controls.keys.a".
Values = dict[str, Any]


def _keys_of(model: Any, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, kind in field_types(model).items():
        if model is Controls:
            yield from ((f"{prefix}{name}.{control}", get_args(kind)[1]) for control in Control)
        elif isinstance(kind, type) and issubclass(kind, Section | BaseRules):
            yield from _keys_of(kind, f"{prefix}{name}.")
        else:
            yield prefix + name, kind


#: The type of every setting.
KEYS: dict[str, Any] = dict(_keys_of(FullConfig))


@cache
def default_values() -> Values:
    """The layer that ships with the program."""
    return _read(resource("config/default.yaml"))


def file_values(file: Path | None) -> Values:
    """The layer that a user's file makes."""
    values = _read(file) if file else {}
    if "pricing.price" in values:
        values.setdefault("pricing.free_play", False)
    return values


def stack(layers: Iterable[Values]) -> Config:
    """The configuration that these layers make, lowest first."""
    values: Values = {}
    for layer in layers:
        for key, value in layer.items():
            values |= taken_away(values, key, value) | {key: value}
    tree: dict[str, Any] = {}
    for key, value in values.items():
        *sections, name = key.split(".")
        branch = tree
        for section in sections:
            branch = branch.setdefault(section, {})
        branch[name] = value
    return FullConfig.model_validate(tree)


def value_at(config: Config, key: str) -> Any:
    """The setting or section that a dotted key names."""
    value: Any = config
    for name in key.split("."):
        value = value[name] if isinstance(value, dict) else getattr(value, name)
    return value


def taken_away(values: Values, key: str, inputs: Any) -> Values:
    """The controls that lose something when `key` is given these inputs, with what they keep."""
    if not key.startswith("controls."):
        return {}
    kind = key.rpartition(".")[0]
    return {
        other: tuple(each for each in held if each not in inputs)
        for other, held in values.items()
        if other != key and other.startswith(kind) and any(each in inputs for each in held)
    }


def _read(file: Path) -> Values:
    values: Values = {}
    try:
        for key, node in _settings_in(read_tree(file), ""):
            values[key] = read_value(node, KEYS[key], key)
            _refuse_shared_inputs(values, key, node)
            if key == "devices":
                _refuse_shared_ports(values[key], node)
    except FileError as error:
        where = f"{file}, line {error.line}" if error.line else file
        raise ConfigError(f"{where}: {error}") from None
    return values


def _settings_in(section: Node, prefix: str) -> Iterator[tuple[str, Node]]:
    name = prefix.rstrip(".") or "the file"
    for key, node in entries(section, name, lambda key: _key_for(text_of(key), prefix)).items():
        if key in KEYS:
            yield key, node
        else:
            yield from _settings_in(node, f"{key}.")


def _key_for(word: str, prefix: str) -> str:
    names = dict.fromkeys(
        key[len(prefix) :].split(".")[0] for key in KEYS if key.startswith(prefix)
    )
    if fold(word) not in names:
        for key in KEYS:
            if section := _section_holding(fold(word), key):
                raise ValueError(f"{quote(word)} is misplaced. Indent it under '{section}:'.")
    return prefix + pick(word, names, "a setting here")


def _section_holding(name: str, key: str) -> str | None:
    section, _, last = key.rpartition(".")
    return section if name in (last, key) else None


def _refuse_shared_inputs(values: Values, key: str, node: Node) -> None:
    with blame(node, key):
        for other, kept in taken_away(values, key, values[key]).items():
            shared = next(each for each in values[other] if each not in kept)
            raise ValueError(f"{shared} is also given to {other}. Keep it for one control only.")


def _refuse_shared_ports(devices: Iterable[Any], node: Node) -> None:
    lines: dict[str, int] = {}
    for device, item in zip(devices, items_of(node), strict=True):
        # A link under /dev/serial/by-id is the same port as the one that it points to.
        is_path = device.port.startswith("/")
        port = os.path.realpath(device.port) if is_path else device.port.casefold()
        if port in lines:
            raise FileError(
                item.line,
                f"devices: the device on line {lines[port]} also uses the port"
                f" {quote(device.port)}. Give each device a port of its own.",
            )
        lines[port] = item.line
