"""Checks the serial devices."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from kiosk.cabinet.config.schema import Config
from kiosk.cabinet.store.lock import is_in_use
from kiosk.cli.doctor.findings import Finding, verdict
from kiosk.hw import ports

# What each protocol needs besides its port, with values to be edited.
_EXAMPLE_SETTINGS: dict[str, dict[str, Any]] = {
    "panel": {"pulse_value": 25},
    "dg600f": {"format": 3, "coins": {1: 25}},
}


def check_devices(config: Config, state_dir: Path) -> Iterator[Finding]:
    kiosk_is_running = bool(config.devices) and is_in_use(state_dir)
    for spec in config.devices:
        name = f"{spec.protocol} on {spec.port}"
        if kiosk_is_running:
            yield Finding("device", "note", f"{name} is left to the kiosk, which is running.")
        else:
            status = ports.probe(spec, config.pricing.tender)
            advice = status.fault.advice if status.fault else None
            yield verdict("device", advice, f"{name} is ready.")
            if status.detail:
                yield Finding("device", "note", f"{name} has these positions: {status.detail}.")


def devices_line(port: ports.PortInfo) -> str:
    protocol = port.protocol or "panel"
    device = {"protocol": protocol, "port": port.port, **_EXAMPLE_SETTINGS.get(protocol, {})}
    return (
        "- " + yaml.safe_dump(device, default_flow_style=True, sort_keys=False, width=999).strip()
    )
