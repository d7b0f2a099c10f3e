from itertools import pairwise

import pytest

from kiosk.synth.cues import Cue, chatter
from kiosk.synth.notes import phrase
from kiosk.synth.phrases import PHRASES


def test_a_phrase_has_notes_rests_slides_and_chords():
    held, slide, low, high = phrase("A4:2 - Bb3>C#5 A3+A5", step=0.5, level=0.8)
    assert held == (0, 1, 440, 440, 0.8, "lead")
    assert slide[:5] == pytest.approx((1.5, 0.5, 233.08, 554.37, 0.8), abs=0.01)
    assert (low.start, low.hz, high.start, high.hz) == (2, 220, 2, 880)
    assert low.level**2 + high.level**2 == pytest.approx(0.8**2)


def test_every_cue_has_a_melody_of_its_own():
    melodies = {tuple((note.hz, note.end_hz, note.part) for note in PHRASES[cue]) for cue in Cue}
    assert len(melodies) == len(Cue)


def test_every_cue_is_heard_at_once():
    assert all(min(note.start for note in score) == 0 for score in PHRASES.values())


def test_each_droid_chatters_in_its_own_register():
    registers = [
        [hz for note in PHRASES[chatter(name)] for hz in (note.hz, note.end_hz)]
        for name in ("4Q-2", "ID-10T", "L3-37", "N0-P3")
    ]
    assert all(max(lower) < min(higher) for lower, higher in pairwise(registers))
    assert min(note.hz for note in PHRASES[chatter("0N-YX")]) < min(registers[0])


def test_the_attract_tune_is_short():
    assert 6 <= max(note.start + note.length for note in PHRASES[Cue.ATTRACT]) <= 8
