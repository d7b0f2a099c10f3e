"""Turns notes into sound a block at a time, for the device and for WAV files alike."""

import math
from dataclasses import dataclass

import numpy as np

from kiosk.synth.cues import Cue
from kiosk.synth.drums import DRUMS, stroke
from kiosk.synth.notes import Note, Notes
from kiosk.synth.phrases import PHRASES
from kiosk.synth.voices import ENSEMBLES, RATE, Samples, Voice, ease
from kiosk.synth.wire import Setting

BLOCK = 256
POLYPHONY = 16
CEILING = 0.9

_FADE_SECONDS = 0.03


@dataclass
class _Sounding:
    note: Note
    voice: Voice
    began: float
    ends: float
    faded_by: float = math.inf
    fade_seconds: float = _FADE_SECONDS


@dataclass
class _Ringing:
    rows: Samples
    level: float
    frame: int  # of the stroke, at the start of the block


class Mixer:
    """Plays scores. When too many notes sound at once, the oldest fades to make room."""

    def __init__(self, setting: Setting, frames: int = BLOCK) -> None:
        self.setting = setting
        self.size = 0.0  # a bound on the last block, before the volume is applied
        self._frames = frames
        self._frame_times = np.arange(frames) / RATE
        self._ramp = ease(np.linspace(0, 1, frames, dtype=np.float32))
        self._gain = gain(setting.volume)
        self._frame = 0
        self._waiting: list[tuple[float, Note]] = []
        self._sounding: list[_Sounding] = []
        self._ringing: list[_Ringing] = []

    @property
    def busy(self) -> bool:
        """Whether any note is sounding or still to come."""
        return bool(self._sounding or self._ringing or self._waiting)

    @property
    def _now(self) -> float:
        return self._frame / RATE

    def play(self, score: Notes) -> None:
        """Begin a score with the next block. Asked twice at once, it is not twice as loud."""
        timed = {(self._now + note.start, note) for note in score}
        self._waiting = sorted(timed.union(self._waiting), reverse=True)

    def hush(self, seconds: float = _FADE_SECONDS) -> None:
        """Fade every held note, and forget those to come. What was struck dies away."""
        self._waiting.clear()
        for sounding in self._sounding:
            self._fade(sounding, seconds)

    def block(self) -> Samples:
        """The next frames, in mono."""
        if not self.busy:
            self.size = 0.0
            return np.zeros(self._frames, np.float32)
        earlier, self._gain = self._gain, gain(self.setting.volume)
        if not (self._sounding or self._ringing):  # there is no old volume to ease from
            earlier = self._gain
        end = (self._frame + self._frames) / RATE
        while self._waiting and self._waiting[-1][0] < end:
            self._strike(*self._waiting.pop())
        samples = self._mix()
        samples *= (
            earlier if earlier == self._gain else earlier + (self._gain - earlier) * self._ramp
        )
        self._frame += self._frames
        self._sounding = [s for s in self._sounding if min(s.ends, s.faded_by) > end]
        self._ringing = [r for r in self._ringing if r.frame < r.rows.shape[1]]
        return samples

    def _strike(self, when: float, note: Note) -> None:
        note = note.shifted(self.setting.octave)
        if note.part in DRUMS:
            if len(self._ringing) < POLYPHONY:
                rows = stroke(note, self.setting.voice)
                self._ringing.append(_Ringing(rows, note.level, self._frame - round(when * RATE)))
        elif len(self._sounding) < 2 * POLYPHONY:  # even fading notes take time to mix
            held = [s for s in self._sounding if s.faded_by == math.inf]
            if len(held) >= POLYPHONY:
                self._fade(held[0], _FADE_SECONDS)
            voice = ENSEMBLES[self.setting.voice][note.part]
            self._sounding.append(_Sounding(note, voice, when, when + voice.duration(note)))

    def _fade(self, sounding: _Sounding, seconds: float) -> None:
        if sounding.faded_by == math.inf:
            sounding.faded_by, sounding.fade_seconds = self._now + seconds, seconds

    def _mix(self) -> Samples:
        rows = np.zeros((2, self._frames), np.float32)
        mix: Samples = rows[0]
        bound = rows[1]
        times = self._now + self._frame_times
        for voice in dict.fromkeys(s.voice for s in self._sounding):
            choir = [s for s in self._sounding if s.voice is voice]
            began, faded_by, span = np.array(
                [(s.began, s.faded_by, s.fade_seconds) for s in choir]
            ).T[:, :, None]
            fading = any(s.faded_by < math.inf for s in choir)
            fades = ease(((faded_by - times) / span).astype(np.float32)) if fading else None
            sound, size = voice.sing([s.note for s in choir], times - began, fades)
            mix += sound
            bound += size
        for ringing in self._ringing:
            piece = ringing.rows[:, max(0, ringing.frame) : ringing.frame + self._frames]
            at = max(0, -ringing.frame)
            rows[:, at : at + piece.shape[1]] += ringing.level * piece
            ringing.frame += self._frames
        # Limiting by the envelopes, not by the wave, needs no look-ahead and adds no harmonics.
        size_wanted = float(bound.max())
        if size_wanted > CEILING:
            mix *= CEILING / np.maximum(bound, CEILING)
        self.size = min(size_wanted, CEILING)
        return mix


def render(cue: Cue | Notes, setting: Setting) -> Samples:
    """A whole cue or score, just as it would be played."""
    mixer = Mixer(setting)
    mixer.play(PHRASES[cue] if isinstance(cue, Cue) else cue)
    blocks = []
    while mixer.busy:
        blocks.append(mixer.block())
    return np.concatenate(blocks)


def gain(volume: int) -> float:
    """Squared, so that equal steps of volume sound about equal."""
    return (volume / 100) ** 2
