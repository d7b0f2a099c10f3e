"""Private: the settings: their schema, their layers, and reading a file."""

__all__: list[str] = []
