"""Plays a piece round and round, in long blocks, which cost far less a frame than short ones."""

import numpy as np

from kiosk.synth.mixer import Mixer, gain
from kiosk.synth.music.arranger import arrange
from kiosk.synth.notes import Part, after, phrase
from kiosk.synth.voices import RATE, Samples
from kiosk.synth.wire import Music, Setting

STRETCH = 2048  # frames

_FADE_SECONDS = 0.2
_HELD_BASS = phrase("D2+D3", 3600, 0.5, Part.PAD)  # D is at home in every piece


class Band:
    """Layers join and leave at bar lines. After a drop, it takes up the bar that it left."""

    def __init__(self, setting: Setting, bar: int = 0) -> None:
        self._mixer = Mixer(setting, STRETCH)
        self._music: Music | None = None
        self._next_bar = self._first_bar = bar
        self._until_bar = 0.0  # seconds

    @property
    def busy(self) -> bool:
        return self._music is not None or self._mixer.busy

    def follow(self, music: Music | None, setting: Setting) -> None:
        """The volume is left to whoever mixes the band with the cues."""
        self._mixer.setting = setting._replace(volume=100)
        earlier, self._music = self._music, music
        if earlier and music and (earlier.tune, earlier.dropped) == (music.tune, music.dropped):
            return
        self._mixer.hush(_FADE_SECONDS)
        self._until_bar = 0.0
        if not (earlier and music and earlier.tune == music.tune):
            self._next_bar = self._first_bar
        elif music.dropped:
            self._next_bar = max(0, self._next_bar - 1)
        if music and music.dropped:
            self._mixer.play(_HELD_BASS)

    def stretch(self) -> Samples:
        """The next STRETCH frames."""
        if self._music and not self._music.dropped:
            piece = arrange(self._music.tune)
            if self._until_bar < STRETCH / RATE:
                notes = piece.bar(self._next_bar, self._music.build)
                self._mixer.play(after(self._until_bar, notes))
                self._next_bar += 1
                self._until_bar += piece.bar_seconds
            self._until_bar -= STRETCH / RATE
        return self._mixer.block()


def render_loop(tune: str, setting: Setting) -> Samples:
    """One whole loop with every layer. It begins under the last bar's ring, so its ends join."""
    piece = arrange(tune)
    band = Band(setting, bar=-1)
    band.follow(Music(tune), setting)
    start = round(piece.bar_seconds * RATE)
    end = start + round(piece.seconds * RATE)
    played = np.concatenate([band.stretch() for _ in range(0, end, STRETCH)])
    return played[start:end] * gain(setting.volume)
