"""Private: how the cabinet tells others what happened."""

__all__: list[str] = []
