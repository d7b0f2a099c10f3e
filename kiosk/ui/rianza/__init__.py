"""Private: how Rianza looks."""

__all__: list[str] = []
