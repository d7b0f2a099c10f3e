"""Private: plays and pricing, the store, settings, and running a game for its seats."""

__all__: list[str] = []
