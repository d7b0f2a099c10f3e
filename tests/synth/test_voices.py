from itertools import combinations

import numpy as np
import pytest

from kiosk.synth.cues import Cue
from kiosk.synth.mixer import render
from kiosk.synth.voices import RATE, VOICES
from kiosk.synth.wire import Setting
from tests.synth.listening import cents, loudest_100_ms, pitch, spectrum

OCTAVES = range(-2, 3)
PARTIALS = {
    "gritty": [n + side / 16 for n in (1, 3, 5, 7, 9) for side in (-1, 0, 1)],
    "droid": [1, 2, 3, 5, 7, 9],
    "music-box": [1, 2.756, 5.404, 8.933],
}


def tone(voice, octave=0):
    return render(Cue.TONE, Setting(voice, octave))


@pytest.mark.parametrize("octave", OCTAVES)
@pytest.mark.parametrize("voice", VOICES)
def test_the_tone_is_an_a_at_every_octave(voice, octave):
    assert abs(cents(pitch(tone(voice, octave)), 440 * 2**octave)) < 5


@pytest.mark.parametrize("voice", VOICES)
def test_the_tone_lasts_a_second(voice):
    assert len(tone(voice)) / RATE == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize("octave", OCTAVES)
def test_the_gritty_sidebands_move_with_the_octave(octave):
    hz, power = spectrum(tone("gritty", octave))
    centre = 440 * 2**octave
    lower = hz[(power * (hz < centre)).argmax()]
    upper = hz[(power * (hz > centre)).argmax()]
    assert (lower, upper) == pytest.approx((centre * 15 / 16, centre * 17 / 16), rel=0.002)


@pytest.mark.parametrize("voice", VOICES)
def test_two_octaves_up_there_is_nothing_but_the_voices_own_partials(voice):
    hz, power = spectrum(tone(voice, 2))
    own = np.any([np.abs(hz - 1760 * ratio) < 20 for ratio in PARTIALS[voice]], axis=0)
    assert 10 * np.log10(power[~own].sum() / power.sum()) < -50


@pytest.mark.parametrize("voice", VOICES)
def test_the_highest_slide_stays_clear_of_the_sampling_limit(voice):
    hz, power = spectrum(render(Cue.CHATTER_N0_P3, Setting(voice, 2)))
    beyond = (hz < 3000) | (hz > 17_000)
    assert 10 * np.log10(power[beyond].sum() / power.sum()) < -50


def test_only_the_music_box_dies_away():
    def fall(voice):
        samples = tone(voice)
        return loudest_100_ms(samples) - loudest_100_ms(samples[RATE // 2 :])

    assert fall("music-box") > 15
    assert fall("gritty") < 1
    assert fall("droid") < 1


@pytest.mark.parametrize(("one", "other"), list(combinations(VOICES, 2)))
def test_no_two_voices_have_the_same_overtones(one, other):
    def overtones(voice):
        hz, power = spectrum(tone(voice))
        return np.sqrt(power[hz > 600] / power[hz > 600].sum())

    assert overtones(one) @ overtones(other) < 0.5


@pytest.mark.parametrize("octave", [-2, 0, 2])
@pytest.mark.parametrize("cue", Cue)
def test_every_cue_is_clean_and_about_as_loud_in_each_voice(cue, octave):
    takes = [render(cue, Setting(voice, octave)) for voice in VOICES]
    for samples in takes:
        assert samples[0] == 0
        assert np.abs(samples[[1, -2, -1]]).max() < 1e-3
        assert 0.05 < np.abs(samples).max() < 1
    assert np.ptp([loudest_100_ms(samples) for samples in takes]) < 3
