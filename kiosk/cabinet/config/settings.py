"""Settings in layers: the default, the file, the operator and the guest."""

import json
import logging
from collections.abc import Callable
from enum import StrEnum
from itertools import takewhile
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from pydantic_core import to_json

from kiosk.cabinet.config.layers import (
    KEYS,
    Values,
    default_values,
    file_values,
    stack,
    taken_away,
    value_at,
)
from kiosk.cabinet.config.schema import Config, ConfigError
from kiosk.cabinet.config.written import describe
from kiosk.cabinet.store.changes import Change
from kiosk.cabinet.store.writer import replacing

_log = logging.getLogger(__name__)


class Layer(StrEnum):
    """Lowest first."""

    DEFAULT = "default"
    FILE = "file"
    OPERATOR = "operator"
    GUEST = "guest"


def load_config(file: Path | None) -> Config:
    """The defaults and a file, without whatever a store would add."""
    return stack([default_values(), file_values(file)])


class Settings:
    """The values in force, and where each comes from. Only one thread may change them."""

    def __init__(
        self,
        file: Values,
        db: Connection,
        save: Callable[[Change], object] = lambda change: None,
        inherited: Values | None = None,
    ) -> None:
        """`inherited` stands in for defaults that the books must not fall back to."""
        self._save = save
        self._followers: list[Callable[[Config], None]] = []
        #: What lay beneath each stored value when it was set, as JSON.
        self._replaces: dict[tuple[Layer, str], str] = {}
        self._layers: dict[Layer, Values] = {layer: {} for layer in Layer}
        self._layers |= {Layer.DEFAULT: default_values() | (inherited or {}), Layer.FILE: file}
        #: The settings in force: a new object after each change.
        self.config = stack(self._layers.values())
        self._load(db)

    def subscribe(self, follower: Callable[[Config], None]) -> None:
        """Tell it the settings after each change."""
        self._followers.append(follower)

    def get(self, key: str) -> Any:
        return value_at(self.config, key)

    def origin(self, key: str) -> Layer:
        """The highest layer that sets this key, or anything in this section."""
        setting = (layer for layer in reversed(Layer) if _within(self._layers[layer], key))
        return next(setting, Layer.DEFAULT)

    def set(self, key: str, value: Any, layer: Layer) -> None:
        """Change a setting. An input given to a control is taken from any other that has it."""
        value = self._checked(key, value)
        changes = taken_away(self._layers[layer], key, value) | {key: value}
        self._layers[layer] = self._layers[layer] | changes
        beneath = stack(self._layers[each] for each in takewhile(layer.__ne__, Layer))
        self._replaces |= {(layer, each): _json(value_at(beneath, each)) for each in changes}
        if layer is Layer.OPERATOR:
            self._layers[Layer.GUEST].pop(key, None)
        self._changed()

    def reset(self, key: str, layer: Layer) -> None:
        """Drop what this layer, and any guest, has set for a key or a whole section."""
        for each in {layer, Layer.GUEST}:
            dropped = _within(self._layers[each], key)
            self._layers[each] = {k: v for k, v in self._layers[each].items() if k not in dropped}
        self._changed()

    def choose(self, key: str, value: Any) -> None:
        """A player's choice: kept on an unlocked machine, and until `forget_guest` if locked."""
        self.set(key, value, Layer.GUEST)

    def forget_guest(self) -> None:
        """Bring back the operator's defaults, if the cabinet is locked."""
        if self.config.cabinet.locked and self._layers[Layer.GUEST]:
            self._layers[Layer.GUEST] = {}
            self._changed()

    def _checked(self, key: str, value: Any) -> Any:
        if key not in KEYS:
            raise ConfigError(f"{key} is not a setting.")
        if key.startswith("controls.") and not isinstance(value, list | tuple):
            value = [value]
        try:
            return value_at(stack([default_values(), {key: value}]), key)
        except ValueError as error:
            raise ConfigError(f"{key}: {describe(error)}") from None

    def _load(self, db: Connection) -> None:
        for layer in (Layer.OPERATOR, Layer.GUEST):
            rows = db.execute("SELECT key, value, replaces FROM settings WHERE layer = ?", [layer])
            for key, text, replaces in rows:
                try:
                    value = self._checked(key, json.loads(text))
                except ConfigError as error:
                    _log.warning("A stored setting is ignored. %s", error)
                    continue
                if not self._has_lapsed(layer, key, replaces):
                    self._layers[layer][key], self._replaces[layer, key] = value, replaces
            self.config = stack(self._layers.values())

    def _has_lapsed(self, layer: Layer, key: str, replaces: str) -> bool:
        edited = replaces != _json(self.get(key))
        if layer is Layer.GUEST:  # someone who edits the file expects to see it
            return edited or self.config.cabinet.locked
        # A new PIN in the file is the way back in when the menu's has been forgotten.
        return edited and key == "cabinet.service_pin" and key in self._layers[Layer.FILE]

    def _changed(self) -> None:
        self.config = stack(self._layers.values())
        kept = [Layer.OPERATOR] if self.config.cabinet.locked else [Layer.OPERATOR, Layer.GUEST]
        rows = [
            (layer, key, _json(value), self._replaces[layer, key])
            for layer in kept
            for key, value in self._layers[layer].items()
        ]
        self._save(replacing("settings", rows))
        for follower in self._followers:
            follower(self.config)


def _within(values: Values, prefix: str) -> list[str]:
    return [key for key in values if f"{key}.".startswith(f"{prefix}.")]


def _json(value: Any) -> str:
    return to_json(value).decode()
