"""Private: what the tables of all games share."""

__all__: list[str] = []
