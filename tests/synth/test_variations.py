from itertools import pairwise

import pytest

from kiosk.synth.babble import ACCENTS, babble
from kiosk.synth.cues import Cue, babble_seconds
from kiosk.synth.mixer import render
from kiosk.synth.phrases import PHRASES
from kiosk.synth.variations import TAKES, Variations
from kiosk.synth.wire import Setting, Utterance
from tests.synth.listening import cents, likeness, loudest_100_ms, pitch, spectrum

DROID = Setting("droid")


@pytest.mark.parametrize("cue", [Cue.CURSOR, Cue.CLACK, Cue.CHIPS, Cue.DICE])
def test_a_repeated_cue_varies_a_little(cue):
    takes = Variations()
    sounds = [render(takes.next(cue), DROID) for _ in range(TAKES + 1)]
    for one, next_one in pairwise(sounds):
        assert likeness(one, next_one) < 0.99
        assert abs(loudest_100_ms(one) - loudest_100_ms(next_one)) < 3


def test_the_tone_never_varies():
    takes = Variations()
    assert {takes.next(Cue.TONE) for _ in range(TAKES)} == {PHRASES[Cue.TONE]}


def test_counting_climbs_the_scale_and_stops_short_of_a_squeak():
    takes = Variations()
    counts = (render(takes.next(Cue.COUNT, step), DROID) for step in (*range(8), 16, 9999))
    first, *rest = (pitch(samples[:2400]) for samples in counts)
    semitones = [cents(hz, first) / 100 for hz in rest]
    assert semitones == pytest.approx([2, 4, 5, 7, 9, 11, 12, 28, 28], abs=0.1)


def test_a_verdict_thuds_chips_ring_high_and_the_roll_is_growing_noise():
    assert pitch(render(Cue.STAMP, DROID)) < 150
    assert pitch(render(Cue.CHIPS, DROID)) > 2500
    roll = render(Cue.ROLL, DROID)
    hz, power = spectrum(roll)
    assert power[hz > 1000].max() < power[hz > 1000].sum() / 500
    assert loudest_100_ms(roll) > loudest_100_ms(roll[:6000]) + 8


@pytest.mark.parametrize("droid", ACCENTS)
def test_babble_follows_the_line(droid):
    lines = ["Twice?", "That is twice you have tried that.", "That is twice you have tried this."]
    question, statement, other = (babble(droid, Utterance.of(line)) for line in lines)
    assert statement != other
    assert question[-1].end_hz > question[-1].hz
    assert statement[-1].end_hz < statement[-1].hz
    for line, notes in zip(lines, (question, statement), strict=False):
        assert notes[-1].start + notes[-1].length == pytest.approx(babble_seconds(line), abs=0.27)
