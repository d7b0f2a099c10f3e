"""Checks the configuration."""

import ssl
import time
from collections.abc import Iterator
from pathlib import Path

from pydantic_core import to_json

from kiosk.cabinet.config.advice import doubts_about
from kiosk.cabinet.config.hours import HoursSettings
from kiosk.cabinet.config.layers import KEYS
from kiosk.cabinet.config.mqtt import MqttSettings
from kiosk.cabinet.config.settings import Layer, Settings
from kiosk.cabinet.hours import Hours
from kiosk.cabinet.timekeeping import doubt_about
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
    if settings.config.hours.follow_the_clock:
        yield _check_hours(settings.config.hours)
    if settings.config.mqtt:
        yield _check_mqtt(settings.config.mqtt)


def _check_hours(settings: HoursSettings) -> Finding:
    if doubt := doubt_about(time.time()):
        return Finding("hours", "fault", doubt.advice)
    hours = Hours(lambda: settings, time.time, lambda fault: None)
    state = "closed" if hours.closed else "open"
    now = f"{hours.wall_time:%A %H:%M} {time.strftime('%Z')}"
    return Finding("hours", "ok", f"The clock says {now}, when the cabinet is {state}.")


def _check_mqtt(mqtt: MqttSettings) -> Finding:
    """It never connects: a second client of the same name would displace a running kiosk."""
    if mqtt.ca_file:
        try:
            ssl.create_default_context(cafile=mqtt.ca_file)
        except OSError:
            message = f"{mqtt.ca_file} cannot be read as a PEM certificate. Check mqtt.ca_file."
            return Finding("mqtt", "fault", message)
    host, port = mqtt.address
    message = f"Reports go to {host}, port {port}, as {mqtt.name}."
    if mqtt.password and not mqtt.is_encrypted:
        return Finding("mqtt", "note", f"{message} The password goes unencrypted.")
    return Finding("mqtt", "ok", message + " They go by TLS." * mqtt.is_encrypted)
