import math
from functools import cache
from itertools import pairwise

import numpy as np
import pytest

from kiosk.synth.cues import TUNES
from kiosk.synth.music.arranger import arrange
from kiosk.synth.music.band import STRETCH, Band, render_loop
from kiosk.synth.music.charts import CHARTS
from kiosk.synth.music.harmony import Chord, lead_voices
from kiosk.synth.notes import phrase
from kiosk.synth.voices import RATE, VOICES
from kiosk.synth.wire import Music, Setting
from tests.synth.listening import cents, decibels, likeness, pitch, spectrum

each_tune = pytest.mark.parametrize("tune", TUNES.values())
DROID = Setting("droid")


@cache
def loop(tune):
    return render_loop(tune, Setting())


def listen(band, seconds):
    return np.concatenate([band.stretch() for _ in range(round(seconds * RATE / STRETCH))])


def playing(music, setting=DROID):
    band = Band(setting)
    band.follow(music, setting)
    return band


def key(note):
    return round(69 + 12 * math.log2(note.hz / 440))


def bars(tune):
    """The chords and the melody of each."""
    for section in CHARTS[tune].sections:
        written = zip(section.chords.split("|"), section.melody.split("|"), strict=True)
        for chords, melody in written:
            yield list(map(Chord.read, chords.split())), melody


@each_tune
def test_every_bar_is_full(tune):
    assert {phrase(f"{melody} A4", 1)[-1].start for _, melody in bars(tune)} == {8}
    assert len(list(bars(tune))) == arrange(tune).bar_count


@each_tune
def test_every_held_melody_note_is_in_its_chord_or_a_ninth_or_thirteenth(tune):
    for chords, melody in bars(tune):
        for note in phrase(melody, 1):
            chord = chords[int(note.start) * len(chords) // 8]
            allowed = (0, 2, 9, *chord.intervals)
            assert note.length < 2 or (key(note) - chord.root) % 12 in allowed, melody


@each_tune
def test_the_bass_gives_each_bar_its_root_and_no_chord_note_leaps(tune):
    chords = [chords for chords, _ in bars(tune)]
    bass = arrange(tune).layers["bass"].bars
    assert [key(bar[0]) for bar in bass] == [first.root for first, *_ in chords]
    voicings = lead_voices([chord for bar in chords for chord in bar])
    assert np.abs(np.diff([*voicings, voicings[0]], axis=0)).max() <= 5


@each_tune
def test_a_loop_lasts_a_minute_and_no_eight_bars_come_twice(tune):
    assert len(loop(tune)) >= 60 * RATE
    melodies = [tuple(section.melody.split()) for section in CHARTS[tune].sections]
    assert len(set(melodies)) == len(melodies)


@each_tune
def test_a_loop_is_even_and_has_headroom_and_its_ends_join(tune):
    samples = loop(tune)
    assert all(-23 < decibels(part) < -18 for part in np.array_split(samples, 8))
    assert np.abs(samples).max() < 0.8
    assert abs(samples[0] - samples[-1]) < 0.01


def test_the_band_goes_round_just_as_the_file_does():
    piece, samples = arrange("hintaro"), loop("hintaro")
    band = Band(Setting(), bar=piece.bar_count - 2)
    band.follow(Music("hintaro"), Setting())
    across_the_seam = np.append(samples[-RATE:], samples[:RATE])
    assert likeness(listen(band, 3 * piece.bar_seconds), across_the_seam) > 0.999


@each_tune
def test_every_step_of_the_build_adds_notes(tune):
    piece = arrange(tune)
    counts = [
        sum(len(piece.bar(bar, build)) for bar in range(piece.bar_count))
        for build in (0, 0.25, 0.5, 0.75, 1)
    ]
    assert all(0 < fewer < more for fewer, more in pairwise(counts))


def test_a_layer_waits_for_the_bar_line():
    thin, growing = playing(Music("hintaro", 0)), playing(Music("hintaro", 0))
    listen(thin, 0.5), listen(growing, 0.5)
    growing.follow(Music("hintaro", 1), DROID)
    assert np.array_equal(listen(growing, 1.4), listen(thin, 1.4))
    assert decibels(listen(growing, 2)) > decibels(listen(thin, 2)) + 2


def test_a_showdown_drops_to_a_held_bass_and_the_music_returns():
    band = playing(Music("rianza"))
    opening = listen(band, 1)
    band.follow(Music("rianza", dropped=True), DROID)
    hz, power = spectrum(held := listen(band, 4)[RATE:])
    assert power[hz > 500].sum() < power.sum() / 1e4
    assert np.ptp([decibels(part) for part in np.array_split(held, 6)]) < 1
    band.follow(Music("rianza"), DROID)
    assert likeness(listen(band, 1), opening[RATE // 4 :]) > 0.99


def test_stopped_music_dies_away():
    band = playing(Music("attract"))
    listen(band, 1)
    band.follow(None, DROID)
    listen(band, 0.6)
    assert not band.busy


def test_the_music_follows_the_voice_and_the_octave():
    gritty, *others = (listen(playing(Music("attract"), Setting(voice)), 2) for voice in VOICES)
    assert all(likeness(other, gritty) < 0.97 for other in others)
    low, high = (listen(playing(Music("rianza", 0), Setting("droid", n)), 0.4) for n in (0, 1))
    assert cents(pitch(high), pitch(low)) == pytest.approx(1200, abs=20)


def test_a_game_with_no_piece_of_its_own_gets_the_theme():
    assert arrange("sabacc") == arrange("attract")
