"""Notes, and the shorthand in which scores are written."""

from enum import StrEnum, auto
from typing import NamedTuple

_PITCH_CLASSES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}


class Part(StrEnum):
    """What plays a note. The first five hold a pitch; the rest are struck."""

    LEAD = auto()
    HORN = auto()
    KEYS = auto()
    BASS = auto()
    PAD = auto()
    KICK = auto()
    TOM = auto()
    SNARE = auto()
    HAT = auto()
    RIDE = auto()
    CRASH = auto()
    WOOD = auto()
    CLINK = auto()
    AIR = auto()


class Note(NamedTuple):
    """Times are in seconds from the start of the cue. The pitch slides from `hz` to `end_hz`."""

    start: float
    length: float
    hz: float
    end_hz: float
    level: float
    part: Part = Part.LEAD

    def shifted(self, octaves: float) -> "Note":
        return self._replace(hz=self.hz * 2**octaves, end_hz=self.end_hz * 2**octaves)


Notes = tuple[Note, ...]


def phrase(text: str, step: float, level: float = 1.0, part: Part = Part.LEAD) -> Notes:
    """Read words `step` seconds apart: C5 a note, - a rest, C5>G5 a slide, C5+E5 a chord.

    A word ending in :3 lasts three steps. Phrases that are added together sound together.
    """
    notes = []
    steps_gone = 0
    for word in text.split():
        pitches, _, count = word.partition(":")
        steps = int(count or 1)
        chord = [] if pitches == "-" else pitches.split("+")
        for pitch in chord:
            first, _, last = pitch.partition(">")
            share = level / len(chord) ** 0.5  # a chord is as loud as one note
            slide = hertz(key_number(first)), hertz(key_number(last or first))
            notes.append(Note(steps_gone * step, steps * step, *slide, share, part))
        steps_gone += steps
    return tuple(notes)


def taps(pattern: str, step: float, part: Part, pitch: str) -> Notes:
    """Read characters `step` seconds apart: 1 to 9 a stroke of that strength, a dot none."""
    hz = hertz(key_number(pitch))
    return tuple(
        Note(index * step, step, hz, hz, int(mark) / 9, part)
        for index, mark in enumerate(pattern.replace(" ", ""))
        if mark != "."
    )


def after(seconds: float, notes: Notes) -> Notes:
    return tuple(note._replace(start=note.start + seconds) for note in notes)


def pitch_class(name: str) -> int:
    return _PITCH_CLASSES[name[0]] + _ACCIDENTALS[name[1:]]


def key_number(name: str) -> int:
    """As MIDI counts: C4 is 60."""
    return pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


def hertz(key: float) -> float:
    return float(440 * 2 ** ((key - 69) / 12))
