"""Private: the screens around a game."""

__all__: list[str] = []
