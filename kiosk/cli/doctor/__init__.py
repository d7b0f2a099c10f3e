"""`cantina doctor`: checks the configuration, display, sound, ports and store."""

import json
import sys
import textwrap
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import click

from kiosk.cabinet.config.layers import KEYS, file_values
from kiosk.cabinet.config.schema import ConfigError
from kiosk.cabinet.config.settings import Settings
from kiosk.cabinet.continuity import last_config_file, settings_for
from kiosk.cabinet.spelling import printable
from kiosk.cli.common import books_to_read, config_option, state_dir_option
from kiosk.cli.doctor.assets import check_assets
from kiosk.cli.doctor.devices import check_devices, devices_line
from kiosk.cli.doctor.display import check_display
from kiosk.cli.doctor.findings import Finding
from kiosk.cli.doctor.phones import check_phones
from kiosk.cli.doctor.settings import HIDDEN, check_settings
from kiosk.cli.doctor.sound import check_sound
from kiosk.cli.doctor.store import check_books_last, check_store
from kiosk.hw import ports

_COLORS = {"ok": "green", "note": "blue", "warning": "yellow", "fault": "red"}


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Write JSON, with the effective settings.")
@config_option
@state_dir_option
def command(as_json: bool, config_file: Path | None, state_dir: Path) -> None:
    """Check the configuration, display, sound, ports and store, and say how to mend each fault.

    With no --config, it checks the file that these books were last run with.
    Exits with 2 for a bad configuration, 1 for any other fault, and 0 for none.
    """
    try:
        state_dir = books_to_read(state_dir, config_file)
        db, store_findings = check_store(state_dir)
        with closing(db):
            remembered = None if config_file else last_config_file(db)
            config_file = config_file or remembered
            if remembered:
                click.echo(
                    f"Checking {printable(str(remembered))}, which these books were last run with.",
                    err=as_json,
                )
            settings = settings_for(db, config_file, file_values(config_file))
    except ConfigError as error:
        if as_json:
            _write_json([Finding("configuration", "fault", str(error))], None)
        raise
    findings = [
        *check_settings(settings, config_file),
        *check_display(settings.config),
        *check_assets(),
        *check_sound(settings.config),
        *check_devices(settings.config, state_dir),
        *check_phones(settings.config, state_dir),
        *store_findings,
        *check_books_last(settings.config, state_dir),
    ]
    if as_json:
        _write_json(findings, settings)
    else:
        _write_text(findings)
    sys.exit(0 if _is_healthy(findings) else 1)


def _is_healthy(findings: list[Finding]) -> bool:
    return all(finding.status != "fault" for finding in findings)


def _write_text(findings: list[Finding]) -> None:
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
        click.echo(textwrap.indent(f"{comment}\n{devices_line(port)}", "  "))


def _write_json(findings: list[Finding], settings: Settings | None) -> None:
    config = settings.config.model_dump(mode="json") if settings else None
    if config and config["cabinet"]["service_pin"]:
        config["cabinet"]["service_pin"] = HIDDEN
    report = {
        "ok": _is_healthy(findings),
        "checks": [asdict(finding) for finding in findings],
        "ports": [asdict(port) | {"line": devices_line(port)} for port in ports.list_ports()],
        "config": config,
        "origins": {key: settings.origin(key) for key in KEYS} if settings else None,
    }
    click.echo(json.dumps(report, indent=2))
