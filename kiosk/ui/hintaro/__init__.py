"""Private: how Hintaro looks."""

__all__: list[str] = []
