"""Settings as flat layers of dotted keys: reading a file as one, and stacking them as a Config."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any, get_args

from kiosk.cabinet.config.amounts import LEAST_COIN, LEAST_PRICE, read_money
from kiosk.cabinet.config.controls import Controls
from kiosk.cabinet.config.currencies import Currency, Unit
from kiosk.cabinet.config.document import FileError, read_document
from kiosk.cabinet.config.hours import days_named
from kiosk.cabinet.config.schema import Config, ConfigError, FullConfig
from kiosk.cabinet.config.section import Section
from kiosk.cabinet.config.validators import read_as
from kiosk.cabinet.config.written import Written
from kiosk.cabinet.spelling import fold, pick, quote
from kiosk.games.protocol import BaseRules
from kiosk.hw.controls import Control
from kiosk.hw.specs import CcTalkSpec
from kiosk.resources import resource

#: One layer's values by dotted key, such as "pricing.price" or "controls.keys.a".
Values = dict[str, Any]

# Other sums of money are read in the light of these.
_READ_FIRST = {"pricing.currency": -2, "pricing.price": -1}


def _keys_of(model: Any, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, field in model.model_fields.items():
        kind = field.rebuild_annotation()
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


def written_settings(file: Path) -> Iterator[Written]:
    """Each setting of a file, as it stands there."""
    return _settings_in(Written("", read_document(file)))


def _read(file: Path) -> Values:
    values: Values = {}
    try:
        for setting in sorted(
            written_settings(file), key=lambda each: _READ_FIRST.get(each.name, 0)
        ):
            setting = replace(setting, read_money=_money_reader(setting.name, values))
            values[setting.name] = read_as(KEYS[setting.name], setting)
            _refuse_shared_inputs(values, setting)
            if setting.name == "pricing.currency":
                _refuse_extra_decimals(values[setting.name], setting)
            if setting.name == "devices":
                _refuse_shared_ports(values["devices"], setting)
                _refuse_misread_coins(values, setting)
    except FileError as error:
        where = f"{file}, line {error.line}" if error.line else file
        raise ConfigError(f"{where}: {error}") from None
    return values


def _money_reader(key: str, values: Values) -> Callable[[str], int]:
    return partial(
        read_money,
        currency=values.get("pricing.currency", Currency()),
        least=LEAST_PRICE if key in ("pricing.price", "pricing.bundles") else LEAST_COIN,
        price=values.get("pricing.price", 0) if key == "pricing.bundles" else 0,
    )


def _settings_in(section: Written) -> Iterator[Written]:
    prefix = f"{section.name}." if section.name else ""
    entries = section.entries(lambda key: _name_in(prefix, key.text()))
    for entry in _by_the_day(entries) if section.name == "hours" else entries.values():
        yield from [entry] if entry.name in KEYS else _settings_in(entry)


def _by_the_day(entries: dict[str, Written]) -> Iterable[Written]:
    """`mon-fri` sets five days. Where two entries share one, that with fewer days has it."""
    days: dict[str, tuple[int, Written]] = {}
    for key, entry in sorted(entries.items(), key=lambda item: -item[0].count(",")):
        for day in key.split(","):
            with entry.blamed():
                if day in days and days[day][0] == key.count(","):
                    raise ValueError(f"{day} is also set on line {days[day][1].line}. Keep one.")
            days[day] = key.count(","), replace(entry, name=f"hours.{day}")
    return [entry for _, entry in days.values()]


def _name_in(prefix: str, word: str) -> str:
    if prefix == "hours." and (days := days_named(word)):
        return ",".join(days)
    names = dict.fromkeys(
        key[len(prefix) :].split(".")[0] for key in KEYS if key.startswith(prefix)
    )
    if fold(word) not in names:
        for key in KEYS:
            if section := _section_holding(fold(word), key):
                raise ValueError(f"{quote(word)} is misplaced. Indent it under '{section}:'.")
    return pick(word, names, "a setting here")


def _section_holding(name: str, key: str) -> str | None:
    section, _, last = key.rpartition(".")
    return section if name in (last, key) else None


def _refuse_shared_inputs(values: Values, setting: Written) -> None:
    with setting.blamed():
        for other, kept in taken_away(values, setting.name, values[setting.name]).items():
            shared = next(each for each in values[other] if each not in kept)
            raise ValueError(f"{shared} is also given to {other}. Keep it for one control only.")


def _refuse_extra_decimals(currency: Unit, setting: Written) -> None:
    with setting.blamed():
        if currency != "tokens" and currency.decimals > currency.own_decimals:
            raise ValueError(
                f"{currency} has {currency.own_decimals} decimals, so every sum would be shown too"
                " small. Remove decimals."
            )


def _refuse_misread_coins(values: Values, setting: Written) -> None:
    currency = values.get("pricing.currency", "tokens")
    by_name = (isinstance(each, CcTalkSpec) and not each.coins for each in values["devices"])
    with setting.blamed():
        if currency != "tokens" and any(by_name) and currency.decimals != currency.own_decimals:
            raise ValueError(
                f"ccTalk counts {currency} with {currency.own_decimals} decimals, but"
                f" pricing.currency has {currency.decimals}. Remove decimals there, and write"
                " prices like 1.50."
            )


def _refuse_shared_ports(devices: Iterable[Any], setting: Written) -> None:
    lines: dict[str, int] = {}
    for device, item in zip(devices, setting.items(), strict=True):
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
