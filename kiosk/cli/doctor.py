"""`cantina doctor`: checks the configuration, display, sound, ports and store."""

import json
import os
import shutil
import sys
import textwrap
from collections.abc import Iterator
from contextlib import closing
from dataclasses import asdict, dataclass
from pathlib import Path
from sqlite3 import Connection
from typing import Any, Literal

import click
import yaml
from pydantic_core import to_json

from kiosk.cabinet.advice import doubts_about
from kiosk.cabinet.config import Config, ConfigError
from kiosk.cabinet.faults import read_incidents, read_notice
from kiosk.cabinet.layers import KEYS, file_values
from kiosk.cabinet.settings import Layer, Settings
from kiosk.cabinet.spelling import printable
from kiosk.cabinet.store import files, schema
from kiosk.cabinet.store.disk import local_time
from kiosk.cabinet.store.lock import is_in_use
from kiosk.cabinet.store.visit import snapshot
from kiosk.cli.common import config_option, state_dir_option
from kiosk.errors import UserError
from kiosk.hw import ports
from kiosk.synth import speaker
from kiosk.ui import display

_COLORS = {"ok": "green", "note": "blue", "warning": "yellow", "fault": "red"}
_LEAST_FREE_BYTES = 50_000_000
_FAULTS_SHOWN = 5
_HIDDEN_PIN = "****"  # this report gets pasted into requests for help
# What each protocol needs besides its port, with values to be edited.
_EXAMPLE_SETTINGS: dict[str, dict[str, Any]] = {
    "panel": {"pulse_value": 25},
    "dg600f": {"format": 3, "coins": {1: 25}},
}


@dataclass(frozen=True, slots=True)
class _Finding:
    check: str
    status: Literal["ok", "note", "warning", "fault"]
    message: str


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Write JSON, with the effective settings.")
@config_option
@state_dir_option
def command(as_json: bool, config_file: Path | None, state_dir: Path) -> None:
    """Check the configuration, display, sound, ports and store, and say how to mend each fault.

    Exits with 2 for a bad configuration, 1 for any other fault, and 0 for none.
    """
    try:
        file = file_values(config_file)
    except ConfigError as error:
        if as_json:
            _write_json([_Finding("configuration", "fault", str(error))], None)
        raise
    db, store_findings = _check_store(state_dir)
    with closing(db):
        settings = Settings(file, db)
    findings = [
        *_check_settings(settings, config_file),
        _verdict("display", display.probe(), "A window can be opened."),
        _verdict("sound", speaker.probe(), "An output device opens."),
        *_check_devices(settings.config, state_dir),
        *store_findings,
    ]
    if as_json:
        _write_json(findings, settings)
    else:
        _write_text(findings)
    sys.exit(0 if _is_healthy(findings) else 1)


def _is_healthy(findings: list[_Finding]) -> bool:
    return all(finding.status != "fault" for finding in findings)


def _verdict(check: str, fault: str | None, otherwise: str) -> _Finding:
    return _Finding(check, "fault", fault) if fault else _Finding(check, "ok", otherwise)


def _check_settings(settings: Settings, file: Path | None) -> Iterator[_Finding]:
    yield _Finding("configuration", "ok", f"{file} is valid." if file else "The defaults apply.")
    for doubt in doubts_about(settings.config):
        yield _Finding("configuration", "warning", doubt)
    for key in KEYS:
        if settings.origin(key) is Layer.OPERATOR:
            value = _HIDDEN_PIN if key.endswith("_pin") else to_json(settings.get(key)).decode()
            message = f"The service menu has set {key} to {value}, which overrides any file."
            yield _Finding("configuration", "note", message)


def _check_devices(config: Config, state_dir: Path) -> Iterator[_Finding]:
    kiosk_is_running = bool(config.devices) and is_in_use(state_dir)
    for spec in config.devices:
        name = f"{spec.protocol} on {spec.port}"
        if kiosk_is_running:
            yield _Finding("device", "note", f"{name} is left to the kiosk, which is running.")
        else:
            fault = ports.probe(spec)
            yield _verdict("device", fault.advice if fault else None, f"{name} is ready.")


def _check_store(state_dir: Path) -> tuple[Connection, list[_Finding]]:
    try:
        db = snapshot(state_dir)
    except UserError as error:
        return schema.blank(), [_Finding("store", "fault", str(error))]
    return db, [_check_folder(state_dir), *_history(db)]


def _check_folder(state_dir: Path) -> _Finding:
    store = state_dir.absolute() / files.STORE_NAME
    nearest = next(path for path in (store, *store.parents) if path.exists())
    folder = store.parent if nearest == store else nearest
    if not (folder.is_dir() and os.access(folder, os.W_OK) and os.access(nearest, os.W_OK)):
        cure = "Check its owner, and that the disk is not read-only."
        return _Finding("store", "fault", f"{store} cannot be written. {cure}")
    if (free := shutil.disk_usage(folder).free) < _LEAST_FREE_BYTES:
        message = f"The disk has {free / 1e6:.0f} MB left. Free some, or coins will be refused."
        return _Finding("store", "fault", message)
    if nearest != store:
        return _Finding("store", "ok", f"{store} will be made when the kiosk first runs.")
    backups = files.backups(state_dir)
    latest = "has no backup yet"
    if backups:
        latest = f"was last backed up {local_time(backups[0].made_at)}"
    return _Finding("store", "ok", f"{store} is whole, and {latest}.")


def _history(db: Connection) -> Iterator[_Finding]:
    if notice := read_notice(db):
        yield _Finding("store", "warning", notice.advice)
    for incident in read_incidents(db)[:_FAULTS_SHOWN]:
        message = f"{local_time(incident.last_at)} {incident.fault.cause}"
        yield _Finding("earlier fault", "note", message)


def _devices_line(port: ports.PortInfo) -> str:
    protocol = port.protocol or "panel"
    device = {"protocol": protocol, "port": port.port, **_EXAMPLE_SETTINGS.get(protocol, {})}
    return (
        "- " + yaml.safe_dump(device, default_flow_style=True, sort_keys=False, width=999).strip()
    )


def _write_text(findings: list[_Finding]) -> None:
    for finding in findings:
        status = click.style(f"{finding.status:8}", fg=_COLORS[finding.status])
        click.echo(f"{status} {finding.check:14} {printable(finding.message)}")
    present = ports.list_ports()
    if not present:
        click.echo("\nNo serial ports were found.")
        return
    click.echo(
        "\nSerial ports. Paste the lines you need, and check the protocol, which is a guess:"
    )
    click.echo("\ndevices:")
    for port in present:
        comment = printable(f"# {port.device}: {port.description}")
        click.echo(textwrap.indent(f"{comment}\n{_devices_line(port)}", "  "))


def _write_json(findings: list[_Finding], settings: Settings | None) -> None:
    config = settings.config.model_dump(mode="json") if settings else None
    if config and config["cabinet"]["service_pin"]:
        config["cabinet"]["service_pin"] = _HIDDEN_PIN
    report = {
        "ok": _is_healthy(findings),
        "checks": [asdict(finding) for finding in findings],
        "ports": [asdict(port) | {"line": _devices_line(port)} for port in ports.list_ports()],
        "config": config,
        "origins": {key: settings.origin(key) for key in KEYS} if settings else None,
    }
    click.echo(json.dumps(report, indent=2))
