"""Checks the sound."""

from collections.abc import Iterator

from kiosk.cabinet.config.schema import Config
from kiosk.cli.doctor.findings import Finding, verdict
from kiosk.synth import speaker


def check_sound(config: Config) -> Iterator[Finding]:
    advice, device, outputs = speaker.probe(config.sound.device)
    yield verdict("sound", advice, f"An output device opens: {device}.")
    if outputs:
        yield Finding("sound", "note", f"sound.device can name: {'; '.join(outputs)}.")
