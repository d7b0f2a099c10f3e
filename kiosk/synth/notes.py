"""Notes, and the shorthand in which scores are written."""

from typing import NamedTuple

_SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}


class Note(NamedTuple):
    """Times are in seconds from the start of the cue. The pitch slides from `hz` to `end_hz`."""

    start: float
    length: float
    hz: float
    end_hz: float
    level: float

    def shifted(self, octaves: int) -> "Note":
        return self._replace(hz=self.hz * 2**octaves, end_hz=self.end_hz * 2**octaves)


Notes = tuple[Note, ...]


def phrase(text: str, step: float, level: float = 1.0) -> Notes:
    """Read words `step` seconds apart: C5 a note, - a rest, C5>G5 a slide, C5+E5 a chord.

    A word ending in :3 lasts three steps. Phrases that are added together sound together.
    """
    notes = []
    start = 0.0
    for word in text.split():
        pitches, _, steps = word.partition(":")
        length = int(steps or 1) * step
        chord = [] if pitches == "-" else pitches.split("+")
        for pitch in chord:
            first, _, last = pitch.partition(">")
            share = level / len(chord) ** 0.5  # a chord is as loud as one note
            notes.append(Note(start, length, _hz(first), _hz(last or first), share))
        start += length
    return tuple(notes)


def _hz(name: str) -> float:
    semitones = _SEMITONES_FROM_A[name[0]] + _ACCIDENTALS[name[1:-1]] + 12 * (int(name[-1]) - 4)
    return 440 * 2 ** (semitones / 12)
