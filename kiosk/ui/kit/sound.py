"""Plays cues and music in the voice, octave and volume that the settings ask for at that moment."""

from collections.abc import Callable
from typing import Protocol

from kiosk.cabinet.config.schema import Config
from kiosk.synth.cues import Cue, chatter
from kiosk.synth.wire import Music as Music

_BUILD_STEPS = 20  # a build that glides is not worth an order on every frame


class Loudspeaker(Protocol):
    outputs: list[str]

    @property
    def fault(self) -> str | None: ...
    def configure(self, voice: str, octave: int, volume: int, music_volume: int) -> None: ...
    def play(self, cue: Cue, step: int = 0, line: str = "") -> None: ...
    def follow(self, music: Music | None) -> None: ...
    def hush(self) -> None: ...


class Sound:
    def __init__(self, speaker: Loudspeaker | None, config: Callable[[], Config]) -> None:
        self.loudness = 1.0  # a share of the volume: less in quiet hours, and 0 when closed
        self._speaker, self._config = speaker, config
        self._setting: tuple[str, int, int, int] | None = None
        self._music: Music | None = None
        self._tune_began = False

    @property
    def outputs(self) -> list[str]:
        """The names of the devices that sound can go to."""
        return self._speaker.outputs if self._speaker else []

    def play(self, cue: Cue, step: int = 0) -> None:
        """Sound a cue, `step` notes up the scale: counting passes 0, 1, 2 and so on."""
        if self._speaker:
            self._configure(self._speaker)
            self._tune_began |= cue is Cue.ATTRACT
            self._speaker.play(cue, step)

    def babble(self, droid_name: str, line: str) -> None:
        """A droid speaks a line in its own voice."""
        if self._speaker:
            self._configure(self._speaker)
            self._speaker.play(chatter(droid_name), line=line)

    def follow(self, music: Music | None) -> None:
        """Keep to the music that the screen wants. It is called on every frame."""
        if self._speaker is None:
            return
        audible = self._configure(self._speaker) and self._config().options.music
        if music and audible:
            music = music._replace(build=round(music.build * _BUILD_STEPS) / _BUILD_STEPS)
        else:
            music = None
        if music != self._music:
            self._music = music
            self._speaker.follow(music)

    def end_tune(self) -> None:
        """The `attract` cue, which is long, gives way to a press."""
        if self._speaker and self._tune_began:
            self._tune_began = False
            self._speaker.hush()

    def _configure(self, speaker: Loudspeaker) -> int:
        """Pass on any change in the settings, and return the volume."""
        config = self._config()
        options = config.options
        volume = round(config.sound.volume * self.loudness) * options.sound
        setting = (options.voice.value, options.octave, volume, config.sound.music_volume)
        if setting != self._setting:
            self._setting = setting
            speaker.configure(*setting)
        return volume
