"""Private: voices, cues, the mixer and the audio process."""

__all__: list[str] = []
