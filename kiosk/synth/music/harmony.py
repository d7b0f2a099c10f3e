"""Chord symbols, and the voicings that lead smoothly from one to the next."""

import re
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from kiosk.synth.notes import key_number, pitch_class

#: Semitones from the root to the third, the fifth, and the sixth or seventh.
_QUALITIES = {
    "6": (4, 7, 9),
    "7": (4, 7, 10),
    "maj7": (4, 7, 11),
    "m6": (3, 7, 9),
    "m7": (3, 7, 10),
    "m7b5": (3, 6, 10),
    "dim7": (3, 6, 9),
}
_KEYBOARD = range(key_number("G3"), key_number("Bb4") + 1)  # over the bass, under the melody
_LOWEST_ROOT = key_number("E2")

Voicing = tuple[int, ...]


class Chord(NamedTuple):
    root: int  # a key number in the bass's octave
    intervals: tuple[int, ...]

    @classmethod
    def read(cls, symbol: str) -> "Chord":
        _, root, quality = re.split(r"^([A-G][#b]?)", symbol)
        return cls(_LOWEST_ROOT + (pitch_class(root) - _LOWEST_ROOT) % 12, _QUALITIES[quality])

    def voicings(self) -> list[Voicing]:
        """Every close voicing. They leave the root to the bass."""
        choices = [[k for k in _KEYBOARD if (k - self.root) % 12 == i] for i in self.intervals]
        return [tuple(sorted(keys)) for keys in product(*choices) if max(keys) - min(keys) < 12]


def lead_voices(chords: Sequence[Chord]) -> list[Voicing]:
    """The voicings whose notes move least in all, counting the way from the last to the first."""
    rounds = []
    for first in chords[0].voicings():
        paths = [(0, [first])]
        for options in [*(chord.voicings() for chord in chords[1:]), [first]]:
            paths = [
                min((cost + _motion(path[-1], option), [*path, option]) for cost, path in paths)
                for option in options
            ]
        rounds += paths
    return min(rounds)[1][:-1]


def _motion(one: Voicing, other: Voicing) -> int:
    return sum((a - b) ** 2 for a, b in zip(one, other, strict=True))
