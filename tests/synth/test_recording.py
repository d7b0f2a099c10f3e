"""The benchmark's instruments read true."""

import numpy as np
import pytest

from kiosk.cli.bench.sound import Recording
from kiosk.synth.cues import Cue
from kiosk.synth.mixer import render
from kiosk.synth.voices import VOICES
from kiosk.synth.wire import Setting

QUIET = np.zeros(96, np.float32)  # two milliseconds


def recording_of(*pieces):
    """The pieces arrive at 0, 1, 2 and so on."""
    recording = Recording()
    for arrived, samples in enumerate(pieces):
        recording.add(arrived, samples)
    return recording


def test_an_onset_is_the_first_sound_after_a_given_time():
    blip = render(Cue.CURSOR, Setting())
    recording = recording_of(blip, QUIET, QUIET, blip, QUIET)
    assert recording.onset_after(0.5) == 3
    assert recording.onset_after(3.5) is None


@pytest.mark.parametrize("voice", VOICES)
def test_only_silences_inside_a_sound_are_gaps(voice):
    first, second, third = np.array_split(render(Cue.TONE, Setting(voice))[:24_000], 3)
    assert recording_of(QUIET, first, second, third, QUIET).gaps(0) == 0
    assert recording_of(first, QUIET, second, QUIET, QUIET, third).gaps(0) == 2


def test_total_silence_does_not_pass_for_no_gaps():
    with pytest.raises(ValueError, match="Nothing was heard"):
        recording_of(QUIET).gaps(0)
