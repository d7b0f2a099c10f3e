"""Private: the operator's menu."""

__all__: list[str] = []
