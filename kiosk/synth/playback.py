"""Plays cues as they are ordered, over music that was rendered a moment ahead."""

import time
from collections import deque

import numpy as np

from kiosk.synth.cues import Cue
from kiosk.synth.drums import DRUMS, stroke
from kiosk.synth.mixer import BLOCK, CEILING, Mixer, gain
from kiosk.synth.music.band import STRETCH, Band
from kiosk.synth.notes import Notes
from kiosk.synth.variations import Variations
from kiosk.synth.voices import RATE, Samples
from kiosk.synth.wire import HUSH, Order, Setting

_LATE_SECONDS = 0.25
_BLOCKS_AHEAD = 3 * STRETCH // BLOCK
_DUCK_DEPTH = 1.8  # the music gives way in proportion to the cues' size
_DUCK_FLOOR = 0.35
_RECOVERY = BLOCK / RATE / 0.35  # of the way back, in each block
_RAMP = np.linspace(0, 1, BLOCK + 1, dtype=np.float32)[1:]


class Playback:
    """`obey` and `work_ahead` do the slow work on one thread, and `block` runs on another."""

    def __init__(self) -> None:
        self._setting = Setting()
        self._variations = Variations()
        self._band = Band(self._setting)
        self._cues = Mixer(self._setting)
        self._scores: deque[tuple[float, Notes | None]] = deque(maxlen=64)  # None hushes
        self._music: deque[Samples] = deque()
        self._music_gain = 0.0

    @property
    def has_music(self) -> bool:
        return self._band.busy

    @property
    def wants_music(self) -> bool:
        return self._band.busy and len(self._music) < _BLOCKS_AHEAD

    @property
    def busy(self) -> bool:
        return bool(self._scores or self._music) or self._cues.busy or self._band.busy

    def obey(self, order: Order) -> None:
        self._setting = setting = order.setting
        if order.action == HUSH:
            self._scores.append((order.sent, None))
        elif order.action and time.monotonic() - order.sent < _LATE_SECONDS:
            self.play(
                self._variations.next(Cue(order.action), order.step, order.speech), order.sent
            )
        audible = setting.volume and setting.music_volume
        self._band.follow(order.music if audible else None, setting)

    def play(self, notes: Notes, sent: float) -> None:
        for note in notes:  # made here, so that `block` finds them ready
            if note.part in DRUMS:
                stroke(note.shifted(self._setting.octave), self._setting.voice)
        self._scores.append((sent, notes))

    def work_ahead(self) -> None:
        """Render one stretch of music, if it is wanted."""
        if self.wants_music:
            self._music.extend(self._band.stretch().reshape(-1, BLOCK))

    def clear(self) -> None:
        """Forget what was sounding. `block` must not be running."""
        self._cues = Mixer(self._setting)
        self._scores.clear()
        self._music.clear()

    def block(self) -> Samples:
        """The next BLOCK frames, in mono."""
        scores = [self._scores.popleft() for _ in range(len(self._scores))]
        self._cues.setting = self._setting  # read last, so that it is no older than any score
        for sent, notes in scores:
            if notes is None:
                self._cues.hush()
            elif time.monotonic() - sent < _LATE_SECONDS:
                self._cues.play(notes)
        samples = self._cues.block()
        earlier, self._music_gain = self._music_gain, self._ducked()
        if self._music:
            samples += self._music.popleft() * (earlier + (self._music_gain - earlier) * _RAMP)
            np.clip(samples, -1, 1, out=samples)  # in case a cue outruns the duck
        return samples

    def _ducked(self) -> float:
        """The music's gain, which falls at once and comes back slowly."""
        size, volume = self._cues.size, gain(self._setting.volume)
        duck = max(_DUCK_FLOOR, 1 - _DUCK_DEPTH * size)
        headroom = (1 - size * volume) / CEILING
        wanted = min(duck * volume * gain(self._setting.music_volume), headroom)
        if not self._music:
            return wanted
        return min(wanted, self._music_gain + (wanted - self._music_gain) * _RECOVERY)
