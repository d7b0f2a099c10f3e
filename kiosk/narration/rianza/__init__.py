"""Private: Rianza in words."""

__all__: list[str] = []
