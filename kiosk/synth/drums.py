"""Everything that is struck: a few dying sines for the body, and a band of noise for the blow."""

import math
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from kiosk.synth.notes import Note, Part
from kiosk.synth.voices import HIGHEST_HZ, RATE, Samples, ease

_PEAK = 0.55
_LOWEST_HZ = 40
_HIGHEST_NOISE_HZ = 11_000


class _Drum(NamedTuple):
    seconds: float
    modes: tuple[tuple[float, float, float], ...]  # ratio to the pitch, strength, decay a second
    noise: float
    noise_ratio: float  # the middle of its band, to the pitch
    noise_octaves: float
    noise_decay: float
    bend: float = 0.0  # a skin starts this much sharp
    attack: float = 0.001


DRUMS = {
    Part.KICK: _Drum(0.3, ((1, 1, 13), (2.3, 0.25, 30)), 0.12, 24, 1.2, 150, bend=1.6),
    Part.TOM: _Drum(0.3, ((1, 1, 14), (1.59, 0.4, 22), (2.14, 0.2, 30)), 0.2, 8, 1.2, 70, bend=0.4),
    Part.SNARE: _Drum(0.2, ((1, 0.5, 35), (1.7, 0.3, 45)), 1, 16, 1.1, 24, bend=0.2),
    Part.HAT: _Drum(0.08, (), 1, 1, 0.5, 55, attack=0.002),
    Part.RIDE: _Drum(0.34, ((0.61, 0.1, 9), (0.83, 0.1, 11), (1.19, 0.08, 12)), 1, 1.3, 0.5, 11),
    Part.CRASH: _Drum(1.3, ((0.43, 0.06, 4), (0.71, 0.06, 5)), 1, 1, 0.9, 3.2, attack=0.003),
    Part.WOOD: _Drum(0.08, ((1, 1, 60), (1.83, 0.6, 85), (3.1, 0.4, 130)), 0.9, 3, 0.9, 220),
    Part.CLINK: _Drum(0.16, ((1, 1, 32), (1.51, 0.7, 40), (2.32, 0.5, 55)), 0.5, 2, 0.6, 300),
    Part.AIR: _Drum(0.34, (), 1, 1, 0.7, 6, attack=0.2),
}

#: How each voice colours them: how much noise there is, and how long the body rings.
_COLOURS = {"gritty": (1.25, 0.9), "droid": (0.85, 1.0), "music-box": (0.6, 1.3)}


def stroke(note: Note, voice: str) -> Samples:
    """Two rows: the sound at full level, and a smooth bound on its size."""
    return _stroke(note.part, round(12 * math.log2(note.hz / 440)), voice)


@lru_cache(maxsize=96)
def _stroke(part: Part, semitones: int, voice: str) -> Samples:
    drum, hz = DRUMS[part], max(_LOWEST_HZ, 440 * 2 ** (semitones / 12))
    noisiness, ring = _COLOURS[voice]
    seconds = np.arange(round(drum.seconds * RATE), dtype=np.float32) / RATE
    bound = drum.noise * noisiness * np.exp(-drum.noise_decay * seconds)
    middle = min(hz * drum.noise_ratio, _HIGHEST_NOISE_HZ)
    sound = bound * _noise(len(seconds), middle, drum.noise_octaves, f"{part} {semitones}")
    bent = seconds + drum.bend / 50 * (1 - np.exp(-50 * seconds))
    for ratio, strength, decay in drum.modes:
        if hz * ratio * (1 + drum.bend) < HIGHEST_HZ:
            envelope = strength * np.exp(-decay / ring * seconds)
            sound += envelope * np.sin(2 * np.pi * hz * ratio * bent)
            bound += envelope
    from_an_end = np.minimum(seconds / drum.attack, seconds[::-1] / (drum.seconds / 3))
    rows: Samples = np.stack([sound, bound]).astype(np.float32)
    rows *= ease(from_an_end.astype(np.float32))
    rows *= _PEAK / np.abs(rows[0]).max()
    return rows


def _noise(frames: int, hz: float, octaves: float, seed: str) -> Samples:
    """Between -1 and 1. Not from numpy.random, which would cost the audio process megabytes."""
    size = 2 ** frames.bit_length()
    white = np.frombuffer(Random(seed).randbytes(2 * size), "<i2").astype(np.float32)
    bins = np.maximum(np.fft.rfftfreq(size, 1 / RATE), 1)
    band = np.exp(-0.5 * (np.log2(bins / hz) / octaves) ** 2) * (bins < HIGHEST_HZ)
    noise = np.fft.irfft(np.fft.rfft(white) * band * np.sqrt(hz / bins))[:frames]
    rounded: Samples = np.tanh(noise / (2 * noise.std())).astype(np.float32)
    return rounded
