"""Private: friends who play from their phones. Nothing here knows of a network."""

__all__: list[str] = []
