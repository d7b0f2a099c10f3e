"""Checks the display."""

from collections.abc import Iterator

from kiosk.cabinet.config.schema import Config
from kiosk.cli.doctor.findings import Finding, verdict
from kiosk.ui.shell import display


def check_display(config: Config) -> Iterator[Finding]:
    yield verdict("display", display.probe(), "A window can be opened.")
