"""Private: pricing, the till and the books."""

__all__: list[str] = []
