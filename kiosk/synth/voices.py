"""The three voices and their accompanists: sums of sines, less any so high as to alias."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kiosk.synth.notes import Note, Part

RATE = 48_000
Samples = NDArray[np.float32]

HIGHEST_HZ = 16_000
_NOTE_RMS = 0.16  # leaves room for a full chord before the limiter acts
_EAR_SECONDS = 0.1  # the span over which the ear judges loudness


class _Partial(NamedTuple):
    ratio: float  # to the note's pitch
    strength: float
    decay: float = 0.0  # it falls to 1/e this many times a second


class _Growl(NamedTuple):
    """A ring modulator: a cosine that splits each partial in two. Its leak anchors the tune."""

    leak: float
    ratio: float = 1 / 16  # four octaves below the note, so it is always in tune


class Voice:
    """A timbre and an envelope. However short a note is written, it sounds for `ring` seconds."""

    def __init__(
        self,
        partials: Sequence[_Partial],
        attack: float,
        release: float,
        ring: float = 0.0,
        growl: _Growl | None = None,
    ) -> None:
        self._attack, self._release, self._ring = attack, release, ring
        self._growl = growl
        self._ratios, strengths, self._decays = np.array(sorted(partials)).T
        falls = np.exp(-np.outer(self._decays, np.linspace(0, _EAR_SECONDS)))
        power = (strengths**2 @ falls**2).mean() / 2
        power *= growl.leak**2 + 1 / 2 if growl else 1
        self._strengths = strengths * _NOTE_RMS / np.sqrt(power)
        # The highest that the wave reaches, however many of its upper partials are left out.
        waves = np.sin(2 * np.pi * np.outer(self._ratios, np.arange(0, 16, 1 / 256)))
        self._crest = np.abs(np.cumsum(self._strengths[:, None] * waves, axis=0)).max()
        self._crest *= 1 + growl.leak if growl else 1

    def duration(self, note: Note) -> float:
        """For how many seconds the note sounds."""
        return max(note.length, self._ring)

    def sing(
        self, notes: Sequence[Note], ages: NDArray[np.float64], fades: Samples | None
    ) -> tuple[Samples, Samples]:
        """The sum of the notes, and a smooth bound on its size.

        `ages` (seconds since the note began) and `fades` have a row a note and a column a frame.
        """
        _, length, hz, end_hz, level = np.array([note[:5] for note in notes]).T[:, :, None]
        seconds = ages.astype(np.float32)
        envelopes = self._envelopes(seconds, length, level)
        if fades is not None:
            envelopes *= fades
        audible = np.maximum(hz, end_hz) * self._ratios < HIGHEST_HZ
        strengths = (self._strengths * audible).astype(np.float32)
        cycles = _cycles(ages, length, hz, end_hz)
        waves = self._waves(cycles)
        slowest = float(self._decays.min())
        if slowest:
            waves *= np.exp(-self._decays.astype(np.float32)[:, None] * seconds[:, None])
        sounds = (strengths[:, None] @ waves)[:, 0]
        if growl := self._growl:
            turns = growl.ratio * cycles
            turns -= np.floor(turns[:, :1])
            sounds *= growl.leak + np.cos(2 * np.pi * turns.astype(np.float32))
        bounds = float(self._crest) * np.exp(-slowest * seconds)
        return (sounds * envelopes).sum(axis=0), (bounds * envelopes).sum(axis=0)

    def _envelopes(
        self, seconds: Samples, length: NDArray[np.float64], level: NDArray[np.float64]
    ) -> Samples:
        if self._ring:  # a short note rings on, so it is struck more softly to be no louder
            level = level * np.sqrt(np.minimum(1, length / _EAR_SECONDS))
        left = np.maximum(length, self._ring).astype(np.float32) - seconds
        shape = ease(np.minimum(seconds / self._attack, left / self._release))
        return shape * level.astype(np.float32)

    def _waves(self, cycles: NDArray[np.float64]) -> Samples:
        # Single-precision sines are far faster, and exact enough once whole cycles are taken off.
        first = cycles[:, :1]
        since = (cycles - first).astype(np.float32)
        angles = (2 * np.pi * self._ratios).astype(np.float32)[:, None] * since[:, None]
        angles += (2 * np.pi * (first * self._ratios % 1)).astype(np.float32)[:, :, None]
        waves: Samples = np.sin(angles, out=angles)
        return waves


def ease(progress: Samples) -> Samples:
    """Rise from 0 to 1 without a corner, which would click."""
    x = np.minimum(np.maximum(progress, 0), 1)
    eased: Samples = x * x * (3 - 2 * x)
    return eased


def _cycles(
    ages: NDArray[np.float64],
    length: NDArray[np.float64],
    hz: NDArray[np.float64],
    end_hz: NDArray[np.float64],
) -> NDArray[np.float64]:
    """How many cycles each note has been through, as its pitch slides and then holds."""
    if (hz == end_hz).all():
        return hz * ages
    sliding = np.minimum(ages, length)
    return hz * ages + (end_hz - hz) / length * sliding * (ages - sliding / 2)


_SQUARE = [_Partial(n, 1 / n) for n in range(1, 16, 2)]
_TRIANGLE = [_Partial(n, (-1) ** (n // 2) / n**2) for n in range(1, 10, 2)]
_SINE_AN_OCTAVE_UP = [_Partial(2, 0.18)]
# The modes of a struck bar. The higher, the sooner they die.
_BELL = [
    _Partial(1, 1.0, decay=5),
    _Partial(2.756, 0.4, decay=10),
    _Partial(5.404, 0.22, decay=16),
    _Partial(8.933, 0.1, decay=26),
]

VOICES = {
    "gritty": Voice(_SQUARE, attack=0.003, release=0.012, growl=_Growl(leak=0.35)),
    "droid": Voice(_TRIANGLE + _SINE_AN_OCTAVE_UP, attack=0.006, release=0.016),
    "music-box": Voice(_BELL, attack=0.002, release=0.3, ring=0.55),
}


def _plucked(ratios: Sequence[float], strengths: Sequence[float], decay: float) -> Voice:
    """The higher a partial, the sooner it dies."""
    partials = [_Partial(r, s, decay * r**0.7) for r, s in zip(ratios, strengths, strict=True)]
    return Voice(partials, attack=0.005, release=0.05)


def _held(*strengths: float) -> Voice:
    partials = [_Partial(n, strength) for n, strength in enumerate(strengths, 1) if strength]
    return Voice(partials, attack=0.09, release=0.12)


# Chords in the gritty voice or in bells would be mud, so each voice brings plainer relatives.
# Every bass has strong overtones, since a cabinet's small speaker cannot give its fundamental.
_ACCOMPANISTS = {
    "gritty": {
        # A milder growl, so that a long melody sits in tune with its chords.
        Part.HORN: Voice(_SQUARE[:5], attack=0.012, release=0.03, growl=_Growl(leak=1.6)),
        Part.KEYS: _plucked((1, 2, 3, 5, 7), (1, 0.2, 0.5, 0.3, 0.2), decay=3),
        Part.BASS: _plucked((1, 2, 3, 4, 5, 7), (1, 0.7, 0.6, 0.4, 0.35, 0.2), decay=2),
        Part.PAD: _held(1, 0.45, 0.4, 0.15, 0.15),
    },
    "droid": {
        Part.HORN: VOICES["droid"],
        Part.KEYS: _plucked((1, 2, 3, 6), (1, 0.45, 0.12, 0.08), decay=3),
        Part.BASS: _plucked((1, 2, 3, 4), (1, 0.7, 0.35, 0.15), decay=2),
        Part.PAD: _held(1, 0.5, 0.2),
    },
    "music-box": {
        Part.HORN: VOICES["music-box"],
        Part.KEYS: _plucked((1, 4, 10), (1, 0.4, 0.1), decay=4),
        Part.BASS: _plucked((1, 2, 4), (1, 0.6, 0.45), decay=3),
        Part.PAD: _held(1, 0.4, 0, 0.15),
    },
}
ENSEMBLES = {name: {Part.LEAD: lead} | _ACCOMPANISTS[name] for name, lead in VOICES.items()}
