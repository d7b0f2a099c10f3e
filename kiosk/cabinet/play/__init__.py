"""Private: a game from payment to score, and playing with no screen."""

__all__: list[str] = []
