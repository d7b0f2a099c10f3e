"""Private: the parts that screens are drawn from."""

__all__: list[str] = []
