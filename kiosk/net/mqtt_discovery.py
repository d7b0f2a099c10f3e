"""The cabinet's MQTT topics, and how it describes them to Home Assistant."""

from functools import cache
from importlib.metadata import version
from typing import Any, NamedTuple

from kiosk.cabinet.config.currencies import Currency, Unit

_MONEY = {
    "money_in": "Takings",
    "money_by_kind.coin": "Takings in coins",
    "money_by_kind.note": "Takings in notes",
    "money_by_kind.card": "Takings by card",
}
_COUNTS = {
    "plays_bought": "Plays bought",
    "games_started": "Games started",
    "continues": "Continues",
}
_LONGEST_STATE = 255  # Home Assistant's limit


class MqttTopics(NamedTuple):
    status: str
    state: str
    event: str

    @classmethod
    def of(cls, name: str) -> "MqttTopics":
        return cls(*(f"cantina/{name}/{topic}" for topic in cls._fields))


@cache
def discovery(name: str, currency: Unit) -> dict[str, dict[str, Any]]:
    """Each entity's description, by the topic that Home Assistant looks for it on."""
    topics, device_id = MqttTopics.of(name), f"cantina_{name}"
    shared = {
        "device": {
            "identifiers": [device_id],
            "name": f"Cantina {name}",
            "model": "4.5 Cantina",
            "sw_version": version("cantina-kiosk"),
        },
        "state_topic": topics.state,
        "availability_topic": topics.status,
    }
    entities = {("sensor", key): fields for key, fields in _sensors(currency).items()}
    entities["binary_sensor", "problem"] = {
        "name": "Problem",
        "device_class": "problem",
        "value_template": "{{ 'ON' if value_json.faults else 'OFF' }}",
    }
    entities["binary_sensor", "free_play"] = {
        "name": "Free play",
        "value_template": "{{ 'ON' if value_json.free_play else 'OFF' }}",
    }
    return {
        f"homeassistant/{kind}/{device_id}_{key}/config": {
            "unique_id": f"{device_id}_{key}",
            **shared,
            **fields,
        }
        for (kind, key), fields in entities.items()
    }


def _sensors(currency: Unit) -> dict[str, dict[str, Any]]:
    sensors = {
        path.replace(".", "_"): {"name": label, **_money(f"value_json.{path}", currency)}
        for path, label in _MONEY.items()
    }
    for key, label in _COUNTS.items():
        sensors[key] = _sensor(label, f"value_json.{key}") | {"state_class": "total"}
    latest = f"value_json.faults[0].cause[:{_LONGEST_STATE}] if value_json.faults else 'OK'"
    return sensors | {
        "plays_available": _sensor("Plays in hand", "value_json.plays_available"),
        "faults": _sensor("Faults", "value_json.faults | length"),
        "fault": _sensor("Fault", latest),
    }


def _sensor(label: str, expression: str) -> dict[str, Any]:
    return {"name": label, "value_template": f"{{{{ {expression} }}}}"}


def _money(figure: str, currency: Unit) -> dict[str, Any]:
    """Home Assistant counts in whole units, and calls money only what has an ISO 4217 code."""
    fields: dict[str, Any] = {"state_class": "total", "value_template": f"{{{{ {figure} }}}}"}
    if not isinstance(currency, Currency):
        return fields | {"unit_of_measurement": "tokens"}
    return fields | {
        "value_template": f"{{{{ {figure} / {10**currency.decimals} }}}}",
        "suggested_display_precision": currency.decimals,
        "unit_of_measurement": currency.iso_code or currency.symbol,
        **({"device_class": "monetary"} if currency.iso_code else {}),
    }
