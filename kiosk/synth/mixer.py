"""Turns cues into sound a block at a time, for the device and for WAV files alike."""

import math
from dataclasses import dataclass

import numpy as np

from kiosk.synth.cues import Cue
from kiosk.synth.notes import Note, Notes
from kiosk.synth.phrases import PHRASES
from kiosk.synth.voices import RATE, VOICES, Samples, Voice, ease
from kiosk.synth.wire import Setting

BLOCK = 256
POLYPHONY = 16

_BLOCK_SECONDS = BLOCK / RATE
_FRAME_TIMES = np.arange(BLOCK) / RATE
_RAMP = ease(np.linspace(0, 1, BLOCK, dtype=np.float32))
_FADE_SECONDS = 0.03
_CEILING = 0.9


@dataclass
class _Sounding:
    note: Note
    voice: Voice
    began: float
    ends: float
    faded_by: float = math.inf


class Mixer:
    """Plays scores. When too many notes sound at once, the oldest fades to make room."""

    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self._gain = _gain(setting)
        self._now = 0.0
        self._waiting: list[tuple[float, Note]] = []
        self._sounding: list[_Sounding] = []

    @property
    def busy(self) -> bool:
        """Whether any note is sounding or still to come."""
        return bool(self._sounding or self._waiting)

    def play(self, score: Notes) -> None:
        """Begin a score with the next block. Asked twice at once, it is not twice as loud."""
        timed = {(self._now + note.start, note) for note in score}
        self._waiting = sorted(timed.union(self._waiting), reverse=True)

    def hush(self) -> None:
        """Fade every note, and forget those to come."""
        self._waiting.clear()
        for sounding in self._sounding:
            self._fade(sounding)

    def block(self) -> Samples:
        """The next BLOCK frames, in mono."""
        earlier, self._gain = self._gain, _gain(self.setting)
        if not self._sounding:  # out of silence, there is no old volume to ease from
            earlier = self._gain
        while self._waiting and self._waiting[-1][0] < self._now + _BLOCK_SECONDS:
            self._strike(*self._waiting.pop())
        samples = self._mix()
        samples *= earlier + (self._gain - earlier) * _RAMP
        self._now += _BLOCK_SECONDS
        self._sounding = [s for s in self._sounding if min(s.ends, s.faded_by) > self._now]
        return samples

    def _strike(self, when: float, note: Note) -> None:
        if len(self._sounding) >= 2 * POLYPHONY:  # even fading notes take time to mix
            return
        held = [s for s in self._sounding if s.faded_by == math.inf]
        if len(held) >= POLYPHONY:
            self._fade(held[0])
        voice = VOICES[self.setting.voice]
        note = note.shifted(self.setting.octave)
        self._sounding.append(_Sounding(note, voice, when, when + voice.duration(note)))

    def _fade(self, sounding: _Sounding) -> None:
        sounding.faded_by = min(sounding.faded_by, self._now + _FADE_SECONDS)

    def _mix(self) -> Samples:
        mix = np.zeros(BLOCK, np.float32)
        bound = np.zeros(BLOCK, np.float32)
        times = self._now + _FRAME_TIMES
        for voice in {s.voice for s in self._sounding}:
            choir = [s for s in self._sounding if s.voice is voice]
            began, faded_by = np.array([(s.began, s.faded_by) for s in choir]).T[:, :, None]
            fades = ease(((faded_by - times) / _FADE_SECONDS).astype(np.float32))
            sound, size = voice.sing([s.note for s in choir], times - began, fades)
            mix += sound
            bound += size
        # Limiting by the envelopes, not by the wave, needs no look-ahead and adds no harmonics.
        mix *= _CEILING / np.maximum(bound, _CEILING)
        return mix


def render(cue: Cue, setting: Setting) -> Samples:
    """A whole cue, just as it would be played."""
    mixer = Mixer(setting)
    mixer.play(PHRASES[cue])
    blocks = []
    while mixer.busy:
        blocks.append(mixer.block())
    return np.concatenate(blocks)


def _gain(setting: Setting) -> float:
    """Squared, so that equal steps of volume sound about equal."""
    return (setting.volume / 100) ** 2
