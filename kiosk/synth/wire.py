"""What the kiosk and the audio process say to each other, a line at a time."""

import json
import zlib
from enum import Enum
from typing import NamedTuple

from kiosk.i18n import joined, msg
from kiosk.synth.cues import babble_seconds

# The audio process answers each order with HEARD, and announces the OUTPUTS that it finds, and
# then the name of a Trouble, or READY with the name of its device.
HEARD = "HEARD"
READY = "READY"
OUTPUTS = "OUTPUTS"

HUSH = "hush"


class Setting(NamedTuple):
    """How every cue sounds."""

    voice: str = "gritty"
    octave: int = 0
    volume: int = 100
    music_volume: int = 100  # a share of `volume`


class Music(NamedTuple):
    """What a screen wants played behind it."""

    tune: str  # "attract", or a game's name
    build: float = 1  # from 0 to 1: how many of its layers play
    dropped: bool = False  # down to a held bass, for a showdown


class Utterance(NamedTuple):
    """As much of a droid's line as its babble follows. The words would not fit in the pipe."""

    seconds: float
    seed: int
    ending: str  # "?", "!" or "."

    @classmethod
    def of(cls, line: str) -> "Utterance":
        ending = line[-1] if line.endswith(("?", "!")) else "."
        return cls(round(babble_seconds(line), 2), zlib.crc32(line.encode()) % 10_000, ending)


class Order(NamedTuple):
    """A cue, HUSH or nothing. It carries the setting and the music, so the latest is enough."""

    sent: float
    setting: Setting
    music: Music | None
    action: str | None = None
    step: int = 0
    speech: Utterance | None = None

    def encode(self) -> bytes:
        return json.dumps(self, separators=(",", ":")).encode() + b"\n"

    @classmethod
    def decode(cls, line: bytes) -> "Order":
        sent, setting, music, action, step, speech = json.loads(line)
        music, speech = music and Music(*music), speech and Utterance(*speech)
        return cls(sent, Setting(*setting), music, action, step, speech)


class Trouble(Enum):
    """Why there is no sound, and what to do about it."""

    NO_PORTAUDIO = (
        msg("No sound: PortAudio is not installed."),
        msg("On Debian, Ubuntu or Raspberry Pi OS, run: sudo apt install libportaudio2"),
    )
    NO_DEVICE = (
        msg("No sound: no output device was found."),
        msg("Connect one and make it the default; on Linux, the user may need the audio group."),
    )
    NO_SUCH_DEVICE = (
        msg("No sound: no output has the name in sound.device."),
        msg("Connect it, or choose another on the service menu's Sound page."),
    )
    DEVICE_REFUSED = (
        msg("No sound: the output device would not open."),
        msg("Close any program that holds it, or choose another with sound.device."),
    )
    DEVICE_LOST = (
        msg("No sound: the output device was lost."),
        msg("Check its cable, and that the sound server is running."),
    )
    NO_START = (
        msg("No sound: the sound system would not start."),
        msg("On Linux, look for a mistake in ~/.asoundrc or /etc/asound.conf with: aplay -L"),
    )
    STOPPED = (
        msg("No sound: the audio process stopped."),
        msg("To see why, run: python -m kiosk.synth.process"),
    )

    def __init__(self, cause: str, cure: str) -> None:
        self.cause = cause
        self.advice = joined((cause, cure))
