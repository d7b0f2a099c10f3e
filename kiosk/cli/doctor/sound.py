"""Checks the sound."""

from collections.abc import Iterator

from kiosk.cli.doctor.findings import Finding, verdict
from kiosk.synth import speaker


def check_sound() -> Iterator[Finding]:
    yield verdict("sound", speaker.probe(), "An output device opens.")
