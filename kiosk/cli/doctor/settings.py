"""Checks the configuration."""

from collections.abc import Iterator
from pathlib import Path

from pydantic_core import to_json

from kiosk.cabinet.config.advice import doubts_about
from kiosk.cabinet.config.layers import KEYS
from kiosk.cabinet.config.settings import Layer, Settings
from kiosk.cli.doctor.findings import Finding

HIDDEN = "****"  # this report gets pasted into requests for help


def check_settings(settings: Settings, file: Path | None) -> Iterator[Finding]:
    yield Finding("configuration", "ok", f"{file} is valid." if file else "The defaults apply.")
    for doubt in doubts_about(settings.config):
        yield Finding("configuration", "warning", doubt)
    for key in KEYS:
        if settings.origin(key) is Layer.OPERATOR:
            value = HIDDEN if key.endswith("_pin") else to_json(settings.get(key)).decode()
            message = f"The service menu has set {key} to {value}, which overrides any file."
            yield Finding("configuration", "note", message)
