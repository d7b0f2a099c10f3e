"""Private: Hintaro in words."""

__all__: list[str] = []
