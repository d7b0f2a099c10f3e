"""Checks the display, what it must draw, and the joysticks."""

import os
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from kiosk.cabinet.config.schema import Config
from kiosk.cli.deploy.installed import UNIT
from kiosk.cli.doctor.findings import Finding, verdict
from kiosk.ui.paint.metrics import can_draw
from kiosk.ui.shell import display
from kiosk.ui.shell.joysticks import find_joysticks

_UNIT = Path("/", UNIT)
_OWN_SCREEN = (
    "This cabinet is deployed, so its screen is the kiosk's and is not tried from here."
    " If it is dark, run: sudo journalctl -b -t cantina-display"
)


def check_display(config: Config) -> Iterator[Finding]:
    if not os.environ.get("DISPLAY") and _UNIT.exists():
        yield Finding("display", "note", _OWN_SCREEN)
    else:
        yield verdict("display", display.probe(), "A window can be opened.")
    yield from _check_currency(config)
    found = list(_evdev_joysticks() if sys.platform == "linux" else _other_joysticks())
    yield from found
    if not any(finding.status == "ok" for finding in found):
        yield Finding("joystick", "ok", "None found. A keyboard encoder is not listed here.")


def _check_currency(config: Config) -> Iterator[Finding]:
    currency = config.pricing.currency
    if currency != "tokens" and not all(map(can_draw, currency.symbol)):
        yield Finding(
            "currency",
            "warning",
            f"The kiosk's fonts cannot draw the currency symbol {currency.symbol}, so prices will"
            " show a box. Write pricing.currency.symbol in Latin letters, such as JPY.",
        )


def _other_joysticks() -> Iterator[Finding]:
    return (Finding("joystick", "ok", f"{each.device.name}.") for each in find_joysticks())


def _evdev_joysticks() -> Iterator[Finding]:
    from kiosk.hw import evdev

    denied = 0
    for path, _ in sorted(evdev.listing(evdev.NODES)):
        try:
            with closing(evdev.InputNode(path)) as node:
                parts = [f"{len(node.buttons)} buttons", *["a d-pad"] * node.has_dpad]
                parts += [f"axes {' '.join(node.axes.values())}"] * bool(node.axes)
        except OSError as error:
            denied += isinstance(error, PermissionError)
            continue
        if node.is_joystick:
            yield Finding("joystick", "ok", f"{node.name} on {path}: {', '.join(parts)}.")
    if denied:
        yield Finding(
            "joystick",
            "note",
            f"This user may not read {denied} of the input devices. If a joystick is missing, add"
            " the user to the input group, then log in again.",
        )
