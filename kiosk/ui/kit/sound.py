"""Plays cues in the voice, octave and volume that the settings ask for at that moment."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from kiosk.cabinet.config.schema import Config
from kiosk.synth.cues import Cue, chatter


class Music(NamedTuple):
    """What a screen wants played behind it."""

    tune: str  # "attract", or a game's name
    build: float = 1  # from 0 to 1: how many of its layers play
    dropped: bool = False  # down to a held bass, for a showdown


class Loudspeaker(Protocol):
    @property
    def fault(self) -> str | None: ...
    def configure(self, voice: str, octave: int, volume: int) -> None: ...
    def play(self, cue: Cue) -> None: ...
    def hush(self) -> None: ...


class Sound:
    def __init__(self, speaker: Loudspeaker | None, config: Callable[[], Config]) -> None:
        self._speaker, self._config = speaker, config
        self._setting: tuple[str, int, int] | None = None
        self._tune_began = False

    def play(self, cue: Cue, step: int = 0) -> None:
        """Sound a cue, `step` notes up the scale: counting passes 0, 1, 2 and so on."""
        if self._speaker is None:
            return
        config = self._config()
        options = config.options
        setting = (options.voice.value, options.octave, config.sound.volume * options.sound)
        if setting != self._setting:
            self._setting = setting
            self._speaker.configure(*setting)
        self._tune_began |= cue is Cue.ATTRACT
        self._speaker.play(cue)

    def babble(self, droid_name: str, line: str) -> None:
        """A droid speaks a line in its own voice."""
        self.play(chatter(droid_name))

    def follow(self, music: Music | None) -> None:
        """Keep to the music that the screen wants. It is called on every frame."""

    def end_tune(self) -> None:
        """The attract tune gives way to a guest."""
        if self._speaker and self._tune_began:
            self._tune_began = False
            self._speaker.hush()
