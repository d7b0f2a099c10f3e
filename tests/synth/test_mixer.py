import numpy as np
import pytest

from kiosk.synth.cues import Cue
from kiosk.synth.mixer import BLOCK, POLYPHONY, Mixer, render
from kiosk.synth.notes import Note, phrase
from kiosk.synth.phrases import PHRASES
from kiosk.synth.voices import RATE, VOICES
from kiosk.synth.wire import Setting
from tests.synth.listening import cents, likeness, loudest_100_ms, pitch, spectrum

DROID = Setting("droid")


def playing(score, setting=DROID):
    mixer = Mixer(setting)
    mixer.play(score)
    return mixer


def run(mixer, seconds):
    return np.concatenate([mixer.block() for _ in range(round(seconds * RATE / BLOCK))])


def is_heard(note, samples):
    hz, power = spectrum(samples)
    return power[np.abs(hz - note.hz).argmin()] > power.max() / 10


def clicks(samples):
    """Whether low, smooth notes have a step in them."""
    return np.abs(np.diff(np.pad(samples, 4), 4)).max() > 2e-3


def crowd(count):
    """Long low notes, starting one after another."""
    return tuple(Note(n / 100, 2, 100 + 6 * n, 100 + 6 * n, 1) for n in range(count))


def test_sixteen_notes_sound_at_once():
    notes = crowd(16)
    samples = run(playing(notes), 1.5)[RATE // 2 :]
    assert all(is_heard(note, samples) for note in notes)


def test_one_note_too_many_takes_the_place_of_the_oldest_without_a_click():
    oldest, *others = notes = crowd(POLYPHONY + 1)
    samples = run(playing(notes), 2.5)
    held = samples[RATE // 2 : 3 * RATE // 2]
    assert not is_heard(oldest, held)
    assert all(is_heard(note, held) for note in others)
    assert not clicks(samples)


@pytest.mark.parametrize("octave", [-2, 0, 2])
@pytest.mark.parametrize("voice", VOICES)
def test_nothing_clips_with_every_note_in_unison(voice, octave):
    unison = tuple(Note(0, 0.3 + n / 100, 440, 440, 1) for n in range(POLYPHONY))
    assert 0.5 < np.abs(run(playing(unison, Setting(voice, octave)), 0.6)).max() < 1


@pytest.mark.parametrize("voice", VOICES)
def test_nothing_clips_with_every_cue_at_once(voice):
    mixer = playing(sum(PHRASES.values(), ()), Setting(voice))
    assert 0.3 < np.abs(run(mixer, 1)).max() < 1


def test_a_cue_asked_for_twice_at_once_is_no_louder():
    twice = playing(PHRASES[Cue.COIN])
    twice.play(PHRASES[Cue.COIN])
    assert np.array_equal(run(twice, 0.5), run(playing(PHRASES[Cue.COIN]), 0.5))


def test_a_new_voice_and_octave_are_heard_on_the_next_note():
    score = phrase("A4 A4", 0.8)
    bells = Setting("music-box", 1)
    mixer = playing(score)
    before = run(mixer, 0.4)
    mixer.setting = bells
    assert np.array_equal(np.append(before, run(mixer, 0.4)), run(playing(score), 0.8))
    assert likeness(run(mixer, 0.8), run(playing(score[:1], bells), 0.8)) > 0.999


def test_a_slide_is_halfway_at_half_time():
    middle = run(playing(phrase("A4>A5", 1)), 1)[RATE * 4 // 10 : RATE * 6 // 10]
    assert abs(cents(pitch(middle), 660)) < 5


def test_hush_fades_the_tune_and_forgets_the_rest():
    mixer = playing(phrase("A2 A2 A2", 1))
    before = run(mixer, 0.5)
    mixer.hush()
    fade = run(mixer, 0.05)
    assert not clicks(np.append(before, fade))
    assert not mixer.busy
    assert not run(mixer, 1).any()


def test_half_volume_is_twelve_decibels_down_and_none_is_silence():
    full, half, none = (render(Cue.TONE, Setting(volume=volume)) for volume in (100, 50, 0))
    assert loudest_100_ms(full) - loudest_100_ms(half) == pytest.approx(12, abs=0.1)
    assert not none.any()


def test_a_volume_set_in_silence_holds_from_the_first_frame():
    mixer = playing(PHRASES[Cue.COIN])
    mixer.setting = Setting("droid", volume=0)
    assert not mixer.block().any()


def test_the_volume_changes_in_mid_note_without_a_click():
    mixer = playing(phrase("A2", 1))
    before = run(mixer, 0.5)
    mixer.setting = Setting("droid", volume=0)
    after = run(mixer, 0.1)
    assert not clicks(np.append(before, after))
    assert not after[BLOCK:].any()
