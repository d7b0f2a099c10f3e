"""Checks the sound."""

from collections.abc import Iterator

from kiosk.cli.doctor.findings import Finding, verdict
from kiosk.synth import speaker


def check_sound() -> Iterator[Finding]:
    devices: list[str] = []
    fault = speaker.probe(devices.append)
    yield verdict("sound", fault, f"An output device opens: {''.join(devices)}.")
