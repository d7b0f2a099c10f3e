"""What the kiosk and the audio process say to each other, a line at a time."""

import json
from enum import Enum
from typing import NamedTuple

# The audio process answers each order with HEARD, and announces READY or the name of a Trouble.
HEARD = "HEARD"
READY = "READY"

HUSH = "hush"


class Setting(NamedTuple):
    """How every cue sounds."""

    voice: str = "gritty"
    octave: int = 0
    volume: int = 100


class Order(NamedTuple):
    """A cue, HUSH or nothing. It carries the whole setting, so a dropped order does no harm."""

    sent: float
    setting: Setting
    action: str | None

    def encode(self) -> bytes:
        return json.dumps(self).encode() + b"\n"

    @classmethod
    def decode(cls, line: bytes) -> "Order":
        sent, setting, action = json.loads(line)
        return cls(sent, Setting(*setting), action)


class Trouble(Enum):
    """Why there is no sound, and what to do about it."""

    NO_PORTAUDIO = (
        "No sound: PortAudio is not installed.",
        "On Debian, Ubuntu or Raspberry Pi OS, run: sudo apt install libportaudio2",
    )
    NO_DEVICE = (
        "No sound: no output device was found.",
        "Connect one and make it the default; on Linux, the user may need the audio group.",
    )
    DEVICE_REFUSED = (
        "No sound: the output device would not open.",
        "Close any program that holds it, or make another device the default.",
    )
    DEVICE_LOST = (
        "No sound: the output device was lost.",
        "Check its cable, and that the sound server is running.",
    )
    NO_START = (
        "No sound: the sound system would not start.",
        "On Linux, look for a mistake in ~/.asoundrc or /etc/asound.conf with: aplay -L",
    )
    STOPPED = (
        "No sound: the audio process stopped.",
        "To see why, run: python -m kiosk.synth.process",
    )

    def __init__(self, cause: str, cure: str) -> None:
        self.cause = cause
        self.advice = f"{cause} {cure}"
