"""How the droids speak: each in its own register and rhythm, shaped by the line that it says."""

import math
from random import Random
from typing import NamedTuple

from kiosk.synth.cues import Cue
from kiosk.synth.notes import Note, Notes, hertz, key_number
from kiosk.synth.wire import Utterance

_PAUSE_CHANCE = 0.25  # that a syllable ends a word


class _Accent(NamedTuple):
    pitches: str  # from low to high
    syllable: float  # seconds
    lengths: tuple[float, ...]  # in syllables
    glide: float  # the chance that a syllable slides to another pitch
    level: float
    double: float = 0.0  # a second throat, at this ratio to the first


ACCENTS = {
    Cue.CHATTER_0N_YX: _Accent("G2 Ab2 C3 Db3", 0.13, (1, 1, 2), 0.15, 0.7, 1.5),  # a slow decree
    Cue.CHATTER_4Q_2: _Accent("D3 F3 G3 A3 Bb3", 0.075, (1, 1, 2), 0.8, 0.8),  # a growl
    Cue.CHATTER_ID_10T: _Accent("F4 G4 A4 C5", 0.085, (1,), 0, 0.6),  # a report
    Cue.CHATTER_L3_37: _Accent("E5 F5 G5 A5 C6", 0.05, (1, 1, 1, 2.5), 0.6, 0.55),  # a giggle
    Cue.CHATTER_N0_P3: _Accent("D6 E6 F6 G6 A6", 0.045, (0.7, 0.7, 2), 0.3, 0.4),  # a stammer
}


def babble(droid: Cue, speech: Utterance) -> Notes:
    """The same line always sounds the same. A question ends rising, and a statement falling."""
    accent, rng = ACCENTS[droid], Random(f"{droid} {speech.seed}")
    pitches = [hertz(key_number(name)) for name in accent.pitches.split()]
    level = accent.level * (1.15 if speech.ending == "!" else 1)
    closing = 2 * accent.syllable
    notes, start = [], 0.0
    while True:
        length = accent.syllable * rng.choice(accent.lengths)
        if start + length + closing > speech.seconds:
            break
        hz, other = rng.sample(pitches, 2)
        end_hz = other if rng.random() < accent.glide else hz
        notes.append(Note(start, 0.8 * length, hz, end_hz, level * rng.uniform(0.75, 1)))
        start += length + accent.syllable * (rng.random() < _PAUSE_CHANCE)
    first, last = {"?": (1, -1), "!": (-1, -2), ".": (1, 0)}[speech.ending]
    notes.append(Note(start, closing, pitches[first], pitches[last], level))
    doubled = [note.shifted(math.log2(accent.double)) for note in notes if accent.double]
    return (*doubled, *notes)
